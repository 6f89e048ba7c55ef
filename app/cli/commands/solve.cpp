#include "analysis/solve.h"

#include <limits>

#include "cli/command.h"
#include "cli/output.h"
#include "cli/progress.h"

namespace bitqueens::cli {
namespace {

void sayNoSolution(const Input& input, const Console& console) {
    const std::string note = noteOnNoSolution(input.board, input.otherReading);
    console.say(input.name + ": no solution" + (note.empty() ? "" : ": " + note));
}

/// Both return how many they found.
Count addAnySolution(const Input& input, Results& results, const Job& job) {
    const Solved solved = withProgressLine(job.console, input.name, [&] {
        return findSolution(input.board, &job.console.interrupt.requested);
    });
    if (solved.outcome == Solved::Outcome::None) sayNoSolution(input, job.console);
    if (solved.outcome != Solved::Outcome::Found) return 0;
    addSolution(results, solved.queens);
    results.stream().flush();
    return 1;
}

Count addSolutions(const Input& input, Results& results, const Job& job) {
    // The search would find that out only in the row concerned, which may take for ever.
    if (plainObstacle(input.board)) {
        sayNoSolution(input, job.console);
        return 0;
    }
    const Count limit =
        job.request.all ? std::numeric_limits<Count>::max() : job.request.limit.value_or(1);
    // The lowest bit is tried first, so with it on the left the order is lexicographic.
    CallWalk walk(input, job.request.rules(BitOrder::Left), job.console, results.stream());
    Count found = 0;
    while (found < limit && walk.next()) {
        if (walk.search().depth() < input.board.size()) continue;
        walk.clearProgress();
        addSolution(results, walk.search().queens());
        ++found;
    }
    walk.clearProgress();
    if (found == 0 && walk.finished()) sayNoSolution(input, job.console);
    return found;
}

}  // namespace

ExitStatus runSolve(const Job& job) {
    const auto add = job.request.any ? addAnySolution : addSolutions;
    Count found = 0;
    const ExitStatus status = writeResults(
        job, kSolutionColumns,
        [&](const Input& input, Results& results) { found += add(input, results, job); });
    return status == ExitStatus::Done && found == 0 ? ExitStatus::NoSolution : status;
}

}  // namespace bitqueens::cli
