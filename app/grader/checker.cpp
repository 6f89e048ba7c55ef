#include "grader/checker.h"

#include <algorithm>

#include "analysis/solution_list.h"
#include "grader/build.h"
#include "grader/follow.h"
#include "grader/judge.h"
#include "grader/run.h"
#include "grader/test_set.h"

namespace bitqueens::check {
namespace {

std::vector<Path> firstSolutions(const Board& board, StopFlag stop) {
    constexpr int kMostShown = 12;
    if (board.size() > kLargestTestSize) return {};
    const auto page = SolutionList(board, BitOrder::Left, false).page(0, kMostShown, stop);
    throwIfStopped(stop);
    std::vector<Path> solutions;
    for (const ListedSolution& listed : *page) solutions.push_back(listed.queens);
    return solutions;
}

/// Whether that header's many readings would cost more than to precompile it.
bool isWorthPrecompiling(std::span<const Program> programs, Task task) {
    return std::ranges::count_if(programs, [&](const Program& program) {
               return program.language == Language::Cpp &&
                      (rulesOf(task).isFunction || sourceHolds(program, "bits/stdc++.h"));
           }) >= 4;
}

/// The board to follow it on, if that is wanted.
std::optional<Board> boardToFollow(const Report& report, const Settings& settings) {
    // One that is only slow has no wrong step, and its failing board is too large to follow.
    const bool isSlow =
        report.cause.kind == Cause::Kind::OutOfTime && report.cause.number >= kOtherTaskSize - 1;
    if (settings.followsAll && (report.verdict() == Verdict::Right || isSlow))
        return sampleBoard(settings.task);
    if (!report.failure || report.rightFor) return std::nullopt;
    const Board& board = report.failure->board;
    const bool mayGiveLine =
        !report.slip && board.size() <= kOtherTaskSize &&
        (report.verdict() == Verdict::Wrong || report.cause.kind == Cause::Kind::OutOfTime);
    return board.size() <= kLargestTestSize && (settings.followsAll || mayGiveLine)
               ? std::optional(board)
               : std::nullopt;
}

/// The verdict stands even if the program cannot be followed.
void addFollowing(Report& report, const Program& program, Toolbox& tools, const Settings& settings,
                  StopFlag stop) {
    const std::optional<Board> board = boardToFollow(report, settings);
    if (!board) return;
    // An endless loop soon shows itself, and would use up all the steps that it is given.
    constexpr int kEndlessSteps = 1'500;
    const bool isEndless = report.cause.kind == Cause::Kind::OutOfTime && board->size() < 4;
    try {
        report.followed = std::make_shared<tracer::Analysis>(
            Follower(program, tools, settings, stop)
                .follow(*board, isEndless ? kEndlessSteps : kUsualRecordedSteps));
    } catch (const Cause& cause) {
        report.notFollowed = cause;
    }
}

/// One program's check, from its build to its report.
class Examination {
public:
    Examination(const Program& program, const Tool& tool, const Settings& settings, StopFlag stop)
        : program_(program),
          tool_(tool),
          settings_(settings),
          stop_(stop),
          build_(program, tool, rulesOf(settings.task).isFunction, stop),
          report_(reportOf(program, build_.error())) {}

    Report report(std::span<const Test> tests, bool alone) {
        const bool built = report_.verdict() == Verdict::Right;
        if (built) judge(tests);
        const bool right = report_.verdict() == Verdict::Right;
        if (!right) report_.rightFor = otherTask();
        const bool inspected = built && !report_.rightFor && (alone || !right);
        if (inspected && program_.language != Language::Executable) report_.slip = slip(tests);
        if (auto& failure = report_.failure) {
            failure->solutions = firstSolutions(failure->board, stop_);
        }
        return report_;
    }

private:
    void judge(std::span<const Test> tests) {
        const Runner run = [&](const Test& test) {
            return runOnBoard(build_.command(), test, settings_, stop_);
        };
        const Report judged = settings_.tests.empty()
                                  ? findSmallestFailure(run, settings_.task, tests, stop_)
                                  : runEveryTest(run, settings_.task, tests, stop_);
        report_.cause = judged.cause;
        report_.failure = judged.failure;
        report_.tried = judged.tried;
        report_.passed = judged.passed;
    }

    /// Under the wrong task many programs never end, and the boards for it are small.
    Outcome runUnder(Task task, const Build& build, const Test& test) const {
        const Settings other{.task = task,
                             .timeLimit = std::min(settings_.timeLimit, Seconds(0.5)),
                             .fileStem = settings_.fileStem};
        return runOnBoard(build.command(), test, other, stop_);
    }

