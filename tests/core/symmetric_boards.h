#pragma once

#include <utility>
#include <vector>

#include "core/count/count_boards.h"

namespace bitqueens::test {

/// Two symmetries that generate each group but the full one.
inline std::vector<std::pair<Symmetry, Symmetry>> groupGenerators() {
    using enum Symmetry;
    return {{Identity, Identity},        {Identity, QuarterTurn},
            {Identity, HalfTurn},        {Identity, MirrorLeftRight},
            {Identity, MirrorTopBottom}, {Identity, Transpose},
            {Identity, AntiTranspose},   {MirrorLeftRight, MirrorTopBottom},
            {Transpose, AntiTranspose}};
}

/// For each size up to `largest`: the open board, one with its middle pinned, and a seeded one
/// for each of the other nine groups of symmetries.
inline std::vector<Board> boardsOfEveryGroup(int largest) {
    Random random(5);
    std::vector<Board> boards;
    for (int n = 1; n <= largest; ++n) {
        boards.emplace_back(n);
        boards.emplace_back(n).set({n / 2, n / 2}, Cell::Pinned);
        for (const auto& [first, second] : groupGenerators()) {
            boards.push_back(
                symmetricUnder(second, symmetricUnder(first, blockedBoard(random, n, 12))));
        }
    }
    return boards;
}

}  // namespace bitqueens::test
