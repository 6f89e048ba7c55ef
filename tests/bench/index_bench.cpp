#include <benchmark/benchmark.h>
#include <bitqueens/search_index.h>

#include <algorithm>
#include <limits>
#include <random>

#include "cpu_time.h"

namespace bitqueens::bench {
namespace {

SearchIndex wholeIndex() {
    SearchIndex index{Search(Board(13))};
    index.extend(std::numeric_limits<Count>::max());
    return index;
}

void buildIndex(benchmark::State& state) {
    for ([[maybe_unused]] const auto iteration : state) benchmark::DoNotOptimize(wholeIndex());
}
BENCHMARK(buildIndex)->Unit(benchmark::kMillisecond);

/// What a drag on the timeline does: find a call, then its totals.
void seek(benchmark::State& state) {
    const SearchIndex index = wholeIndex();
    std::mt19937_64 random(13);
    double slowest = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        const Count call = 1 + random() % index.known().calls;
        std::optional<Tally> tally;
        slowest = std::max(slowest, cpuSeconds([&] {
                               const std::optional<Search> search = index.atCall(call);
                               if (search) tally = index.tallyAt(*search);
                           }));
        if (!tally || tally->calls != call) {
            state.SkipWithError("a seek missed its call");
            break;
        }
    }
    state.counters["slowest_ms"] = slowest * 1000;
}
BENCHMARK(seek)->Iterations(10'000)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace bitqueens::bench
