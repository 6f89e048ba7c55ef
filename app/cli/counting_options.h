#pragma once

#include <bitqueens/count.h>

#include "command.h"
#include "progress.h"

namespace bitqueens::cli {

/// The user's options, wired to Ctrl-C and, on a terminal, to `progress`, which must outlive them.
inline CountOptions countingOptions(const Input& input, const Job& job, ProgressLine& progress) {
    CountOptions options = job.request.counting;
    options.stop = &job.console.interrupt.requested;
    if (job.console.errIsTerminal) {
        options.onProgress = [&](double share) { progress.showShare(input.name, share); };
    }
    return options;
}

inline EstimateOptions samplingOptions(const Job& job) {
    EstimateOptions options = job.request.estimating;
    options.seed = job.request.seed.value_or(options.seed);
    options.stop = &job.console.interrupt.requested;
    return options;
}

}  // namespace bitqueens::cli