    /// One that does may be right on open boards too, but was not written for them.
    bool readsBlocks() const {
        if (build_.error().kind != Cause::Kind::None) return false;
        const Board open(5);
        return runUnder(Task::Blocked, build_, testOf(open, stop_)).answer() !=
               runUnder(Task::Blocked, build_, testOf(inverted(open), stop_)).answer();
    }

    bool isRightFor(Task task, const Build& build) const {
        if (build.error().kind != Cause::Kind::None) return false;
        return std::ranges::all_of(trialBoards(task, kOtherTaskSize, stop_), [&](const Test& test) {
            const Outcome outcome = runUnder(task, build, test);
            return outcome.trouble.kind == Cause::Kind::None &&
                   outcome.answer() == std::to_string(test.expected);
        });
    }

    std::optional<Task> otherTask() const {
        // One that came so far has understood its input, and no input makes a program wait.
        if (report_.failure && report_.failure->board.size() > kOtherTaskSize) return std::nullopt;
        if (report_.cause.kind == Cause::Kind::Waits) return std::nullopt;
        const bool hasFunction = sourceHolds(program_, "totalNQueens");
        const bool needsBlocks = readsBlocks();
        std::optional<Build> otherForm;
        for (const TaskRules& rules : kTasks) {
            if (rules.task == settings_.task || (needsBlocks && !rules.hasBlocks())) continue;
            const bool sameForm = rules.isFunction == rulesOf(settings_.task).isFunction;
            if (!sameForm && rules.isFunction != hasFunction) continue;
            if (!sameForm && !otherForm)
                otherForm.emplace(program_, tool_, rules.isFunction, stop_);
            if (isRightFor(rules.task, sameForm ? build_ : *otherForm)) return rules.task;
        }
        return std::nullopt;
    }

    /// The failing board, and a few on which most of a search is reached.
    std::vector<Board> boardsToInspect(std::span<const Test> tests) const {
        if (report_.verdict() == Verdict::TooSlow ||
            report_.cause.kind == Cause::Kind::EndlessOutput) {
            return {};
        }
        std::vector<Board> boards;
        if (report_.failure) boards.push_back(report_.failure->board);
        for (auto test = tests.rbegin(); test != tests.rend() && boards.size() < 4; ++test) {
            if (test->expected > 0 && test->board.size() <= 8) boards.push_back(test->board);
        }
        return boards;
    }

    /// What happened in a run comes before what the compiler only suspects.
    std::optional<Slip> slip(std::span<const Test> tests) {
        const std::string warnings = build_.rebuildForInspection();
        auto suspected = slipInWarnings(warnings, build_.sources());
        for (const Board& board : boardsToInspect(tests)) {
            const std::string errors = errorsOnBoard(build_.command(), board, settings_, stop_);
            auto seen = slipInRun(errors, build_.sources());
            if (!seen) continue;
            // The sanitizer names the function's head, and the compiler the end that lacks it.
            if (seen->kind == Slip::Kind::NoReturn && suspected && suspected->kind == seen->kind) {
                seen->place = suspected->place;
            }
            return seen;
        }
        if (!suspected) return std::nullopt;
        const bool right = report_.verdict() == Verdict::Right;
        // C allows a function to end with no value, as long as its caller uses none.
        if (suspected->kind == Slip::Kind::NoReturn && program_.language != Language::C) {
            return suspected;
        }
        return right ? std::nullopt : suspected;
    }

    const Program& program_;
    const Tool& tool_;
    const Settings& settings_;
    StopFlag stop_;
    Build build_;
    Report report_;
};

}  // namespace

std::optional<Problem> checkPrograms(std::span<const Program> programs, const Settings& settings,
                                     const std::function<void(Report)>& onReport, StopFlag stop) {
    try {
        Toolbox tools(settings, stop);
        if (isWorthPrecompiling(programs, settings.task)) tools.precompileHeader();
        const std::vector<Test> tests =
            settings.tests.empty() ? trialBoards(settings.task, settings.largestSize(), stop)
                                   : settings.tests;
        const auto reportOn = [&](const Program& program) {
            if (program.obstacle.kind != Cause::Kind::None)
                return reportOf(program, program.obstacle);
            try {
                Report report =
                    Examination(program, tools.toolFor(program.language), settings, stop)
                        .report(tests, programs.size() == 1);
                addFollowing(report, program, tools, settings, stop);
                return report;
            } catch (const Cause& obstacle) {
                return reportOf(program, obstacle);
            }
        };
        for (const Program& program : programs) onReport(reportOn(program));
    } catch (const Stopped&) {
        return std::nullopt;
    } catch (const Problem& problem) {
        return problem;
    } catch (const std::filesystem::filesystem_error& error) {
        return Problem{Problem::Kind::CannotWrite, error.path1(), error.code()};
    }
    return std::nullopt;
}

}  // namespace bitqueens::check
