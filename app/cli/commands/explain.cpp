#include "analysis/explain.h"

#include "cli/command.h"
#include "cli/output.h"
#include "cli/progress.h"

namespace bitqueens::cli {
namespace {

/// The status for "not what you took the board to be", as from `solve`.
constexpr ExitStatus kHasASolution = ExitStatus::NoSolution;

}  // namespace

ExitStatus runExplain(const Job& job) {
    std::vector<Input> obstacles;
    for (Input input : job.inputs) {
        // It comes at once, while the rest may take long.
        if (const auto reason = plainReason(input.board)) {
            job.console.note(input.name, describeReason(*reason, input.board.size()));
        }
        const auto obstacle = withProgressLine(job.console, input.name, [&] {
            return obstacleOf(input.board, &job.console.interrupt.requested);
        });
        if (job.console.interrupted()) return ExitStatus::Interrupted;
        if (obstacle) {
            input.board = *obstacle;
            obstacles.push_back(std::move(input));
        } else {
            job.console.say(input.name + ": it has a solution; solve --any prints one");
        }
    }
    if (obstacles.empty()) return kHasASolution;
    if (job.console.errIsTerminal)
        job.console.say("note: the blocks and pins shown are enough to leave no solution");
    const ExitStatus status = printBoards({job.request, obstacles, job.console});
    const bool allExplained = obstacles.size() == job.inputs.size();
    return status == ExitStatus::Done && !allExplained ? kHasASolution : status;
}

}  // namespace bitqueens::cli
