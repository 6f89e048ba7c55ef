#include "count_bench.h"

#include <benchmark/benchmark.h>
#include <bitqueens/count.h>

#include <atomic>
#include <chrono>
#include <future>
#include <thread>

#include "cpu_time.h"
#include "yardstick.h"

namespace bitqueens::bench {
namespace {

void countRatio(benchmark::State& state, const Board& board) {
    constexpr double kSteadySeconds = 0.5;
    if (board.size() > kMaxYardstickSize) {
        state.SkipWithError("the yardstick takes boards up to 32x32");
        return;
    }
    for ([[maybe_unused]] const auto iteration : state) {
        Count expected = 0;
        std::optional<Count> counted;
        const double yardstick =
            cpuSeconds([&] { expected = countWithYardstick(board); }, kSteadySeconds);
        const double ours =
            cpuSeconds([&] { counted = countSolutions(board, {.threads = 1}); }, kSteadySeconds);
        if (counted != expected) {
            state.SkipWithError("the counter and the yardstick disagree");
            break;
        }
        state.SetIterationTime(ours);
        state.counters["ratio"] = yardstick / ours;
        state.counters["yardstick_s"] = yardstick;
        state.SetLabel(std::to_string(expected) + " solutions");
    }
}

void smallBoard(benchmark::State& state) {
    Board board(8);
    board.set({0, 0}, Cell::Blocked);
    for ([[maybe_unused]] const auto iteration : state) {
        benchmark::DoNotOptimize(countSolutions(board));
    }
}
BENCHMARK(smallBoard)->Unit(benchmark::kMicrosecond);

void openBoardOnThreads(benchmark::State& state) {
    const CountOptions options{.threads = static_cast<int>(state.range(0))};
    for ([[maybe_unused]] const auto iteration : state) {
        benchmark::DoNotOptimize(countSolutions(Board(16), options));
    }
}
BENCHMARK(openBoardOnThreads)->Arg(1)->Arg(2)->UseRealTime()->Unit(benchmark::kMillisecond);

/// From setting the flag to having the answer, on every core.
void stopDelay(benchmark::State& state) {
    const Board board(static_cast<int>(state.range(0)));
    for ([[maybe_unused]] const auto iteration : state) {
        std::atomic<bool> stop = false;
        auto count =
            std::async(std::launch::async, [&] { return countSolutions(board, {.stop = &stop}); });
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
        const auto asked = std::chrono::steady_clock::now();
        stop = true;
        count.wait();
        const std::chrono::duration<double> delay = std::chrono::steady_clock::now() - asked;
        state.SetIterationTime(delay.count());
    }
}
BENCHMARK(stopDelay)->Arg(24)->Arg(64)->Iterations(10)->UseManualTime()->Unit(
    benchmark::kMillisecond);

}  // namespace

void registerCountRatio(const NamedBoard& named) {
    benchmark::RegisterBenchmark(("count/" + named.name).c_str(), countRatio, named.board)
        ->Iterations(1)
        ->UseManualTime()
        ->Unit(benchmark::kMillisecond);
}

}  // namespace bitqueens::bench
