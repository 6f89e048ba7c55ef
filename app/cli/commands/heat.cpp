#include "analysis/heat.h"

#include <algorithm>

#include "cli/command.h"
#include "cli/output.h"
#include "cli/progress.h"

namespace bitqueens::cli {
namespace {

/// Nothing if interrupted.
std::optional<HeatFigures> figuresOf(const Input& input, const Job& job) {
    if (job.request.estimate) return estimateHeat(input.board, samplingOptions(job));
    ProgressLine progress(job.console);
    const std::optional<Heat> heat = heatOf(input.board, countingOptions(input, job, progress));
    return heat ? std::optional(HeatFigures(*heat)) : std::nullopt;
}

}  // namespace

ExitStatus runHeat(const Job& job) {
    int largest = 1;
    for (const Input& input : job.inputs) largest = std::max(largest, input.board.size());
    const ResultColumns columns =
        job.request.grid ? gridColumns(largest) : heatColumns(job.request.estimate);
    return writeResults(job, columns, [&](const Input& input, Results& results) {
        const std::optional<HeatFigures> heat = figuresOf(input, job);
        if (!heat || job.console.interrupted()) return;
        if (heat->solutions == 0) {
            job.console.note(input.name, heat->exact
                                             ? noteOnNoSolution(input.board, input.otherReading)
                                             : "no sample reached a solution");
        }
        addHeat(results, *heat);
        results.stream().flush();
    });
}

}  // namespace bitqueens::cli
