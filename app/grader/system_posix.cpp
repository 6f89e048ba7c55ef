// A program runs under a keeper: a copy of this process that adopts the program's orphans. So
// whatever the program starts stays a descendant of the keeper, even if it leaves its group.
#ifndef _WIN32

#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <linux/filter.h>
#include <linux/landlock.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#endif

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <iterator>
#include <map>
#include <sstream>

#include "grader/system.h"

#ifdef __APPLE__
extern char** environ;
#endif

namespace bitqueens::check {
namespace {

namespace fs = std::filesystem;

/// The pipe on which the keeper reports. First come two numbers: the program's id, and the errno
/// of a start that failed or else 0. When the program ends, its wait status follows.
constexpr int kReportPipe = 3;

void sendNumber(int pipe, int number) {
    if (write(pipe, &number, sizeof number) < 0) _exit(1);
}

std::optional<int> receiveNumber(int pipe) {
    int number = 0;
    ssize_t size = 0;
    while ((size = read(pipe, &number, sizeof number)) < 0 && errno == EINTR) continue;
    return size == sizeof number ? std::optional(number) : std::nullopt;
}

bool redirect(int stream, const fs::path& file, int mode) {
    const int opened = open(file.c_str(), mode, S_IRUSR | S_IWUSR);
    return opened == stream || (opened >= 0 && dup2(opened, stream) >= 0 && close(opened) == 0);
}

/// Even if the checker is killed outright, the program does not run on.
void dieWithParent() {
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
}

void adoptOrphans() {
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
}

#ifdef __linux__
constexpr std::array kSystemSoftware{"/bin",
                                     "/lib",
                                     "/lib32",
                                     "/lib64",
                                     "/usr/bin",
                                     "/usr/include",
                                     "/usr/lib",
                                     "/usr/lib32",
                                     "/usr/lib64",
                                     "/usr/libexec",
                                     "/usr/share",
                                     "/usr/local/bin",
                                     "/usr/local/include",
                                     "/usr/local/lib",
                                     "/nix/store",
                                     "/etc",
                                     "/proc",
                                     "/sys/devices/system/cpu",
                                     "/dev/random",
                                     "/dev/urandom",
                                     "/dev/zero"};

/// The rights that versions 2 and 3 of Landlock add, which older headers lack.
constexpr std::uint64_t kLandlockRefer = 1U << 13;
constexpr std::uint64_t kLandlockTruncate = 1U << 14;

/// A path that is not there needs no rule.
void allowPath(int ruleset, const char* path, std::uint64_t rights) {
    constexpr std::uint64_t kFileRights = LANDLOCK_ACCESS_FS_EXECUTE |
                                          LANDLOCK_ACCESS_FS_READ_FILE |
                                          LANDLOCK_ACCESS_FS_WRITE_FILE | kLandlockTruncate;
    const int opened = open(path, O_PATH | O_CLOEXEC);
    if (opened < 0) return;
    struct stat status {};
    fstat(opened, &status);
    const landlock_path_beneath_attr rule{S_ISDIR(status.st_mode) ? rights : rights & kFileRights,
                                          opened};
    syscall(SYS_landlock_add_rule, ruleset, LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
    close(opened);
}

/// Before Linux 6.2, Landlock lets truncate() empty any file. ftruncate() needs an open one.
bool refuseTruncate() {
    std::array<sock_filter, 4> filter{{
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_truncate, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EACCES),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
    }};
    const sock_fprog program{filter.size(), filter.data()};
    return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0;
}

/// Confines this process, and all that it will start, with Landlock.
bool confine(const Launch& launch) {
    constexpr std::uint64_t kRead =
        LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
    const long version =
        syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
    const std::uint64_t all = (kLandlockRefer - 1) | (version >= 2 ? kLandlockRefer : 0) |
                              (version >= 3 ? kLandlockTruncate : 0);
    const landlock_ruleset_attr handled{all};
    const auto ruleset =
        static_cast<int>(syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0));
    if (ruleset < 0) return false;
    for (const char* path : kSystemSoftware) allowPath(ruleset, path, kRead);
    for (const fs::path& path : launch.sandbox.readable) allowPath(ruleset, path.c_str(), kRead);
    // gdb 12 needs /proc/PID/mem, which Landlock still refuses for any process outside the run. For
    // root the rule would open the kernel's settings too.
    if (launch.sandbox.debugs && geteuid() != 0)
        allowPath(ruleset, "/proc", LANDLOCK_ACCESS_FS_WRITE_FILE);
    // The streams too, which a program may open again as /dev/stdin and so on.
    for (const char* path : {launch.folder.c_str(), launch.input.c_str(), launch.output.c_str(),
                             launch.errors.c_str(), "/dev/null"}) {
        allowPath(ruleset, path,
                  all & ~(LANDLOCK_ACCESS_FS_MAKE_BLOCK | LANDLOCK_ACCESS_FS_MAKE_CHAR));
    }
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
           syscall(SYS_landlock_restrict_self, ruleset, 0) == 0 &&
           (refuseTruncate() || version >= 3);
}
#else
bool confine(const Launch&) {
    return false;
}
#endif

/// The arguments and the environment, as `execve` takes them.
class ExecLists {
public:
    explicit ExecLists(const Launch& launch) {
        for (const fs::path& word : launch.command)
            arguments.push_back(const_cast<char*>(word.c_str()));
        arguments.push_back(nullptr);

        for (const auto& [name, value] : launch.variables)
            added_.push_back((name + '=').append(value));
        added_.push_back("TMPDIR=" + launch.folder.native());
        for (std::string& entry : added_) environment.push_back(entry.data());
        for (char** entry = environ; *entry != nullptr; ++entry) {
            const std::string_view text = *entry;
            const auto replaces = [name = text.substr(0, text.find('=') + 1)](
                                      const std::string& added) { return added.starts_with(name); };
            if (std::ranges::none_of(added_, replaces)) environment.push_back(*entry);
        }
        environment.push_back(nullptr);
    }

