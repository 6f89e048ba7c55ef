// A program runs in a job object, which holds all that it starts and ends them when it closes.
#ifdef _WIN32

#include <windows.h>
// These two need windows.h first.
#include <psapi.h>
#include <tlhelp32.h>

#include <algorithm>
#include <array>
#include <span>
#include <sstream>

#include "grader/system.h"
#include "io/files.h"

namespace bitqueens::check {
namespace {

namespace fs = std::filesystem;

using Handle = std::unique_ptr<void, decltype([](HANDLE handle) { CloseHandle(handle); })>;

/// As a portable code, whose message is not in the system's code page.
void require(bool succeeded) {
    if (succeeded) return;
    const DWORD error = GetLastError();
    const std::error_condition portable =
        std::system_category().default_error_condition(static_cast<int>(error));
    const bool known = portable.category() == std::generic_category();
    throw std::system_error(known ? portable.value() : ENOEXEC, std::generic_category());
}

Handle inheritableFile(const fs::path& file, DWORD access, DWORD creation) {
    SECURITY_ATTRIBUTES inherited{.nLength = sizeof inherited, .bInheritHandle = TRUE};
    const HANDLE handle =
        CreateFileW(file.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                    &inherited, creation, FILE_ATTRIBUTE_TEMPORARY, nullptr);
    require(handle != INVALID_HANDLE_VALUE);
    return Handle(handle);
}

/// The program splits this line again by the rules of CommandLineToArgvW.
std::wstring quotedWords(const CommandLine& command) {
    std::wstring line;
    for (const fs::path& word : command) {
        line += line.empty() ? L"\"" : L" \"";
        std::size_t slashes = 0;
        for (const wchar_t character : word.native()) {
            if (character == L'"') line.append(slashes + 1, L'\\');
            slashes = character == L'\\' ? slashes + 1 : 0;
            line += character;
        }
        line.append(slashes, L'\\') += L'"';
    }
    return line;
}

std::wstring variable(const wchar_t* name) {
    const wchar_t* value = _wgetenv(name);
    return value != nullptr ? value : L"";
}

/// Ours, with `folder` first on the PATH: the parts of a compiler find their DLLs that way.
std::wstring environmentWith(const fs::path& folder) {
    std::wstring block = L"PATH=" + folder.native() + L';' + variable(L"PATH") + L'\0';
    wchar_t* const ours = GetEnvironmentStringsW();
    for (const wchar_t* entry = ours; *entry != 0; entry += wcslen(entry) + 1) {
        if (_wcsnicmp(entry, L"PATH=", 5) != 0) block.append(entry, wcslen(entry) + 1);
    }
    FreeEnvironmentStringsW(ours);
    return block;
}

Exit exitOf(DWORD code) {
    const int status = static_cast<int>(code);
    switch (code) {
        case EXCEPTION_ACCESS_VIOLATION:
        case EXCEPTION_STACK_OVERFLOW: return {Exit::Kind::BadMemoryAccess, status};
        case EXCEPTION_INT_DIVIDE_BY_ZERO: return {Exit::Kind::DivisionByZero, status};
        default: return {code >> 28 == 0xC ? Exit::Kind::OtherCrash : Exit::Kind::Returned, status};
    }
}

std::vector<ULONG_PTR> idsIn(HANDLE job) {
    struct {
        DWORD assigned = 0;
        DWORD listed = 0;
        std::array<ULONG_PTR, 2 * kMostProcesses> ids{};
    } list;
    QueryInformationJobObject(job, JobObjectBasicProcessIdList, &list, sizeof list, nullptr);
    return {list.ids.begin(), list.ids.begin() + list.listed};
}

/// Thread by thread, because Wine's GetProcessTimes gives the caller's time for any process.
Seconds processorTimeOf(ULONG_PTR process) {
    using Ticks = std::chrono::duration<std::uint64_t, std::ratio<1, 10'000'000>>;
    const Handle threads(CreateToolhelp32Snapshot(TH32CS_SNAPTHREAD, 0));
    THREADENTRY32 entry{.dwSize = sizeof entry};
    Ticks total{};
    for (BOOL found = Thread32First(threads.get(), &entry); found;
         found = Thread32Next(threads.get(), &entry)) {
        if (entry.th32OwnerProcessID != process) continue;
        const Handle thread(
            OpenThread(THREAD_QUERY_LIMITED_INFORMATION, FALSE, entry.th32ThreadID));
        FILETIME ignored{}, kernel{}, user{};
        GetThreadTimes(thread.get(), &ignored, &ignored, &kernel, &user);
        for (const FILETIME time : {kernel, user})
            total += Ticks(std::uint64_t{time.dwHighDateTime} << 32 | time.dwLowDateTime);
    }
    return total;
}

}  // namespace

struct ProcessTree::State {
    Handle job;
    Handle program;

