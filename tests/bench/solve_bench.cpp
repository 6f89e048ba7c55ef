#include <benchmark/benchmark.h>

#include <algorithm>
#include <cstdlib>
#include <random>

#include "../support/csplib.h"
#include "analysis/estimate.h"
#include "analysis/explain.h"
#include "analysis/solve.h"
#include "bench/cpu_time.h"

namespace bitqueens::bench {
namespace {

using Outcome = Solved::Outcome;

void report(benchmark::State& state, std::vector<double> seconds) {
    if (seconds.empty()) return state.SkipWithError("there are no such boards");
    std::ranges::sort(seconds);
    state.counters["median_ms"] = seconds[seconds.size() / 2] * 1000;
    state.counters["slowest_ms"] = seconds.back() * 1000;
}

void timeAnswer(benchmark::State& state, const Board& board, bool solvable,
                std::vector<double>& seconds) {
    Outcome outcome = Outcome::Stopped;
    seconds.push_back(cpuSeconds([&] { outcome = findSolution(board).outcome; }));
    if ((outcome == Outcome::Found) != solvable) state.SkipWithError("a wrong answer");
}

void solveCsplib(benchmark::State& state) {
    const char* folder = std::getenv("BITQUEENS_PUBLIC_DATA");
    if (folder == nullptr) return state.SkipWithError("BITQUEENS_PUBLIC_DATA is not set");
    const auto boards = test::csplibBoards(folder);
    std::vector<double> seconds;
    for ([[maybe_unused]] const auto iteration : state) {
        for (const test::CsplibBoard& each : boards) {
            if (each.board.size() == state.range())
                timeAnswer(state, each.board, each.solvable, seconds);
        }
    }
    report(state, seconds);
}
BENCHMARK(solveCsplib)
    ->Arg(28)
    ->Arg(48)
    ->Arg(50)
    ->Arg(56)
    ->Iterations(1)
    ->Unit(benchmark::kMillisecond);

void solveOpenBoards(benchmark::State& state) {
    std::vector<double> seconds;
    for ([[maybe_unused]] const auto iteration : state) {
        for (int n = 4; n <= kMaxSize; ++n) timeAnswer(state, Board(n), true, seconds);
    }
    report(state, seconds);
}
BENCHMARK(solveOpenBoards)->Iterations(1)->Unit(benchmark::kMillisecond);

void solveCrowdedRows(benchmark::State& state) {
    Board board(64);
    for (const Square square : board.squaresWith(Cell::Open)) {
        if (square.row < 33 && square.column < 32) board.set(square, Cell::Blocked);
    }
    for ([[maybe_unused]] const auto iteration : state) {
        if (findSolution(board).outcome != Outcome::None) state.SkipWithError("a wrong answer");
    }
}
BENCHMARK(solveCrowdedRows)->Unit(benchmark::kMicrosecond);

void estimateOpenBoard(benchmark::State& state) {
    Estimate estimate;
    for ([[maybe_unused]] const auto iteration : state) {
        estimate = estimateCount(Board(static_cast<int>(state.range())), {.samples = 100'000});
    }
    state.counters["interval_percent"] = 100 * (estimate.high / estimate.count - 1);
}
BENCHMARK(estimateOpenBoard)
    ->Arg(16)
    ->Arg(27)
    ->Arg(64)
    ->Iterations(1)
    ->Unit(benchmark::kMillisecond);

/// Blocks random squares until the last solution is gone, as someone who clicks would.
Board justUnsolvable(int size, std::mt19937_64& random) {
    Board board(size);
    for (Solved solved = findSolution(board); solved.outcome == Outcome::Found;) {
        const Square square{static_cast<int>(random() % size), static_cast<int>(random() % size)};
        board.set(square, Cell::Blocked);
        if (solved.queens[square.row] == square.column) solved = findSolution(board);
    }
    return board;
}

/// The obstacle and the rescues together.
void explain(benchmark::State& state) {
    std::mt19937_64 random(5);
    std::vector<double> seconds;
    for ([[maybe_unused]] const auto iteration : state) {
        const Board board = justUnsolvable(static_cast<int>(state.range()), random);
        seconds.push_back(cpuSeconds([&] {
            if (!obstacleOf(board) || !rescuesOf(board)) state.SkipWithError("no explanation");
        }));
    }
    report(state, seconds);
}
BENCHMARK(explain)->DenseRange(8, 20, 4)->Iterations(11)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace bitqueens::bench
