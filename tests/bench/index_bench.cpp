#include <benchmark/benchmark.h>

#include <algorithm>
#include <limits>
#include <random>

#include "bench/cpu_time.h"
#include "program/execution.h"
#include "program/search_execution.h"

namespace bitqueens::bench {
namespace {

ExecutionIndex wholeIndex() {
    ExecutionIndex index{TaughtExecution(Board(13))};
    index.extend(std::numeric_limits<Count>::max());
    return index;
}

void buildIndex(benchmark::State& state) {
    for ([[maybe_unused]] const auto iteration : state) benchmark::DoNotOptimize(wholeIndex());
}
BENCHMARK(buildIndex)->Unit(benchmark::kMillisecond);

/// What a drag on the timeline does: find a call, then its totals.
void seek(benchmark::State& state) {
    const ExecutionIndex index = wholeIndex();
    std::mt19937_64 random(13);
    double slowest = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        const Count call = 1 + random() % index.known().ticks;
        std::optional<Tally> tally;
        slowest = std::max(slowest, cpuSeconds([&] {
                               const auto search = index.atTick(call);
                               if (search) tally = index.tallyAt(*search);
                           }));
        if (!tally || tally->ticks != call) {
            state.SkipWithError("a seek missed its call");
            break;
        }
    }
    state.counters["slowest_ms"] = slowest * 1000;
}
BENCHMARK(seek)->Iterations(10'000)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace bitqueens::bench
