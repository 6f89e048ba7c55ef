// A program runs in a job object, which holds all that it starts and ends them when it closes.
#ifdef _WIN32

#include <windows.h>
// These need windows.h first.
#include <aclapi.h>
#include <psapi.h>
#include <sddl.h>
#include <tlhelp32.h>

#include <algorithm>
#include <array>
#include <map>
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

/// The 8.3 form, if the disk keeps one. Some MinGW versions fail on a Chinese name in %TEMP%.
std::wstring shortPath(const fs::path& path) {
    std::array<wchar_t, MAX_PATH> text{};
    const DWORD size = GetShortPathNameW(path.c_str(), text.data(), MAX_PATH);
    return size > 0 && size < MAX_PATH ? text.data() : path.native();
}

/// A compiler's parts, and what it builds, find their DLLs on the PATH.
std::wstring environmentOf(const Launch& launch) {
    const auto before = [](const std::wstring& one, const std::wstring& other) {
        return _wcsicmp(one.c_str(), other.c_str()) < 0;
    };
    std::map<std::wstring, std::wstring, decltype(before)> variables;
    for (const auto& [name, value] : launch.variables) {
        variables[pathFromUtf8(name).native()] = pathFromUtf8(value).native();
    }
    for (const wchar_t* name : {L"TMP", L"TEMP", L"TMPDIR"})
        variables[name] = shortPath(launch.folder);
    variables[L"PATH"] = launch.command.front().parent_path().native() + L';' +
                         launch.sandbox.libraries.native() + L';' + variable(L"PATH");
    wchar_t* const ours = GetEnvironmentStringsW();
    for (const wchar_t* entry = ours; *entry != 0; entry += wcslen(entry) + 1) {
        const wchar_t* sign = wcschr(entry + 1, L'=');
        if (sign != nullptr) variables.emplace(std::wstring(entry, sign), sign + 1);
    }
    FreeEnvironmentStringsW(ours);
    std::wstring block;
    for (const auto& [name, value] : variables) block += name + L'=' + value + L'\0';
    return block;
}

using LocalMemory = std::unique_ptr<void, decltype([](void* memory) { LocalFree(memory); })>;

/// A copy of our own token at low integrity, which may write only to what is labelled Low. This
/// labels `folder` so.
Handle tokenConfinedTo(const fs::path& folder) {
    PSECURITY_DESCRIPTOR descriptor = nullptr;
    require(ConvertStringSecurityDescriptorToSecurityDescriptorW(
        L"S:(ML;OICI;NW;;;LW)", SDDL_REVISION_1, &descriptor, nullptr));
    const LocalMemory descriptorOwner(descriptor);
    PACL label = nullptr;
    BOOL ignored = FALSE;
    require(GetSecurityDescriptorSacl(descriptor, &ignored, &label, &ignored));
    const DWORD error =
        SetNamedSecurityInfoW(std::wstring(folder.native()).data(), SE_FILE_OBJECT,
                              LABEL_SECURITY_INFORMATION, nullptr, nullptr, nullptr, label);
    SetLastError(error);
    require(error == ERROR_SUCCESS);

    HANDLE ours = nullptr;
    require(OpenProcessToken(GetCurrentProcess(), MAXIMUM_ALLOWED, &ours));
    const Handle oursOwner(ours);
    HANDLE copy = nullptr;
    require(DuplicateTokenEx(ours, MAXIMUM_ALLOWED, nullptr, SecurityImpersonation, TokenPrimary,
                             &copy));
    Handle token(copy);
    PSID low = nullptr;
    require(ConvertStringSidToSidW(L"S-1-16-4096", &low));
    const LocalMemory lowOwner(low);
    TOKEN_MANDATORY_LABEL level{{low, SE_GROUP_INTEGRITY}};
    require(SetTokenInformation(copy, TokenIntegrityLevel, &level,
                                DWORD{sizeof level} + GetLengthSid(low)));
    return token;
}

bool opensForWriting(const fs::path& file) {
    const HANDLE handle =
        CreateFileW(file.c_str(), GENERIC_WRITE, 0, nullptr, OPEN_ALWAYS, 0, nullptr);
    return handle != INVALID_HANDLE_VALUE && CloseHandle(handle);
}

