// What Explore waits for: the heat map, the classes and a page of the gallery.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <future>
#include <random>
#include <thread>

#include "analysis/heat_cache.h"
#include "analysis/solution_list.h"
#include "analysis/solve.h"
#include "bench/cpu_time.h"

namespace bitqueens::bench {
namespace {

constexpr double kLeastSeconds = 0.1;

Board seededBoard(std::int64_t size, std::int64_t percentBlocked) {
    std::mt19937_64 random(size);
    Board board(static_cast<int>(size));
    for (const Square square : board.squaresWith(Cell::Open)) {
        if (static_cast<int>(random() % 100) < percentBlocked) board.set(square, Cell::Blocked);
    }
    return board;
}

template <class Function>
double wallMilliseconds(const Function& function) {
    const auto start = std::chrono::steady_clock::now();
    function();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
        .count();
}

void once(benchmark::internal::Benchmark* benchmark) {
    benchmark->Iterations(1)->Unit(benchmark::kMillisecond);
}

/// The arguments are a size and the percentage that is blocked.
template <class Function>
void againstCount(benchmark::State& state, Method method, const Function& function) {
    const Board board = seededBoard(state.range(0), state.range(1));
    const CountOptions options{.method = method, .threads = 1};
    for ([[maybe_unused]] const auto iteration : state) {
        const double count = cpuSeconds([&] { countSolutions(board, options); }, kLeastSeconds);
        const double other = cpuSeconds([&] { function(board, options); }, kLeastSeconds);
        state.counters["cpu_ms"] = other * 1000;
        state.counters["times_the_count"] = other / count;
    }
}

void heatCost(benchmark::State& state, Method method) {
    againstCount(state, method, heatOf);
}
BENCHMARK_CAPTURE(heatCost, batch, Method::Batch)
    ->Args({13, 0})
    ->Args({15, 0})
    ->Args({14, 10})
    ->Args({17, 40})
    ->Apply(once);
BENCHMARK_CAPTURE(heatCost, halves, Method::Halves)->Args({16, 0})->Args({16, 10})->Apply(once);
BENCHMARK_CAPTURE(heatCost, tightest, Method::Tightest)
    ->Args({14, 0})
    ->Args({20, 55})
    ->Args({28, 70})
    ->Args({36, 78})
    ->Apply(once);

void uniqueCost(benchmark::State& state) {
    againstCount(state, Method::Auto, countUnique);
}
BENCHMARK(uniqueCost)->Args({14, 0})->Args({16, 0})->Apply(once);

double medianOf(std::vector<double> times) {
    std::ranges::sort(times);
    return times[times.size() / 2];
}

/// Blocks one square after another, and then undoes them all.
void heatAfterClick(benchmark::State& state) {
    constexpr int kClicks = 9;
    std::vector<Board> boards{seededBoard(state.range(0), 2)};
    std::mt19937_64 random(1);
    HeatCache maps;
    const auto timeOf = [&](const Board& board) {
        return wallMilliseconds([&] { maps.exact({{board}}); });
    };
    std::vector<double> clicks;
    std::vector<double> undos;
    for ([[maybe_unused]] const auto iteration : state) {
        const double fresh = timeOf(boards.back());
        for (int click = 0; click < kClicks; ++click) {
            Board next = boards.back();
            const std::vector<Square> open = next.squaresWith(Cell::Open);
            next.set(open[random() % open.size()], Cell::Blocked);
            clicks.push_back(timeOf(boards.emplace_back(next)));
        }
        for (boards.pop_back(); !boards.empty(); boards.pop_back())
            undos.push_back(timeOf(boards.back()));
        state.counters["fresh_ms"] = fresh;
        state.counters["click_share"] = medianOf(clicks) / fresh;
        state.counters["undo_share"] = medianOf(undos) / fresh;
    }
}
BENCHMARK(heatAfterClick)->DenseRange(15, 17)->Apply(once);

/// The root mean square error after a second, over the mean square's figure.
void sampledHeatError(benchmark::State& state) {
    const Board board = seededBoard(state.range(0), 10);
    const HeatFigures exact(heatOf(board).value());
    for ([[maybe_unused]] const auto iteration : state) {
        HeatFigures error = estimateHeat(board, {.seconds = 1});
        error.add(exact, -1);
        double squares = 0;
        for (const double figure : error.squares) squares += figure * figure;
        const double mean = exact.solutions / board.size();
        state.counters["error_percent"] = 100 * std::sqrt(squares) / board.size() / mean;
    }
}
BENCHMARK(sampledHeatError)->Arg(14)->Arg(16)->Apply(once);

/// Both checkerboards, and each quadrant blocked, at the sizes from 30 up.
void tooFewDiagonals(benchmark::State& state) {
    double slowest = 0;
    const auto decide = [&](int size, const auto& isBlocked) {
        Board board(size);
        for (const Square square : board.squaresWith(Cell::Open)) {
            if (isBlocked(square)) board.set(square, Cell::Blocked);
        }
        slowest = std::max(slowest, wallMilliseconds([&] { findSolution(board); }));
    };
    for ([[maybe_unused]] const auto iteration : state) {
        for (int n = 30; n <= kMaxSize; ++n) {
            for (const int colour : {0, 1})
                decide(n, [&](Square at) { return (at.row + at.column) % 2 == colour; });
            for (int quadrant = 0; quadrant < 4 && n % 2 == 0; ++quadrant) {
                decide(n, [&](Square at) {
                    return at.row / (n / 2) * 2 + at.column / (n / 2) == quadrant;
                });
            }
        }
    }
    state.counters["slowest_ms"] = slowest;
}
BENCHMARK(tooFewDiagonals)->Apply(once);

void heatStopDelay(benchmark::State& state) {
    const Board board(static_cast<int>(state.range(0)));
    double slowest = 0;
    double mostCpu = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        for (int milliseconds = 1; milliseconds < 200; milliseconds *= 2) {
            std::atomic<bool> stop = false;
            auto heat = std::async(std::launch::async, [&] { heatOf(board, {.stop = &stop}); });
            std::this_thread::sleep_for(std::chrono::milliseconds(milliseconds));
            const auto stopAndWait = [&] {
                stop = true;
                slowest = std::max(slowest, wallMilliseconds([&] { heat.wait(); }));
            };
            mostCpu = std::max(mostCpu, cpuSeconds(stopAndWait));
        }
    }
    state.counters["slowest_ms"] = slowest;
    state.counters["most_cpu_ms"] = mostCpu * 1000;
}
BENCHMARK(heatStopDelay)->Arg(20)->Arg(64)->Apply(once);

/// The first page, a jump to nine tenths of the list, the page after it, and a jump back.
void solutionPage(benchmark::State& state, bool grouped) {
    constexpr int kPage = 64;
    const Board board = seededBoard(state.range(0), state.range(1));
    const Count entries = (grouped ? countUnique(board) : countSolutions(board)).value_or(0);
    state.counters["entries"] = static_cast<double>(entries);
    for ([[maybe_unused]] const auto iteration : state) {
        SolutionList list(board, BitOrder::Right, grouped);
        const auto timeOf = [&](Count first) {
            return wallMilliseconds([&] { list.page(first, kPage); });
        };
        state.counters["first_ms"] = timeOf(0);
        state.counters["far_ms"] = timeOf(entries / 10 * 9);
        state.counters["next_ms"] = timeOf(entries / 10 * 9 + kPage);
        state.counters["back_ms"] = timeOf(entries / 3);
    }
}
BENCHMARK_CAPTURE(solutionPage, all, false)
    ->Args({15, 0})
    ->Args({16, 0})
    ->Args({16, 5})
    ->Args({28, 70})
    ->Apply(once);
BENCHMARK_CAPTURE(solutionPage, grouped, true)->Args({15, 0})->Apply(once);

}  // namespace
}  // namespace bitqueens::bench
