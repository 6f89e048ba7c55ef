#include <benchmark/benchmark.h>

#include <algorithm>
#include <functional>
#include <limits>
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

Timed timeYardstick(const Board& board) {
    Command command{BITQUEENS_YARDSTICK};
    for (int row = 0; row < board.size(); ++row) {
        command.push_back(std::to_string(lowBits(board.size()) & ~board.openColumns(row)));
    }
    return bestRun(command, 0.5);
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

Timed againstYardstick(benchmark::State& state, const Board& board) {
    const Timed yardstick = timeYardstick(board);
    Timed ours = Counter(board).time("auto");
    requireSameCount(ours, yardstick);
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

/// The two take turns, so that a busy spell of the machine falls on both.
Timed againstBaseline(benchmark::State& state, const std::string& baseline, const std::string& job,
                      const Board& board) {
    constexpr double kSeconds = 3;
    const TemporaryBoardFile file(board);
    const auto timeOf = [&](const std::string& program) {
        return timeProcess({program, job, file.path().string(), "--threads", "1"});
    };
    Timed theirs = timeOf(baseline);
    Timed ours = timeOf(BITQUEENS_CLI);
    requireSameCount(ours, theirs);
    for (int runs = 1; runs < 9 && runs * theirs.cpuSeconds < kSeconds; ++runs) {
        theirs.cpuSeconds = std::min(theirs.cpuSeconds, timeOf(baseline).cpuSeconds);
        ours.cpuSeconds = std::min(ours.cpuSeconds, timeOf(BITQUEENS_CLI).cpuSeconds);
    }
    state.counters["ratio"] = theirs.cpuSeconds / ours.cpuSeconds;
    state.counters["baseline_s"] = theirs.cpuSeconds;
    if (job != "count") ours.output.clear();
    return ours;
}

/// The row's time is that of the run which `measure` returns.
void add(const std::string& name, const std::function<Timed(benchmark::State&)>& measure) {
    const auto run = [measure](benchmark::State& state) {
        for ([[maybe_unused]] const auto iteration : state) {
            try {
                const Timed timed = measure(state);
                state.SetIterationTime(timed.cpuSeconds);
                if (timed.output.empty()) continue;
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

void addRatio(const std::string& name, const Board& board) {
    add("ratio/" + name, [=](benchmark::State& state) { return againstYardstick(state, board); });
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
    addRatio("open16", Board(16));
    addRatio("open17", Board(17));
    for (const auto& [name, board] : blockedBoards) addRatio(name, board);

    for (const int size : {8, 12, 14, 16}) addMethods("open" + std::to_string(size), Board(size));
    for (const auto& [name, board] : blockedBoards) addMethods(name, board);

    addThreads("auto", 18);
    addThreads("batch", 17);
    addThreads("tightest", 17);
}

void registerBaselineBenchmarks(const std::string& baseline,
                                const std::vector<NamedBoard>& blockedBoards) {
    const auto compare = [&](const std::string& job, const NamedBoard& named) {
        add("baseline/" + job + '/' + named.name, [=](benchmark::State& state) {
            return againstBaseline(state, baseline, job, named.board);
        });
    };
    const auto open = [](int size) {
        return NamedBoard{"open" + std::to_string(size), Board(size)};
    };
    const auto twoBlocks = [](int size) {
        NamedBoard named{"twoBlocks" + std::to_string(size), Board(size)};
        named.board.set({2, 5}, Cell::Blocked);
        named.board.set({9, 3}, Cell::Blocked);
        return named;
    };
    for (const int size : {8, 12, 14, 16, 17, 18, 19, 20}) compare("count", open(size));
    compare("count", twoBlocks(17));
    compare("count", randomBoard(18, 10));
    for (const NamedBoard& named : blockedBoards) compare("count", named);
    for (const NamedBoard& named : {twoBlocks(16), twoBlocks(17), open(18)}) compare("heat", named);
}

}  // namespace bitqueens::bench
