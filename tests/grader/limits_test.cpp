// Real processes that misbehave.
#ifdef _WIN32
#include <windows.h>
#else
#include <csignal>
#endif

#include <future>

#include "cli/eventually.h"
#include "grader/check_fixture.h"

namespace bitqueens::check {
namespace {

using Unruly = test::InScratchFolder;

constexpr Seconds kBrief(0.2);

bool childIsAlive(const std::string& parent) {
    const int id = std::stoi(test::contentOf(parent + ".child"));
#ifdef _WIN32
    const HANDLE process = OpenProcess(SYNCHRONIZE, FALSE, id);
    const bool alive = WaitForSingleObject(process, 0) == WAIT_TIMEOUT;
    CloseHandle(process);
    return alive;
#else
    return kill(id, 0) == 0;
#endif
}

TEST_F(Unruly, ALoopIsTooSlowAndTellsHowFarItWasRight) {
    const Report report =
        checkFile(programThat("slow-from-5"), {.task = Task::Open, .timeLimit = kBrief});
    EXPECT_EQ(report.cause.kind, Cause::Kind::OutOfTime);
    EXPECT_EQ(report.cause.number, 4);
    EXPECT_EQ(report.failure->board, Board(5));
}

TEST_F(Unruly, ASleeperIsStoppedThoughItUsesNoTime) {
    EXPECT_EQ(checkFile(programThat("sleeps"), {.timeLimit = kBrief}).cause.kind,
              Cause::Kind::Waits);
}

TEST_F(Unruly, EndlessOutputIsNoAnswer) {
    EXPECT_EQ(checkFile(programThat("floods")).cause.kind, Cause::Kind::EndlessOutput);
}

TEST_F(Unruly, MemoryIsLimited) {
    EXPECT_EQ(checkFile(programThat("eats-memory"), {.timeLimit = Seconds(60)}).cause.kind,
              Cause::Kind::OutOfMemory);
}

TEST_F(Unruly, ACrashIsNamed) {
    const Report report = checkFile(programThat("crashes"));
    EXPECT_EQ(report.cause.kind, Cause::Kind::BadMemoryAccess);
    EXPECT_EQ(report.failure->board.size(), 1);
}

TEST_F(Unruly, SilenceIsNoAnswer) {
    EXPECT_EQ(checkFile(programThat("silent")).cause.kind, Cause::Kind::NoNumber);
}

TEST_F(Unruly, APauseDoesNoHarm) {
    EXPECT_EQ(checkFile(programThat("pauses"), {.maxSize = 1}).verdict(), Verdict::Right);
}

TEST_F(Unruly, AChildDoesNotOutliveItsParent) {
    const std::string program = programThat("leaves-child");
    EXPECT_EQ(checkFile(program, {.maxSize = 1}).verdict(), Verdict::Right);
    EXPECT_FALSE(childIsAlive(program));
}

TEST_F(Unruly, StoppingEndsAllThatWasStarted) {
    const std::string program = programThat("leaves-child-and-loops");
    std::atomic<bool> stop = false;
    int reports = 0;
    auto problem = std::async(std::launch::async, [&] {
        return checkPrograms(
            std::vector{Program{program}}, {.timeLimit = Seconds(600)},
            [&](const Report&) { ++reports; }, &stop);
    });
    EXPECT_TRUE(test::eventually([&] { return !test::contentOf(program + ".child").empty(); }) &&
                childIsAlive(program));
    stop = true;
    EXPECT_FALSE(problem.get());
    EXPECT_EQ(reports, 0);
    EXPECT_FALSE(childIsAlive(program));
}

}  // namespace
}  // namespace bitqueens::check
