#ifdef _WIN32

#include <fcntl.h>
#include <io.h>
#include <utf8cpp/utf8.h>
#include <windows.h>

#include <array>
#include <cerrno>
#include <iostream>
#include <span>

#include "cli/program.h"

namespace bitqueens::cli {
namespace {

Interrupt interrupt;

/// Windows calls this on a thread of its own, for Ctrl-C, Ctrl-Break and a closing console.
BOOL WINAPI onControlEvent(DWORD event) {
    interrupt.requested = true;
    if (interrupt.deferrals == 0) endAsInterrupted();
    // A closing console ends the process once this returns, and the tidying up is not done yet.
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(INFINITE);
    return TRUE;
}

/// Takes UTF-8. A file or a pipe gets those very bytes; a console gets characters, whatever its
/// code page is.
class StandardOutput : public std::streambuf {
public:
    explicit StandardOutput(DWORD which) : handle_(GetStdHandle(which)) {
        DWORD mode = 0;
        isConsole_ = GetConsoleMode(handle_, &mode) != 0;
        setp(buffer_.data(), buffer_.data() + buffer_.size());
    }

    bool isConsole() const { return isConsole_; }

private:
    int sync() override { return writeUpTo(pptr()) ? 0 : -1; }

    int_type overflow(int_type byte) override {
        if (!writeUpTo(startOfLastCharacter())) return traits_type::eof();
        return byte == traits_type::eof() ? 0 : sputc(traits_type::to_char_type(byte));
    }

    /// The rest of it may be still to come.
    char* startOfLastCharacter() const {
        char* start = pptr();
        while (start > pbase() && pptr() - start < 4) {
            if ((*--start & 0xC0) != 0x80) break;
        }
        return start;
    }

    bool writeUpTo(char* end) {
        const std::string_view bytes(pbase(), end);
        const bool written = bytes.empty() || (isConsole_ ? writeText(bytes) : writeBytes(bytes));
        if (!written) errno = errnoOf(GetLastError());
        const std::string rest(end, pptr());
        setp(pbase(), epptr());
        pbump(static_cast<int>(rest.copy(pbase(), rest.size())));
        return written;
    }

    bool writeText(std::string_view bytes) const {
        const std::u16string text = utf8::utf8to16(utf8::replace_invalid(bytes));
        DWORD done = 0;
        return WriteConsoleW(handle_, text.data(), static_cast<DWORD>(text.size()), &done, nullptr);
    }

    bool writeBytes(std::string_view bytes) const {
        for (DWORD done = 0; !bytes.empty(); bytes.remove_prefix(done)) {
            const auto size = static_cast<DWORD>(bytes.size());
            if (!WriteFile(handle_, bytes.data(), size, &done, nullptr)) return false;
        }
        return true;
    }

    static int errnoOf(DWORD error) {
        switch (error) {
            case ERROR_BROKEN_PIPE:
            case ERROR_NO_DATA:
            case ERROR_PIPE_NOT_CONNECTED: return EPIPE;
            case ERROR_DISK_FULL: return ENOSPC;
            default: return EIO;
        }
    }

    HANDLE handle_;
    bool isConsole_ = false;
    std::array<char, 8192> buffer_{};
};

/// Half of a surrogate pair becomes U+FFFD.
std::string narrowed(const wchar_t* text) {
    const int size = WideCharToMultiByte(CP_UTF8, 0, text, -1, nullptr, 0, nullptr, nullptr);
    std::string bytes(size, '\0');
    WideCharToMultiByte(CP_UTF8, 0, text, -1, bytes.data(), size, nullptr, nullptr);
    return bytes.c_str();
}

}  // namespace

Console connectConsole() {
    SetConsoleCtrlHandler(onControlEvent, TRUE);
    // In text mode, a board in UTF-16 would be mangled.
    _setmode(_fileno(stdin), _O_BINARY);
    std::ios::sync_with_stdio(false);

    static StandardOutput outBuffer(STD_OUTPUT_HANDLE);
    static StandardOutput errBuffer(STD_ERROR_HANDLE);
    static std::ostream out(&outBuffer);
    static std::ostream err(&errBuffer);
    err.setf(std::ios::unitbuf);
    err.tie(&out);
    return {std::cin, out, err, interrupt, errBuffer.isConsole()};
}

// `argv` has lost every character that the system's code page lacks.
std::vector<std::string> argumentsOf(int /*argc*/, char** /*argv*/) {
    int count = 0;
    wchar_t** const words = CommandLineToArgvW(GetCommandLineW(), &count);
    if (words == nullptr) return {};
    std::vector<std::string> arguments;
    for (const wchar_t* word : std::span(words + 1, words + count)) {
        arguments.push_back(narrowed(word));
    }
    LocalFree(words);
    return expandWildcards(arguments);
}

// An orderly exit could wait for a lock that a blocked read holds.
void endAsInterrupted() {
    TerminateProcess(GetCurrentProcess(), static_cast<UINT>(ExitStatus::Interrupted));
}

}  // namespace bitqueens::cli

#endif
