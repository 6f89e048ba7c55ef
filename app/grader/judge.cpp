#include "grader/judge.h"

#include <bitqueens/board.h>

#include <algorithm>
#include <functional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "grader/report.h"
#include "grader/settings.h"
#include "grader/test_set.h"
#include "grader/wrong_searches.h"

namespace bitqueens::check {
namespace {

/// Names the cause of a program's wrong answers. Every explanation starts as a hypothesis, and one
/// run that it does not predict rules it out.
class Diagnosis {
public:
    Diagnosis(Task task, StopFlag stop) {
        const auto sameAsBefore = [first = std::string()](const Test&,
                                                          const Outcome& outcome) mutable {
            if (first.empty()) first = outcome.answer();
            return outcome.answer() == first;
        };
        const auto countIsNearEnd = [](const Test& test, const Outcome& outcome) {
            return std::ranges::count(outcome.numbers, std::to_string(test.expected)) > 0;
        };
        hypotheses_ = {{Cause::Kind::AlwaysTheSame, {}, sameAsBefore},
                       {Cause::Kind::CountNotLast, {}, countIsNearEnd}};
        for (const WrongSearch* search : wrongSearchesOf(task)) {
            const auto givesSameAnswer = [=](const Test& test, const Outcome& outcome) {
                const std::optional<Answer> answer = search->answer(test, stop);
                return answer && std::to_string(*answer) == outcome.answer();
            };
            hypotheses_.push_back({Cause::Kind::KnownMistake, search->mistake, givesSameAnswer});
        }
    }

    void add(const Test& test, const Outcome& outcome) {
        // A wrong search may well be a slow one too, so this rules nothing out.
        if (verdictOf(outcome.trouble.kind) == Verdict::TooSlow) return;
        if (outcome.answer() != std::to_string(test.expected)) {
            wrongAnswers_.emplace(test.expected, outcome.answer());
        }
        std::erase_if(hypotheses_,
                      [&](Hypothesis& hypothesis) { return !hypothesis.predicts(test, outcome); });
    }

    bool hasHypotheses() const { return !hypotheses_.empty(); }

    /// Unexplained, unless just one cause is left, and too much agrees with it to be chance.
    Cause cause() const {
        // Small numbers agree by chance, so it takes three of them, or one of three digits.
        const bool enough =
            wrongAnswers_.size() >= 3 || std::ranges::any_of(wrongAnswers_, [](const auto& pair) {
                return pair.second.size() >= 3;
            });
        const auto sameAsFirst = [&](const Hypothesis& hypothesis) {
            const Hypothesis& first = hypotheses_.front();
            return hypothesis.kind == first.kind && hypothesis.mistake == first.mistake;
        };
        if (enough && hasHypotheses() && std::ranges::all_of(hypotheses_, sameAsFirst)) {
            return {hypotheses_.front().kind, hypotheses_.front().mistake};
        }
        return {Cause::Kind::Unexplained};
    }

private:
    struct Hypothesis {
        Cause::Kind kind{};
        Mistake mistake{};
        std::function<bool(const Test&, const Outcome&)> predicts;
    };

