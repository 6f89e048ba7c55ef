// The counter inside one process: what it costs to start and to stop.
#include <bitqueens/count.h>

#include <benchmark/benchmark.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <future>
#include <thread>

namespace bitqueens::bench {
namespace {

void smallBoard(benchmark::State& state) {
    Board board(static_cast<int>(state.range(0)));
    board.set({0, 0}, Cell::Blocked);
    for ([[maybe_unused]] const auto iteration : state) {
        benchmark::DoNotOptimize(countSolutions(board));
    }
}
BENCHMARK(smallBoard)->Arg(8)->Arg(10)->Arg(11)->Arg(12)->Arg(13)->Unit(benchmark::kMicrosecond);

/// From setting the flag to having the answer, on every core.
void stopDelay(benchmark::State& state) {
    const Board board(static_cast<int>(state.range(0)));
    int milliseconds = 0;
    double slowest = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        std::atomic<bool> stop = false;
        auto count =
            std::async(std::launch::async, [&] { return countSolutions(board, {.stop = &stop}); });
        // The early ones come during the sample, the cut and the building of tables.
        std::this_thread::sleep_for(std::chrono::milliseconds(milliseconds));
        milliseconds = 2 * milliseconds + 1;
        const auto asked = std::chrono::steady_clock::now();
        stop = true;
        count.wait();
        const std::chrono::duration<double> delay = std::chrono::steady_clock::now() - asked;
        state.SetIterationTime(delay.count());
        slowest = std::max(slowest, delay.count());
    }
    state.counters["slowest_ms"] = slowest * 1000;
}
BENCHMARK(stopDelay)->Arg(20)->Arg(24)->Arg(64)->Iterations(10)->UseManualTime()->Unit(
    benchmark::kMillisecond);

}  // namespace
}  // namespace bitqueens::bench
