#include <benchmark/benchmark.h>

#include <algorithm>

#include "bench/cpu_time.h"
#include "program/comparison.h"
#include "program/execution.h"
#include "program/presets.h"
#include "program/typed_execution.h"

namespace bitqueens::bench {
namespace {

/// Every text on the way to these, a key at a time: each box of each preset.
std::vector<BoxTexts> keystrokes() {
    std::vector<BoxTexts> all;
    for (const Preset preset : kCommonMistakes) {
        const BoxTexts whole = textsOf(preset);
        for (const CodeBox box : kBoxes) {
            for (std::size_t length = 1; length <= whole[box].size(); ++length)
                all.emplace_back(whole)[box].resize(length);
        }
    }
    return all;
}

/// Each box as long as it may be, with the same value.
BoxTexts padded(BoxTexts texts) {
    for (std::string& text : texts.values) {
        while (text.size() + 4 <= kLongestBox) text += "+n-n";
    }
    return texts;
}

/// The right program, one that is wrong in every box, and one that goes wrong late.
std::vector<BoxTexts> longestPrograms() {
    BoxTexts late = textsOf(Preset::Right);
    late[CodeBox::Rd] = "(rd | p) >> 1 & 0x3FFFFFFF";
    return {padded(textsOf(Preset::Right)),
            padded({{"n", "k > n", "ld", "pos", "pos = pos", "row", "ld", "rd"}}), padded(late)};
}

/// All that a keystroke's job does before the verdict can be shown.
void judgeKeystroke(const BoxTexts& texts) {
    const auto parsed = SearchProgram::parse(texts);
    const auto* program = std::get_if<SearchProgram>(&parsed);
    if (program == nullptr) return;
    const Verdict verdict = judge(*program, Board(8));
    if (verdict.diagnosis) benchmark::DoNotOptimize(compare(*program, *verdict.diagnosis));
}

/// The part that holds up the window's own thread: it parses, and runs the first calls.
void showKeystroke(const BoxTexts& texts) {
    const auto parsed = SearchProgram::parse(texts);
    if (const auto* program = std::get_if<SearchProgram>(&parsed))
        benchmark::DoNotOptimize(runProgram(*program, Board(13), {}, nullptr, kFirstCalls));
}

void verdicts(benchmark::State& state, const std::vector<BoxTexts>& programs) {
    double slowest = 0;
    double slowestInWindow = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        for (const BoxTexts& texts : programs) {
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
