#include <benchmark/benchmark.h>
#include <sys/resource.h>

#include "grader/checker.h"

namespace bitqueens::bench {
namespace {

check::Program timedProgram(const char* name) {
    const std::filesystem::path folder = BITQUEENS_TEST_DATA "/programs/timed";
    std::vector<check::Problem> problems;
    return check::findPrograms(std::vector{folder / name}, problems).at(0);
}

/// Compiles a right program and runs it on every board, by the wall clock.
void checkProgram(benchmark::State& state, const char* name) {
    const std::vector programs{timedProgram(name)};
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

/// Of this process, and of the compilers and programs that it has run.
double secondsWithChildren() {
    double seconds = 0;
    for (const auto who : {RUSAGE_SELF, RUSAGE_CHILDREN}) {
        rusage use{};
        getrusage(who, &use);
        for (const timeval time : {use.ru_utime, use.ru_stime}) {
            seconds += static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
        }
    }
    return seconds;
}

/// A class of 30 that all include <bits/stdc++.h>. The ratio, of processor time, is to marking them
/// in pairs, which are too few for that header to be precompiled.
void checkClass(benchmark::State& state) {
    constexpr int kStudents = 30;
    const auto secondsEach = [&](int students) {
        const check::Program program = timedProgram("every-header.cpp");
        const double start = secondsWithChildren();
        int right = 0;
        check::checkPrograms(std::vector(students, program), {}, [&](const check::Report& report) {
            right += report.verdict() == check::Verdict::Right ? 1 : 0;
        });
        if (right != students) state.SkipWithError("a program was not found right");
        return (secondsWithChildren() - start) / students;
    };
    const double inPairs = secondsEach(2);
    for ([[maybe_unused]] const auto iteration : state) {
        state.counters["ratio"] = secondsEach(kStudents) / inPairs;
    }
}

BENCHMARK(checkClass)->UseRealTime()->Iterations(1)->Unit(benchmark::kSecond);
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