    std::vector<char*> arguments;
    std::vector<char*> environment;

private:
    std::vector<std::string> added_;
};

// This, `confine` and `keep` run after a fork, where nothing may allocate or lock.
[[noreturn]] void becomeProgram(const Launch& launch, const ExecLists& lists, int errorPipe) {
    constexpr int kWrite = O_WRONLY | O_CREAT | O_TRUNC;
    const rlimit none{};
    dieWithParent();
    setsid();
    setrlimit(RLIMIT_CORE, &none);
    rlimit stack{};
    getrlimit(RLIMIT_STACK, &stack);
    stack.rlim_cur = std::min<rlim_t>(launch.stack, stack.rlim_max);
    setrlimit(RLIMIT_STACK, &stack);
    if ((launch.channel != nullptr || (redirect(STDIN_FILENO, launch.input, O_RDONLY) &&
                                       redirect(STDOUT_FILENO, launch.output, kWrite))) &&
        redirect(STDERR_FILENO, launch.errors, kWrite) && chdir(launch.folder.c_str()) == 0 &&
        (!launch.sandbox.confined || confine(launch))) {
        execve(lists.arguments[0], lists.arguments.data(), lists.environment.data());
    }
    sendNumber(errorPipe, errno);
    _exit(1);
}

/// With vfork, the checker's memory is not copied a second time.
pid_t startProgram(const Launch& launch, const ExecLists& lists, int errorPipe) {
    const pid_t program = vfork();
    if (program == 0) becomeProgram(launch, lists, errorPipe);
    return program;
}

void closeFrom(int first) {
#ifdef __linux__
    closefrom(first);
#else
    for (int file = first, end = getdtablesize(); file < end; ++file) close(file);
#endif
}

/// `channel` is the program's end of one, or -1.
[[noreturn]] void keep(const Launch& launch, const ExecLists& lists, int reportPipe, int channel) {
    dieWithParent();
    adoptOrphans();
    // Away from the terminal, whose Ctrl-C is for the checker to handle.
    setsid();
    if (channel >= 0) {
        dup2(channel, STDIN_FILENO);
        dup2(channel, STDOUT_FILENO);
    }
    dup2(reportPipe, kReportPipe);
    closeFrom(kReportPipe + 1);
    std::array<int, 2> errorPipe{};
    if (pipe(errorPipe.data()) != 0) _exit(1);
    for (const int end : {kReportPipe, errorPipe[0], errorPipe[1]}) fcntl(end, F_SETFD, FD_CLOEXEC);

    const pid_t program = startProgram(launch, lists, errorPipe[1]);
    if (program < 0) _exit(1);
    close(errorPipe[1]);
    const int error = receiveNumber(errorPipe[0]).value_or(0);
    sendNumber(kReportPipe, program);
    sendNumber(kReportPipe, error);

    int status = 0;
    for (pid_t ended = 0; (ended = wait(&status)) > 0 || errno == EINTR;) {
        if (ended == program) sendNumber(kReportPipe, status);
    }
    _exit(0);
}

/// Every process on the machine, by its parent. The fields are those of proc(5).
std::multimap<std::int64_t, ProcessUse> processesByParent() {
    constexpr int kParent = 4, kUserTime = 14, kSystemTime = 15, kPages = 24, kFirstAfterName = 3;
    std::multimap<std::int64_t, ProcessUse> processes;
    std::error_code error;
    for (fs::directory_iterator entry("/proc", error), end; !error && entry != end;
         entry.increment(error)) {
        const std::int64_t id = std::atoll(entry->path().filename().c_str());
        std::string line;
        if (id == 0 || !std::getline(std::ifstream(entry->path() / "stat"), line, '\0')) continue;
        std::istringstream afterName(line.substr(line.rfind(')') + 1));
        const std::vector<std::string> fields(std::istream_iterator<std::string>(afterName), {});
        if (fields.size() <= kPages - kFirstAfterName) continue;
        const auto field = [&](int place) { return std::stoll(fields[place - kFirstAfterName]); };
        const Seconds ticks(field(kUserTime) + field(kSystemTime));
        const auto memory = static_cast<std::uintmax_t>(field(kPages) * sysconf(_SC_PAGESIZE));
        processes.emplace(field(kParent), ProcessUse{id, ticks / sysconf(_SC_CLK_TCK), memory});
    }
    return processes;
}

Exit exitOf(int status) {
    if (WIFEXITED(status)) return {Exit::Kind::Returned, WEXITSTATUS(status)};
    const int signal = WTERMSIG(status);
    const Exit::Kind kind = signal == SIGSEGV || signal == SIGBUS ? Exit::Kind::BadMemoryAccess
                            : signal == SIGFPE                    ? Exit::Kind::DivisionByZero
                                                                  : Exit::Kind::OtherCrash;
    return {kind, 128 + signal};
}

}  // namespace