/// Red Panda C++ may be installed for one user, in any folder.
std::vector<fs::path> redPandaFolders() {
    std::vector<fs::path> folders;
    for (const HKEY root : {HKEY_CURRENT_USER, HKEY_LOCAL_MACHINE}) {
        for (const std::wstring software : {L"Software", L"Software\\WOW6432Node"}) {
            const std::wstring key =
                software + LR"(\Microsoft\Windows\CurrentVersion\Uninstall\RedPanda-C++)";
            std::array<wchar_t, MAX_PATH> text{};
            DWORD size = sizeof text;
            if (RegGetValueW(root, key.c_str(), L"InstallLocation", RRF_RT_REG_SZ, nullptr,
                             text.data(), &size) != ERROR_SUCCESS) {
                continue;
            }
            std::wstring folder = text.data();
            std::erase(folder, L'"');
            for (const char* compiler : {"mingw64", "mingw32"}) {
                folders.push_back(fs::path(folder) / compiler / "bin");
            }
        }
    }
    return folders;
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

struct Channel::State {
    Handle theirInput, ourOutput;
    Handle ourInput, theirOutput;
};

Channel::Channel() : state_(std::make_unique<State>()) {
    const auto makePipe = [](Handle& readEnd, Handle& writeEnd) {
        constexpr DWORD kBufferSize = 1 << 16;
        HANDLE from = nullptr;
        HANDLE to = nullptr;
        require(CreatePipe(&from, &to, nullptr, kBufferSize));
        readEnd.reset(from);
        writeEnd.reset(to);
    };
    makePipe(state_->theirInput, state_->ourOutput);
    makePipe(state_->ourInput, state_->theirOutput);
    for (const HANDLE theirs : {state_->theirInput.get(), state_->theirOutput.get()})
        require(SetHandleInformation(theirs, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT));
}

Channel::~Channel() = default;

void Channel::send(std::string_view text) {
    DWORD sent = 0;
    WriteFile(state_->ourOutput.get(), text.data(), static_cast<DWORD>(text.size()), &sent,
              nullptr);
}

std::string Channel::receive() {
    constexpr DWORD kMost = 1 << 13;
    std::array<char, kMost> bytes{};
    DWORD size = 0;
    // A write of no bytes is a read of none, and not the end.
    while (ReadFile(state_->ourInput.get(), bytes.data(), kMost, &size, nullptr) && size == 0)
        continue;
    return {bytes.data(), size};
}

void Channel::finish() {
    state_->ourOutput.reset();
}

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

    Channel::State* const pipes =
        launch.channel != nullptr ? launch.channel->state_.get() : nullptr;
    const Handle input = pipes != nullptr
                             ? std::move(pipes->theirInput)
                             : inheritableFile(launch.input, GENERIC_READ, OPEN_EXISTING);
    const Handle output = pipes != nullptr
                              ? std::move(pipes->theirOutput)
                              : inheritableFile(launch.output, GENERIC_WRITE, CREATE_ALWAYS);
    const Handle errors = inheritableFile(launch.errors, GENERIC_WRITE, CREATE_ALWAYS);
    STARTUPINFOW startup{.cb = sizeof startup,
                         .dwFlags = STARTF_USESTDHANDLES | STARTF_FORCEOFFFEEDBACK,
                         .hStdInput = input.get(),
                         .hStdOutput = output.get(),
                         .hStdError = errors.get()};
    const fs::path& file = launch.command.front();
    PROCESS_INFORMATION started{};
    // Suspended, so that it cannot start another process before it is in the job.
    constexpr DWORD kFlags = CREATE_SUSPENDED | CREATE_NO_WINDOW | CREATE_UNICODE_ENVIRONMENT;
    std::wstring words = quotedWords(launch.command);
    std::wstring environment = environmentOf(launch);
    const std::wstring folder = shortPath(launch.folder);
    if (launch.sandbox.confined) {
        const Handle token = tokenConfinedTo(launch.folder);
        require(CreateProcessAsUserW(token.get(), file.c_str(), words.data(), nullptr, nullptr,
                                     TRUE, kFlags, environment.data(), folder.c_str(), &startup,
                                     &started));
    } else {
        require(CreateProcessW(file.c_str(), words.data(), nullptr, nullptr, TRUE, kFlags,
                               environment.data(), folder.c_str(), &startup, &started));
    }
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

bool confinementHolds(const fs::path& folder, const fs::path& outside) {
    try {
        const Handle token = tokenConfinedTo(folder);
        require(ImpersonateLoggedOnUser(token.get()));
        const bool holds = opensForWriting(folder / "probe") && !opensForWriting(outside);
        RevertToSelf();
        return holds;
    } catch (const std::system_error&) {
        return false;
    }
}

fs::path fullPath(const fs::path& path) {
    std::wstring full(GetFullPathNameW(path.c_str(), 0, nullptr, nullptr), L'\0');
    full.resize(
        GetFullPathNameW(path.c_str(), static_cast<DWORD>(full.size()), full.data(), nullptr));
    return full;
}

bool isFullPath(const fs::path& path) {
    return path.is_absolute() || path.native().starts_with(LR"(\\)") ||
           path.native().starts_with(L"//");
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
    std::ranges::copy(redPandaFolders(), std::back_inserter(folders));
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