    /// Waits for the end, since a folder cannot be removed while a process is in it.
    ~State() {
        TerminateJobObject(job.get(), 1);
        if (program && TerminateProcess(program.get(), 1)) {
            WaitForSingleObject(program.get(), INFINITE);
        }
        for (int tries = 0; tries < 1000 && !idsIn(job.get()).empty(); ++tries) Sleep(5);
    }
};

ProcessTree::ProcessTree(const Launch& launch) : state_(std::make_unique<State>()) {
    state_->job.reset(CreateJobObjectW(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    // The second flag keeps a crash from opening a dialog.
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    require(SetInformationJobObject(state_->job.get(), JobObjectExtendedLimitInformation, &limits,
                                    sizeof limits));
    // The program inherits this, so that a missing DLL opens no dialog either.
    SetErrorMode(GetErrorMode() | SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);

    const Handle input = inheritableFile(launch.input, GENERIC_READ, OPEN_EXISTING);
    const Handle output = inheritableFile(launch.output, GENERIC_WRITE, CREATE_ALWAYS);
    const Handle errors = inheritableFile(launch.errors, GENERIC_WRITE, CREATE_ALWAYS);
    STARTUPINFOW startup{.cb = sizeof startup,
                         .dwFlags = STARTF_USESTDHANDLES | STARTF_FORCEOFFFEEDBACK,
                         .hStdInput = input.get(),
                         .hStdOutput = output.get(),
                         .hStdError = errors.get()};
    const fs::path& file = launch.command.front();
    PROCESS_INFORMATION started{};
    // Suspended, so that it cannot start another process before it is in the job.
    require(CreateProcessW(file.c_str(), quotedWords(launch.command).data(), nullptr, nullptr, TRUE,
                           CREATE_SUSPENDED | CREATE_NO_WINDOW | CREATE_UNICODE_ENVIRONMENT,
                           environmentWith(file.parent_path()).data(), launch.folder.c_str(),
                           &startup, &started));
    state_->program.reset(started.hProcess);
    const Handle thread(started.hThread);
    require(AssignProcessToJobObject(state_->job.get(), started.hProcess));
    ResumeThread(started.hThread);
}

ProcessTree::~ProcessTree() = default;

std::optional<Exit> ProcessTree::wait(std::chrono::milliseconds pause) {
    const HANDLE program = state_->program.get();
    if (WaitForSingleObject(program, static_cast<DWORD>(pause.count())) == WAIT_TIMEOUT) {
        return std::nullopt;
    }
    DWORD code = 0;
    GetExitCodeProcess(program, &code);
    return exitOf(code);
}

std::vector<ProcessUse> ProcessTree::processes() const {
    std::vector<ProcessUse> uses;
    for (const ULONG_PTR id : idsIn(state_->job.get())) {
        const Handle process(
            OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, FALSE, static_cast<DWORD>(id)));
        PROCESS_MEMORY_COUNTERS memory{};
        GetProcessMemoryInfo(process.get(), &memory, sizeof memory);
        uses.push_back({static_cast<std::int64_t>(id), processorTimeOf(id), memory.WorkingSetSize});
    }
    return uses;
}

// Not .bat or .cmd: Windows would hand those, and their names, to a shell.
bool isExecutable(const fs::path& file) {
    return lowerCaseOf(file.extension()) == ".exe" &&
           (GetFileAttributesW(file.c_str()) & FILE_ATTRIBUTE_DIRECTORY) == 0;
}

std::vector<fs::path> toolFolders() {
    std::vector<fs::path> folders;
    std::wistringstream list(variable(L"PATH"));
    for (std::wstring folder; std::getline(list, folder, L';');) {
        std::erase(folder, L'"');
        folders.emplace_back(folder);
    }
    for (const fs::path root : {variable(L"ProgramFiles"), variable(L"ProgramFiles(x86)"),
                                variable(L"SystemDrive") + L'\\'}) {
        for (const char* editor :
             {R"(RedPanda-Cpp\mingw64)", R"(RedPanda-Cpp\mingw32)", R"(Dev-Cpp\MinGW64)",
              R"(Dev-Cpp\MinGW32)", R"(Embarcadero\Dev-Cpp\TDM-GCC-64)", R"(CodeBlocks\MinGW)"}) {
            folders.push_back(root / editor / "bin");
        }
    }
    return folders;
}

}  // namespace bitqueens::check

#endif
