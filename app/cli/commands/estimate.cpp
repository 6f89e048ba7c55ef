#include <bitqueens/estimate.h>

#include <iomanip>
#include <sstream>

#include "command.h"
#include "progress.h"
#include "results.h"

namespace bitqueens::cli {
namespace {

constexpr const char* kExamples =
    R"(  bitqueens-cli estimate 27                      in under a second
  bitqueens-cli estimate big.in --seconds 30     a narrower interval
  bitqueens-cli estimate 16..32 --samples 100000 -o estimates.csv
)";

std::string rounded(double number) {
    std::ostringstream text;
    text.imbue(std::locale::classic());
    text << std::setprecision(4) << number;
    return text.str();
}

std::string describe(const Estimate& estimate) {
    if (estimate.hits == 0) return "unknown (no sample reached a solution)";
    return rounded(estimate.count) + " (95% interval " + rounded(estimate.low) + " to " +
           rounded(estimate.high) + ')';
}

void addEstimate(const Input& input, Results& results, const Job& job) {
    EstimateOptions options = job.request.estimating;
    options.seed = job.request.seed.value_or(options.seed);
    options.stop = &job.console.interrupt.requested;
    const Estimate estimate = estimateCount(input.board, options);
    if (job.console.interrupted()) return;

    const double seconds = expectedCountSeconds(input.board);
    const auto figure = [&](double number) { return estimate.hits > 0 ? Field(number) : nullptr; };
    if (results.wantsLines()) {
        results.addLine(describe(estimate) + "; an exact count takes " +
                        (seconds < 1 ? "under a second" : describeTime(seconds)));
    } else {
        results.addRow({figure(estimate.count), figure(estimate.low), figure(estimate.high),
                        estimate.hits, seconds});
    }
    results.stream().flush();
}

ExitStatus run(const Job& job) {
    return writeResults(
        job, {"estimate", "low", "high", "hits", "count_seconds"},
        [&](const Input& input, Results& results) { addEstimate(input, results, job); });
}

}  // namespace

Command estimateCommand() {
    return {"estimate",
            "Estimate the count from random samples, at any size",
            kExamples,
            {secondsOption(), samplesOption(), seedOption()},
            run};
}

}  // namespace bitqueens::cli
