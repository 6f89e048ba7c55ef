#include <benchmark/benchmark.h>

#include <algorithm>
#include <functional>
#include <limits>
#include <map>
#include <stdexcept>

#include "bench/count_process_bench.h"
#include "bench/process.h"

namespace bitqueens::bench {
namespace {

using Command = std::vector<std::string>;

/// The quickest of up to nine runs, as other programs only ever add time. Runs stop once they
/// have taken `seconds` together.
Timed bestRun(const Command& command, double seconds) {
    Timed best = timeProcess(command);
    double spent = best.wallSeconds;
    for (int runs = 1; runs < 9 && spent < seconds; ++runs) {
        const Timed next = timeProcess(command);
        best.cpuSeconds = std::min(best.cpuSeconds, next.cpuSeconds);
        best.wallSeconds = std::min(best.wallSeconds, next.wallSeconds);
        spent += next.wallSeconds;
    }
    return best;
}

/// A time is remembered, as that of open 16 is needed twice.
const Timed& timeYardstick(const Board& board) {
    static std::map<Command, Timed> known;
    Command command{BITQUEENS_YARDSTICK};
    for (int row = 0; row < board.size(); ++row) {
        command.push_back(std::to_string(lowBits(board.size()) & ~board.openColumns(row)));
    }
    if (!known.contains(command)) known[command] = bestRun(command, 0.5);
    return known[command];
}

/// Hands a board to the program as its users do, in a file.
class Counter {
public:
    explicit Counter(const Board& board) : file_(board) {}

    Timed time(const std::string& method, int threads = 1, double seconds = 0.5) const {
        return bestRun({BITQUEENS_CLI, "count", file_.path().string(), "--method", method,
                        "--threads", std::to_string(threads)},
                       seconds);
    }

private:
    TemporaryBoardFile file_;
};

void requireSameCount(const Timed& a, const Timed& b) {
    if (a.output != b.output) throw std::runtime_error("the counts differ");
}

Timed againstYardstick(benchmark::State& state, const Board& board, const Board& yardstickBoard) {
    const Timed& yardstick = timeYardstick(yardstickBoard);
    Timed ours = Counter(board).time("auto");
    if (board == yardstickBoard) requireSameCount(ours, yardstick);
    state.counters["ratio"] = yardstick.cpuSeconds / ours.cpuSeconds;
    state.counters["yardstick_s"] = yardstick.cpuSeconds;
    return ours;
}

Timed againstEachMethod(benchmark::State& state, const Board& board) {
    const Counter counter(board);
    Timed chosen = counter.time("auto");
    double best = std::numeric_limits<double>::infinity();
    for (const std::string method : {"batch", "halves", "tightest"}) {
        const Timed single = counter.time(method);
        requireSameCount(chosen, single);
        state.counters[method + "_ms"] = single.cpuSeconds * 1000;
        best = std::min(best, single.cpuSeconds);
    }
    state.counters["auto_over_best"] = chosen.cpuSeconds / best;
    return chosen;
}

Timed twoThreadsAgainstOne(benchmark::State& state, const Board& board, const std::string& method) {
    const Counter counter(board);
    Timed one = counter.time(method, 1, 2);
    const Timed two = counter.time(method, 2, 2);
    requireSameCount(one, two);
    state.counters["speedup"] = one.wallSeconds / two.wallSeconds;
    return one;
}

/// The row's time is that of the run which `measure` returns.
void add(const std::string& name, const std::function<Timed(benchmark::State&)>& measure) {
    const auto run = [measure](benchmark::State& state) {
        for ([[maybe_unused]] const auto iteration : state) {
            try {
                const Timed timed = measure(state);
                state.SetIterationTime(timed.cpuSeconds);
                state.SetLabel(timed.output.substr(0, timed.output.find('\n')) + " solutions");
            } catch (const std::runtime_error& error) {
                state.SkipWithError(error.what());
                break;
            }
        }
    };
    benchmark::RegisterBenchmark(("count/" + name).c_str(), run)
        ->Iterations(1)
        ->UseManualTime()
        ->Unit(benchmark::kMillisecond);
}

void addRatio(const std::string& name, const Board& board, const Board& yardstickBoard) {
    add("ratio/" + name,
        [=](benchmark::State& state) { return againstYardstick(state, board, yardstickBoard); });
}

void addMethods(const std::string& name, const Board& board) {
    add("methods/" + name,
        [=](benchmark::State& state) { return againstEachMethod(state, board); });
}

void addThreads(const std::string& method, int size) {
    add("threads/" + method + "-open" + std::to_string(size),
        [=](benchmark::State& state) { return twoThreadsAgainstOne(state, Board(size), method); });
}

}  // namespace

void registerProcessBenchmarks(const std::vector<NamedBoard>& blockedBoards) {
    addRatio("open16", Board(16), Board(16));
    addRatio("open17", Board(17), Board(17));
    addRatio("open18-against-open16", Board(18), Board(16));
    for (const auto& [name, board] : blockedBoards) addRatio(name, board, board);

    for (const int size : {8, 12, 14, 16}) addMethods("open" + std::to_string(size), Board(size));
    for (const auto& [name, board] : blockedBoards) addMethods(name, board);

    addThreads("auto", 18);
    addThreads("batch", 17);
    addThreads("tightest", 17);
}

}  // namespace bitqueens::bench
