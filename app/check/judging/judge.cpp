#include "judging/judge.h"

#include "judging/evidence.h"
#include "judging/shrink.h"
#include "judging/trial_boards.h"

namespace bitqueens::check {
namespace {

/// By this size the known mistakes have all parted ways, and a wrong search is still quick.
constexpr int kEvidenceSize = 8;
/// What shrinking and gathering evidence may each cost, in time limits.
constexpr double kFollowUpTime = 3;

/// A run that ends at a limit is too costly to repeat.
bool isLimit(Cause::Kind kind) {
    using enum Cause::Kind;
    return verdictOf(kind) == Verdict::TooSlow || kind == EndlessOutput || kind == OutOfMemory ||
           kind == TooManyProcesses;
}

class Hearing {
public:
    Hearing(const Runner& run, Task task, StopFlag stop)
        : run_(run), stop_(stop), evidence_(task, stop) {}

    /// The first failure is the one reported.
    void tryTest(const Test& test) {
        const Cause cause = hear(test);
        if (report_.failure) return;
        if (test.board.size() > size_) rightUpTo_ = std::exchange(size_, test.board.size());
        if (cause.kind != Cause::Kind::None) blame(test, cause);
    }

    bool hasFailed() const { return report_.failure.has_value(); }

    /// Runs a wrong program on more boards, since one answer would fit many mistakes.
    void gatherEvidence(std::span<const Test> tests) {
        if (report_.verdict() != Verdict::Wrong) return;
        const int largest = std::max(kEvidenceSize, size_ + 1);
        timeUsed_ = 0;
        for (const Test& test : tests) {
            if (!evidence_.hasSuspects() || test.board.size() > largest || isOverTime()) return;
            hear(test);
        }
    }

    void shrinkFailure() {
        const Cause::Kind kind = report_.cause.kind;
        if (!hasFailed() || isLimit(kind)) return;
        timeUsed_ = 0;
        shrink(report_.failure->board, [&](const Board& board) {
            if (isOverTime()) return false;
            const Test test = testOf(board, stop_);
            const Cause cause = hear(test);
            if (cause.kind == kind) blame(test, cause);
            return cause.kind == kind;
        });
    }

    Report report() const {
        Report report = report_;
        if (report.verdict() == Verdict::Wrong) report.cause = evidence_.cause();
        if (report.verdict() == Verdict::TooSlow) report.cause.number = rightUpTo_;
        return report;
    }

private:
    bool isOverTime() const { return timeUsed_ >= kFollowUpTime; }

    Cause hear(const Test& test) {
        const Outcome outcome = run_(test.board);
        evidence_.add(test, outcome);
        timeUsed_ += isLimit(outcome.trouble.kind) ? kFollowUpTime : outcome.timeUsed;
        answer_ = outcome.answer();
        ++report_.tried;
        if (outcome.trouble.kind != Cause::Kind::None) return outcome.trouble;
        if (answer_ != std::to_string(test.expected)) return {Cause::Kind::Unexplained};
        ++report_.passed;
        return {};
    }

    void blame(const Test& test, const Cause& cause) {
        report_.cause = cause;
        report_.failure = {test.board, test.expected, answer_, test.name};
    }

    const Runner& run_;
    StopFlag stop_;
    Evidence evidence_;
    Report report_;
    /// Of the latest run.
    std::string answer_;
    /// The size reached, up to the first failure, and the size before it.
    int size_ = 0;
    int rightUpTo_ = 0;
    double timeUsed_ = 0;
};

}  // namespace

Report findSmallestFailure(const Runner& run, Task task, std::span<const Test> tests,
                           StopFlag stop) {
    Hearing hearing(run, task, stop);
    for (; !tests.empty() && !hearing.hasFailed(); tests = tests.subspan(1)) {
        hearing.tryTest(tests.front());
    }
    hearing.gatherEvidence(tests);
    if (task == Task::Blocked) hearing.shrinkFailure();
    return hearing.report();
}

Report runEveryTest(const Runner& run, Task task, std::span<const Test> tests, StopFlag stop) {
    Hearing hearing(run, task, stop);
    for (const Test& test : tests) hearing.tryTest(test);
    return hearing.report();
}

}  // namespace bitqueens::check