/// A pair of sockets: unlike a pipe, they can be written to after the other side's end with no
/// signal.
struct Channel::State {
    int ours = -1;
    int theirs = -1;
};

Channel::Channel() : state_(std::make_unique<State>()) {
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0)
        throw std::system_error(errno, std::generic_category());
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
    *state_ = {ends[0], ends[1]};
}

Channel::~Channel() {
    for (const int end : {state_->ours, state_->theirs}) {
        if (end >= 0) close(end);
    }
}

void Channel::send(std::string_view text) {
    while (!text.empty()) {
        const ssize_t sent = ::send(state_->ours, text.data(), text.size(), MSG_NOSIGNAL);
        if (sent < 0 && errno != EINTR) return;
        text.remove_prefix(std::max<ssize_t>(sent, 0));
    }
}

std::string Channel::receive() {
    std::array<char, 1 << 13> bytes{};
    ssize_t size = 0;
    while ((size = read(state_->ours, bytes.data(), bytes.size())) < 0 && errno == EINTR) continue;
    return {bytes.data(), static_cast<std::size_t>(std::max<ssize_t>(size, 0))};
}

void Channel::finish() {
    shutdown(state_->ours, SHUT_WR);
}

struct ProcessTree::State {
    pid_t keeper = -1;
    /// The program's id, which is also that of its group. 0 once it has ended.
    pid_t program = 0;
    int reports = -1;

