#include <bitqueens/heat.h>

#include "command.h"
#include "counting_options.h"
#include "no_solution.h"
#include "progress.h"
#include "results.h"
#include "shared_options.h"

namespace bitqueens::cli {
namespace {

constexpr const char* kHeatExamples = R"(  bitqueens-cli heat 4 | head -n 1               # 0 1 1 0
  bitqueens-cli heat 8 --pin 1,1
  bitqueens-cli heat queens.in -o heat.csv       # a line for each square
)";

/// Nothing if interrupted.
std::optional<Heat> heatWithProgress(const Input& input, const Job& job) {
    ProgressLine progress(job.console);
    return heatOf(input.board, countingOptions(input, job, progress));
}

void addHeat(const Input& input, Results& results, const Job& job) {
    const std::optional<Heat> heat = heatWithProgress(input, job);
    if (!heat) return;
    if (heat->solutions == 0) job.console.note(input.name, noteOnNoSolution(input));
    for (int row = 0; row < heat->size; ++row) {
        Numbers squares;
        for (int column = 0; column < heat->size; ++column)
            squares.push_back(heat->at({row, column}));
        if (results.wantsLines()) {
            results.addNumbers(squares);
            continue;
        }
        for (Count column = 0; column < squares.size(); ++column) {
            results.addRow({static_cast<Count>(row) + 1, column + 1, squares[column]});
        }
    }
    results.stream().flush();
}

ExitStatus runHeat(const Job& job) {
    return writeResults(
        job, {"row", "column", "solutions"},
        [&](const Input& input, Results& results) { addHeat(input, results, job); });
}

}  // namespace

Command heatCommand() {
    return {"heat",
            "Print how many solutions put a queen on each square",
            kHeatExamples,
            {threadsOption(), methodOption()},
            runHeat};
}

}  // namespace bitqueens::cli
