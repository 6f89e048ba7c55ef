#pragma once

#include <bitqueens/count.h>
#include <bitqueens/search.h>

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "analysis/estimate.h"
#include "board_io/board_file.h"
#include "generate/density.h"
#include "grader/settings.h"
#include "grader/test_set.h"
#include "io/table_writer.h"
#include "program/syntax_tree.h"

namespace bitqueens::cli {

/// One --block or --pin.
struct Edit {
    Square square;
    Cell cell = Cell::Blocked;
};

/// What the arguments ask for. A command reads only the options that it lists.
struct Request {
    std::vector<std::string> boards;
    std::vector<std::string> programs;
    /// The one that `trace` follows.
    std::filesystem::path tracedProgram;
    /// The code of a trick, and then its inputs.
    std::vector<std::string> trick;
    IntType trickType{8, false};
    std::vector<Edit> edits;
    ReadOptions reading;

    /// Empty for standard output.
    std::filesystem::path output;
    std::filesystem::path outDir;
    std::optional<Format> chosenFormat;

    CountOptions counting;
    DensityPlan density;
    EstimateOptions estimating;
    check::Settings checking;
    std::filesystem::path testsFolder;
    check::TestPlan testPlan;
    std::optional<BitOrder> bit0;
    int percentBlocked = 0;
    int boardsOfEachSize = 1;
    std::optional<Count> limit;
    std::optional<Part> part;
    std::optional<Seed> seed;
    bool summary = false;
    bool all = false;
    bool any = false;
    bool unique = false;
    bool estimate = false;
    bool grid = false;
    bool force = false;

    Rules rules(BitOrder usual) const { return {.bit0 = bit0.value_or(usual)}; }
    Format format() const { return chosenFormat.value_or(formatOf(output)); }
};

}  // namespace bitqueens::cli
