#pragma once

#include "bench/boards.h"

namespace bitqueens::bench {

/// Adds the benchmarks `count/...`, which time the shipped program as a whole process, on open
/// boards and on these.
void registerProcessBenchmarks(const std::vector<NamedBoard>& blockedBoards);

/// Adds `count/baseline/...`, which time it against `baseline`, another build of bitqueens-cli.
void registerBaselineBenchmarks(const std::string& baseline,
                                const std::vector<NamedBoard>& blockedBoards);

}  // namespace bitqueens::bench
