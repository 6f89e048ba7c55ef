#include <benchmark/benchmark.h>

#include "grader/checker.h"

namespace bitqueens::bench {
namespace {

/// Compiles a right program and runs it on every board, by the wall clock.
void checkProgram(benchmark::State& state, const char* name) {
    const std::filesystem::path folder = BITQUEENS_TEST_DATA "/programs/timed";
    const std::vector<check::Program> programs{{folder / name, check::Language::Cpp}};
    for ([[maybe_unused]] const auto iteration : state) {
        bool right = false;
        check::checkPrograms(programs, {}, [&](const check::Report& report) {
            right = report.verdict() == check::Verdict::Right;
            state.counters["boards"] = report.tried;
        });
        if (right) continue;
        state.SkipWithError("the program was not found right");
        break;
    }
}

BENCHMARK_CAPTURE(checkProgram, iostream, "iostream.cpp")
    ->UseRealTime()
    ->Iterations(3)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(checkProgram, everyHeader, "every-header.cpp")
    ->UseRealTime()
    ->Iterations(3)
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace bitqueens::bench
