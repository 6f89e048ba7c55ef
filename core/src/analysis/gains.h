// What unblocking each block would add to the count.
#pragma once

#include <functional>

#include "analysis/heat.h"

namespace bitqueens {

using MapSource = std::function<std::optional<HeatFigures>(const Board&)>;

/// For each blocked square, the solutions that unblocking it alone would add; 0 elsewhere. It takes
/// one map from `mapOf` for each row with a block, and gives nothing once a map is missing.
std::optional<HeatFigures> gainsOf(const Board& board, const MapSource& mapOf);

/// The blocks that would add most. There are none if no block would add anything.
std::vector<Square> costliestBlocks(const Board& board, const HeatFigures& gains);

}  // namespace bitqueens
