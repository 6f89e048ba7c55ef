#include <bitqueens/estimate.h>

#include <iomanip>
#include <sstream>

#include "command.h"
#include "progress.h"
#include "results.h"
#include "shared_options.h"

namespace bitqueens::cli {
namespace {

constexpr const char* kEstimateExamples =
    R"(  bitqueens-cli estimate 27                      # in under a second
  bitqueens-cli estimate 27 --seconds 2          # a narrower interval
  bitqueens-cli estimate 16..20 --samples 1000 -o estimates.csv
)";

bool storeSeconds(std::string_view value, Request& request) {
    request.estimating.seconds = parseSeconds(value).value_or(0);
    return request.estimating.seconds > 0;
}

Option secondsOption() {
    return {"--seconds", "S", "Sample each board for S seconds (default 0.7)", storeSeconds,
            "a number above 0, such as 2.5"};
}

bool storeSamples(std::string_view value, Request& request) {
    request.estimating.samples = parsePositive(value).value_or(0);
    return request.estimating.samples != 0;
}

Option samplesOption() {
    return {.name = "--samples",
            .valueName = "K",
            .help = "Take K samples instead: the answer then repeats",
            .store = storeSamples,
            .expected = "a whole number from 1 up",
            .excludes = {"--seconds"}};
}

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

ExitStatus runEstimate(const Job& job) {
    return writeResults(
        job, {"estimate", "low", "high", "hits", "count_seconds"},
        [&](const Input& input, Results& results) { addEstimate(input, results, job); });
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
