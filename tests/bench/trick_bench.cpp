#include <benchmark/benchmark.h>

#include "program/challenge.h"

namespace bitqueens::bench {
namespace {

/// What a keystroke does before its rows can be drawn.
void trickKeystroke(benchmark::State& state, const Trick& trick) {
    for ([[maybe_unused]] const auto iteration : state) {
        const std::shared_ptr<const Trace> trace = traceOf(trick);
        if (trick.goal) benchmark::DoNotOptimize(judgeAnswer(trace->tree, *trick.goal, trick.type));
        const std::unique_ptr<Execution> execution = executionOf(trace)->clone();
        execution->jumpTo(kEndOfTrick);
        benchmark::DoNotOptimize(execution->snapshot({}));
    }
}

/// A right answer of the most operators allowed, which has to be tried on 65,536 inputs.
Trick longestAnswer() {
    std::string code = "x";
    for (int i = 0; i < Goal::kMostOperators; ++i) code += " ^ y";
    return {.code = code, .goal = Goal{code, Goal::kMostOperators}};
}

BENCHMARK_CAPTURE(trickKeystroke, lowestBit, Trick{"x & -x"})->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(trickKeystroke, endlessLoop, Trick{"while (1) x = x * 3 + 1;"})
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(trickKeystroke, longestAnswer, longestAnswer())->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace bitqueens::bench
