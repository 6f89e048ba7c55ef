#include "analysis/estimate.h"

#include "cli/command.h"
#include "cli/output.h"
#include "cli/progress.h"

namespace bitqueens::cli {

ExitStatus runEstimate(const Job& job) {
    return writeResults(job, kEstimateColumns, [&](const Input& input, Results& results) {
        const Estimate estimate = estimateCount(input.board, samplingOptions(job));
        if (job.console.interrupted()) return;
        addEstimate(results, estimate, expectedCountSeconds(input.board));
        results.stream().flush();
    });
}

}  // namespace bitqueens::cli
