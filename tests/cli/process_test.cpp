// What only the real program shows: signals, pipes and terminals. Windows has its own tests.
#ifndef _WIN32

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <optional>

#include "cli/cli_fixture.h"
#include "cli/eventually.h"

namespace bitqueens::test {
namespace {

using testing::HasSubstr;
using Process = InScratchFolder;

/// A shell script, in which $0 is the program.
class Script {
public:
    explicit Script(const std::string& script) : pid_(fork()) {
        if (pid_ != 0) return;
        std::signal(SIGPIPE, SIG_DFL);
        execl("/bin/sh", "sh", "-c", script.c_str(), BITQUEENS_CLI, nullptr);
        std::_Exit(127);
    }
    Script(const Script&) = delete;
    Script& operator=(const Script&) = delete;
    ~Script() {
        if (pid_ <= 0) return;
        send(SIGKILL);
        waitpid(pid_, nullptr, 0);
    }

    void send(int signal) const {
        if (pid_ > 0) kill(pid_, signal);
    }

    /// The exit status, or minus the signal that ended it.
    std::optional<int> wait() {
        int status = 0;
        if (!eventually([&] { return waitpid(pid_, &status, WNOHANG) == pid_; })) return {};
        pid_ = 0;
        return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
    }

private:
    pid_t pid_;
};

/// Whether `text` comes out of the descriptor.
bool arrives(int descriptor, const std::string& text) {
    std::string seen;
    pollfd ready{descriptor, POLLIN};
    while (seen.find(text) == std::string::npos && poll(&ready, 1, kPatienceMs) > 0) {
        std::array<char, 256> chunk;
        const ssize_t length = read(descriptor, chunk.data(), chunk.size());
        if (length <= 0) break;
        seen.append(chunk.data(), length);
    }
    return seen.find(text) != std::string::npos;
}

TEST_F(Process, ExitsWithThePromisedStatus) {
    EXPECT_EQ(Script("echo 3 | \"$0\" count - >out").wait(), 0);
    EXPECT_EQ(contentOf("out"), "0\n");
    EXPECT_EQ(Script("\"$0\" solve 3 2>err").wait(), 1);
    EXPECT_EQ(Script("\"$0\" count 65 2>err").wait(), 2);
    EXPECT_EQ(Script("\"$0\" --help >/dev/full 2>err").wait(), 2);
}

TEST_F(Process, CtrlCKeepsTheCountsThatWerePrinted) {
    Script count("exec \"$0\" count 8 30 >out 2>err");
    ASSERT_TRUE(eventually([] { return contentOf("out") == "92\n"; }));
    count.send(SIGINT);
    EXPECT_EQ(count.wait(), -SIGINT);
    EXPECT_EQ(contentOf("out"), "92\n");
}

TEST_F(Process, ASignalDuringAWriteLeavesTheOldFileAndNoOther) {
    for (const int signal : {SIGINT, SIGTERM}) {
        putFile("out/old", "old");
        putFile("err", "");
        // The word on board 3 shows that the write has begun.
        Script solve("exec \"$0\" solve 3 64 -o out/old 2>err");
        ASSERT_TRUE(eventually([] { return !contentOf("err").empty(); }));
        solve.send(signal);
        EXPECT_EQ(solve.wait(), -signal);
        EXPECT_EQ(contentOf("out/old"), "old");
        EXPECT_EQ(filesIn("out"), Names{"old"});
    }
}

TEST_F(Process, ShowsProgressOnATerminal) {
    const int terminal = posix_openpt(O_RDWR | O_NOCTTY);
    if (terminal < 0 || grantpt(terminal) != 0 || unlockpt(terminal) != 0) {
        GTEST_SKIP() << "this system gives no pseudo-terminal";
    }
    putFile("old", "old");
    Script count(std::string("exec \"$0\" count 24 -o old 2>") + ptsname(terminal));
    EXPECT_TRUE(arrives(terminal, "Board 24: 0%"));
    count.send(SIGINT);
    EXPECT_EQ(count.wait(), -SIGINT);
    EXPECT_EQ(contentOf("old"), "old");
    close(terminal);
}

TEST_F(Process, AFailedWriteLeavesTheOldFile) {
    putFile("out/old", "old");
    EXPECT_EQ(Script("ulimit -f 2; exec \"$0\" trace 30 -o out/old 2>err").wait(), 2);
    EXPECT_THAT(contentOf("err"), HasSubstr("out/old: cannot write it: File too large"));
    EXPECT_EQ(contentOf("out/old"), "old");
    EXPECT_EQ(filesIn("out"), Names{"old"});
}

TEST_F(Process, EndsQuietlyWhenItsReaderLeaves) {
    for (const std::string before : {"", "trap '' PIPE; "}) {
        EXPECT_EQ(Script(before + "\"$0\" solve 19 --all 2>err | head -n 1 >out").wait(), 0);
        EXPECT_THAT(contentOf("out"), testing::StartsWith("1 3 5 2 4 9 "));
        EXPECT_EQ(contentOf("err"), "");
    }
}

TEST_F(Process, WritesStraightToADeviceOrAPipe) {
    EXPECT_EQ(Script("{ echo a; \"$0\" count 8 -o /dev/stdout; echo b; } >log").wait(), 0);
    EXPECT_EQ(Script("\"$0\" count 4 -o /dev/fd/3 3>>log").wait(), 0);
    EXPECT_EQ(contentOf("log"), "a\n92\nb\n2\n");
    EXPECT_EQ(Script("mkfifo pipe; \"$0\" count 8 -o pipe & cat pipe >out").wait(), 0);
    EXPECT_EQ(contentOf("out"), "92\n");
}

}  // namespace
}  // namespace bitqueens::test

#endif
