#include "grader/checker.h"

#include "analysis/solution_list.h"
#include "grader/build.h"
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

Report reportOn(const Program& program, const std::filesystem::path& tool, const Settings& settings,
                std::span<const Test> tests, StopFlag stop) {
    const ScratchFolder folder;
    const auto built = build(program, tool, folder.path(), stop);
    if (const auto* cause = std::get_if<Cause>(&built)) return {.cause = *cause};

    const Runner run = [&](const Board& board) {
        return runOnBoard(std::get<CommandLine>(built), board, settings, stop);
    };
    return settings.tests.empty() ? findSmallestFailure(run, settings.task, tests, stop)
                                  : runEveryTest(run, settings.task, tests, stop);
}

}  // namespace

std::optional<Problem> checkPrograms(std::span<const Program> programs, const Settings& settings,
                                     const std::function<void(Report)>& onReport, StopFlag stop) {
    try {
        std::vector<std::filesystem::path> tools;
        for (const Program& program : programs) {
            tools.push_back(toolFor(program, settings.compiler));
        }
        const std::vector<Test> tests =
            settings.tests.empty() ? trialBoards(settings.task, settings.largestSize(), stop)
                                   : settings.tests;
        for (std::size_t i = 0; i < programs.size(); ++i) {
            Report report = reportOn(programs[i], tools[i], settings, tests, stop);
            report.program = programs[i].file;
            if (auto& failure = report.failure) {
                failure->solutions = firstSolutions(failure->board, stop);
            }
            onReport(std::move(report));
        }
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
