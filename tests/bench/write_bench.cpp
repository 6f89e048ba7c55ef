#include <benchmark/benchmark.h>
#include "execution.h"

#include <algorithm>

#include "comparison.h"
#include "cpu_time.h"
#include "presets.h"
#include "typed_execution.h"

namespace bitqueens::bench {
namespace {

/// Every text on the way to these, a key at a time: each hole of each preset.
std::vector<HoleTexts> keystrokes() {
    std::vector<HoleTexts> all;
    for (const Preset preset : kCommonMistakes) {
        const HoleTexts whole = textsOf(preset);
        for (const Hole hole : kHoles) {
            for (std::size_t length = 1; length <= whole[hole].size(); ++length)
                all.emplace_back(whole)[hole].resize(length);
        }
    }
    return all;
}

/// Each hole as long as it may be, with the same value.
HoleTexts padded(HoleTexts texts) {
    for (std::string& text : texts.values) {
        while (text.size() + 4 <= Expression::kLongest) text += "+n-n";
    }
    return texts;
}

/// The right program, one that is wrong in every hole, and one that goes wrong late.
std::vector<HoleTexts> longestPrograms() {
    HoleTexts late = textsOf(Preset::Right);
    late[Hole::Rd] = "(rd | p) >> 1 & 0x3FFFFFFF";
    return {padded(textsOf(Preset::Right)),
            padded({{"n", "k > n", "ld", "pos", "pos = pos", "row", "ld", "rd"}}), padded(late)};
}

/// All that a keystroke's job does before the verdict can be shown.
void judgeKeystroke(const HoleTexts& texts) {
    const auto parsed = SearchProgram::parse(texts);
    const auto* program = std::get_if<SearchProgram>(&parsed);
    if (program == nullptr) return;
    const Verdict verdict = judge(*program, Board(8));
    if (verdict.diagnosis) benchmark::DoNotOptimize(compare(*program, *verdict.diagnosis));
}

/// The part that holds up the window's own thread: it parses, and runs the first calls.
void showKeystroke(const HoleTexts& texts) {
    const auto parsed = SearchProgram::parse(texts);
    if (const auto* program = std::get_if<SearchProgram>(&parsed))
        benchmark::DoNotOptimize(runProgram(*program, Board(13), {}, nullptr, kFirstCalls));
}

void verdicts(benchmark::State& state, const std::vector<HoleTexts>& programs) {
    double slowest = 0;
    double slowestInWindow = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        for (const HoleTexts& texts : programs) {
            slowest = std::max(slowest, cpuSeconds([&] { judgeKeystroke(texts); }));
            slowestInWindow = std::max(slowestInWindow, cpuSeconds([&] { showKeystroke(texts); }));
        }
    }
    state.counters["window_ms"] = slowestInWindow * 1000;
    state.counters["keystrokes"] = static_cast<double>(programs.size());
    state.counters["slowest_ms"] = slowest * 1000;
}
BENCHMARK_CAPTURE(verdicts, typing, keystrokes())->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(verdicts, longest, longestPrograms())
    ->Iterations(1)
    ->Unit(benchmark::kMillisecond);

/// What playing flat out does.
void play(benchmark::State& state, const Execution& start) {
    for ([[maybe_unused]] const auto iteration : state) {
        Tally tally;
        start.clone()->walk(StepSize::Operator, [&](const StepInfo& at) {
            tally.add(at);
            return true;
        });
        benchmark::DoNotOptimize(tally);
    }
}
BENCHMARK_CAPTURE(play, taught, TaughtExecution(Board(11)))->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(play, typed, TypedExecution(runProgram(programOf(Preset::Right), Board(11))))
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace bitqueens::bench