    std::vector<Hypothesis> hypotheses_;
    /// The right count and the program's, wherever they differed.
    std::set<std::pair<Count, std::string>> wrongAnswers_;
};

using Fails = std::function<bool(const Board&)>;

/// The board one size smaller that starts at `corner`.
Board cropped(const Board& board, Square corner) {
    Board smaller(board.size() - 1);
    for (const Square square : smaller.squaresWith(Cell::Open)) {
        smaller.set(square, board.at({square.row + corner.row, square.column + corner.column}));
    }
    return smaller;
}

bool cropOnce(Board& board, int smallestSize, const Fails& fails) {
    if (board.size() <= smallestSize) return false;
    for (const Square corner : {Square{0, 0}, Square{0, 1}, Square{1, 0}, Square{1, 1}}) {
        if (const Board smaller = cropped(board, corner); fails(smaller)) {
            board = smaller;
            return true;
        }
    }
    return false;
}

/// Tries to block the open squares, `group` of them at a time. Returns whether it blocked any.
bool blockInGroups(Board& board, std::size_t group, const Fails& fails) {
    const std::vector<Square> open = board.squaresWith(Cell::Open);
    bool blocked = false;
    for (std::size_t first = 0; first < open.size(); first += group) {
        Board tighter = board;
        for (std::size_t i = first; i < std::min(first + group, open.size()); ++i) {
            tighter.set(open[i], Cell::Blocked);
        }
        if (!fails(tighter)) continue;
        board = tighter;
        blocked = true;
    }
    return blocked;
}

/// Cuts rows and columns off a failing board, then blocks squares, for as long as it still fails.
/// The result is the last board for which `fails` said yes: no one more square of it can be
/// blocked.
void shrink(Board board, int smallestSize, const Fails& fails) {
    while (cropOnce(board, smallestSize, fails)) continue;
    for (int group = board.size() / 2; group > 1; group /= 2) blockInGroups(board, group, fails);
    while (blockInGroups(board, 1, fails)) continue;
}

/// By this size the known mistakes have all given different answers, and a wrong search is still
/// quick.
constexpr int kEvidenceSize = 8;
/// What shrinking and gathering evidence may each cost, in time limits.
constexpr double kFollowUpTime = 3;

/// A run that ends at a limit is too costly to repeat.
bool isLimit(Cause::Kind kind) {
    using enum Cause::Kind;
    return verdictOf(kind) == Verdict::TooSlow || kind == EndlessOutput || kind == OutOfMemory ||
           kind == TooManyProcesses;
}

class TestSession {
public:
    TestSession(const Runner& run, Task task, StopFlag stop)
        : run_(run), stop_(stop), diagnosis_(task, stop) {}

    /// The first failure is the one reported.
    void tryTest(const Test& test) {
        const Cause cause = runTest(test);
        if (report_.failure) return;
        if (test.board.size() > size_) rightUpTo_ = std::exchange(size_, test.board.size());
        if (cause.kind != Cause::Kind::None) recordFailure(test, cause);
    }

    bool hasFailed() const { return report_.failure.has_value(); }

    /// Runs a wrong program on more boards, since one answer would fit many mistakes.
    void gatherEvidence(std::span<const Test> tests) {
        if (report_.verdict() != Verdict::Wrong) return;
        const int largest = std::max(kEvidenceSize, size_ + 1);
        timeUsed_ = 0;
        for (const Test& test : tests) {
            if (!diagnosis_.hasHypotheses() || test.board.size() > largest || isOverTime()) return;
            runTest(test);
        }
    }

    void shrinkFailure(int smallestSize) {
        const Cause::Kind kind = report_.cause.kind;
        if (!hasFailed() || isLimit(kind)) return;
        timeUsed_ = 0;
        shrink(report_.failure->board, smallestSize, [&](const Board& board) {
            if (isOverTime()) return false;
            const Test test = testOf(board, stop_);
            const Cause cause = runTest(test);
            if (cause.kind == kind) recordFailure(test, cause);
            return cause.kind == kind;
        });
    }

    Report report() const {
        Report report = report_;
        if (report.verdict() == Verdict::Wrong) report.cause = diagnosis_.cause();
        if (report.verdict() == Verdict::TooSlow) report.cause.number = rightUpTo_;
        return report;
    }

private:
    bool isOverTime() const { return timeUsed_ >= kFollowUpTime; }

    Cause runTest(const Test& test) {
        const Outcome outcome = run_(test);
        diagnosis_.add(test, outcome);
        timeUsed_ += isLimit(outcome.trouble.kind) ? kFollowUpTime : outcome.timeUsed;
        answer_ = outcome.answer();
        ++report_.tried;
        if (outcome.trouble.kind != Cause::Kind::None) return outcome.trouble;
        if (answer_ != std::to_string(test.expected)) return {Cause::Kind::Unexplained};
        ++report_.passed;
        return {};
    }

    void recordFailure(const Test& test, const Cause& cause) {
        report_.cause = cause;
        report_.failure = {test.board, test.expected, answer_, test.name};
    }

    const Runner& run_;
    StopFlag stop_;
    Diagnosis diagnosis_;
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
    TestSession session(run, task, stop);
    for (; !tests.empty() && !session.hasFailed(); tests = tests.subspan(1)) {
        session.tryTest(tests.front());
    }
    session.gatherEvidence(tests);
    if (rulesOf(task).hasBlocks()) session.shrinkFailure(rulesOf(task).smallestSize);
    return session.report();
}

Report runEveryTest(const Runner& run, Task task, std::span<const Test> tests, StopFlag stop) {
    TestSession session(run, task, stop);
    for (const Test& test : tests) session.tryTest(test);
    return session.report();
}

}  // namespace bitqueens::check
