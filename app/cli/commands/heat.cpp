#include "analysis/heat.h"

#include "cli/command.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "cli/shared_options.h"

namespace bitqueens::cli {
namespace {

constexpr const char* kHeatExamples = R"(  bitqueens-cli heat 4 | head -n 1               # 0 1 1 0
  bitqueens-cli heat 8 --pin 1,1
  bitqueens-cli heat 40 --estimate               # from samples, at any size
  bitqueens-cli heat queens.in -o heat.csv       # a line for each square
)";

Option estimateOption() {
    return flagOption("--estimate", "Estimate the map from random samples; ? is unknown",
                      &Request::estimate, {"--method"});
}

Option onlyForEstimates(Option option) {
    option.needs = "--estimate";
    return option;
}

/// Nothing if interrupted.
std::optional<HeatFigures> figuresOf(const Input& input, const Job& job) {
    if (job.request.estimate) return estimateHeat(input.board, samplingOptions(job));
    ProgressLine progress(job.console);
    const std::optional<Heat> heat = heatOf(input.board, countingOptions(input, job, progress));
    return heat ? std::optional(HeatFigures(*heat)) : std::nullopt;
}

ExitStatus runHeat(const Job& job) {
    const ResultColumns columns = heatColumns(job.request.estimate);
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

}  // namespace

Command heatCommand() {
    return {"heat",
            "Print how many solutions put a queen on each square",
            kHeatExamples,
            {threadsOption(), methodOption(), estimateOption(), onlyForEstimates(secondsOption()),
             onlyForEstimates(samplesOption()), onlyForEstimates(seedOption())},
            runHeat};
}

}  // namespace bitqueens::cli