    bool hasReport(std::chrono::milliseconds pause) const {
        pollfd watched{.fd = reports, .events = POLLIN};
        return poll(&watched, 1, static_cast<int>(pause.count())) > 0;
    }

    std::vector<ProcessUse> descendants() const {
        auto byParent = processesByParent();
        std::vector<ProcessUse> found{{keeper}};
        for (std::size_t next = 0; next < found.size(); ++next) {
            while (auto child = byParent.extract(found[next].id)) found.push_back(child.mapped());
        }
        return {found.begin() + 1, found.end()};
    }

    /// The keeper ends, and so closes the pipe, once it has no descendant left.
    ~State() {
        if (program > 0) kill(-program, SIGKILL);
        while (keeper > 0) {
            if (hasReport(std::chrono::milliseconds(5)) && !receiveNumber(reports)) break;
            for (const ProcessUse& left : descendants()) kill(static_cast<pid_t>(left.id), SIGKILL);
        }
        while (keeper > 0 && waitpid(keeper, nullptr, 0) < 0 && errno == EINTR) continue;
        close(reports);
    }
};

ProcessTree::ProcessTree(const Launch& launch) : state_(std::make_unique<State>()) {
    const ExecLists lists(launch);
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) throw std::system_error(errno, std::generic_category());
    state_->reports = ends[0];
    const int channel =
        launch.channel != nullptr ? std::exchange(launch.channel->state_->theirs, -1) : -1;
    state_->keeper = fork();
    if (state_->keeper == 0) keep(launch, lists, ends[1], channel);
    close(ends[1]);
    if (channel >= 0) close(channel);
    state_->program = receiveNumber(state_->reports).value_or(0);
    // With no report at all, one of the two forks has failed.
    const int error = receiveNumber(state_->reports).value_or(EAGAIN);
    if (error != 0) throw std::system_error(error, std::generic_category());
}

ProcessTree::~ProcessTree() = default;

std::optional<Exit> ProcessTree::wait(std::chrono::milliseconds pause) {
    if (!state_->hasReport(pause)) return std::nullopt;
    state_->program = 0;
    return exitOf(receiveNumber(state_->reports).value_or(SIGKILL));
}

std::vector<ProcessUse> ProcessTree::processes() const {
    return state_->descendants();
}

bool confinementHolds(const fs::path& folder, const fs::path& outside) {
    const Launch launch{.folder = folder};
    const fs::path inside = folder / "probe";
    const pid_t probe = fork();
    if (probe == 0) {
        const bool holds = confine(launch) && creat(inside.c_str(), S_IRUSR) >= 0 &&
                           open(outside.c_str(), O_RDONLY) < 0 &&
                           open(outside.c_str(), O_WRONLY) < 0 && unlink(outside.c_str()) < 0;
        _exit(holds ? 0 : 1);
    }
    int status = 1;
    while (probe > 0 && waitpid(probe, &status, 0) < 0 && errno == EINTR) continue;
    return status == 0;
}

fs::path fullPath(const fs::path& path) {
    return fs::absolute(path);
}

bool isFullPath(const fs::path& path) {
    return path.is_absolute();
}

// On a memory stick every file has the permission, so the first bytes have a say too.
bool isExecutable(const fs::path& file) {
    std::error_code ignored;
    if (!fs::is_regular_file(file, ignored) || access(file.c_str(), X_OK) != 0) return false;
    std::string start(4, '\0');
    std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
    const bool forMac = start == "\xCF\xFA\xED\xFE" || start == "\xCA\xFE\xBA\xBE";
    return start == "\177ELF" || start.starts_with("#!") || forMac;
}

std::vector<fs::path> toolFolders() {
    const char* path = std::getenv("PATH");
    std::istringstream list(path != nullptr ? path : "");
    std::vector<fs::path> folders;
    for (std::string folder; std::getline(list, folder, ':');) folders.emplace_back(folder);
    return folders;
}

}  // namespace bitqueens::check

#endif
