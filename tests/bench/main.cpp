#include <benchmark/benchmark.h>

#include <cstdlib>
#include <exception>
#include <iostream>

#include "bench/count_process_bench.h"

int main(int argc, char** argv) try {
    using namespace bitqueens::bench;
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
    const char* folder = std::getenv("BITQUEENS_BENCH_BOARDS");
    const bool ownBoards = folder != nullptr && *folder != '\0';
    const std::vector<NamedBoard> boards = ownBoards ? boardsIn(folder) : randomBoards();
    registerProcessBenchmarks(boards);
    const char* baseline = std::getenv("BITQUEENS_BENCH_BASELINE");
    if (baseline != nullptr && *baseline != '\0') registerBaselineBenchmarks(baseline, boards);
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
    return 0;
} catch (const std::exception& error) {
    std::cerr << "bitqueens-bench: " << error.what() << '\n';
    return 2;
}
