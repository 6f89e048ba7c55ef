#include "analysis/estimate.h"

#include "cli/command.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "cli/shared_options.h"

namespace bitqueens::cli {
namespace {

constexpr const char* kEstimateExamples =
    R"(  bitqueens-cli estimate 27                      # in under a second
  bitqueens-cli estimate 27 --seconds 2          # a narrower interval
  bitqueens-cli estimate 16..20 --samples 1000 -o estimates.csv
)";

ExitStatus runEstimate(const Job& job) {
    return writeResults(job, kEstimateColumns, [&](const Input& input, Results& results) {
        const Estimate estimate = estimateCount(input.board, samplingOptions(job));
        if (job.console.interrupted()) return;
        addEstimate(results, estimate, expectedCountSeconds(input.board));
        results.stream().flush();
    });
}

}  // namespace

Command estimateCommand() {
    return {"estimate",
            "Estimate the count from random samples, at any size",
            kEstimateExamples,
            {secondsOption(), samplesOption(), seedOption()},
            runEstimate};
}

}  // namespace bitqueens::cli
