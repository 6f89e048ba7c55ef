#include <bitqueens/making.h>

#include <cstdlib>
#include <stdexcept>
#include <string>

#include "making/refuter.h"
#include "making/shuffle.h"
#include "stop.h"

namespace bitqueens {
namespace {

using namespace making;

/// Rows looked at in the searches of one puzzle, at most. It is part of what a seed means.
constexpr Count kEffort = 100'000'000;

using Columns = std::vector<int>;

int diagonalAttacksOn(int row, const Columns& columns) {
    int attacks = 0;
    for (int other = 0; other < std::ssize(columns); ++other) {
        const bool inLine = std::abs(columns[other] - columns[row]) == std::abs(other - row);
        if (inLine && other != row) ++attacks;
    }
    return attacks;
}

bool swapIfBetter(int row, int other, Columns& columns) {
    const auto attacks = [&] {
        return diagonalAttacksOn(row, columns) + diagonalAttacksOn(other, columns);
    };
    const int before = attacks();
    std::swap(columns[row], columns[other]);
    if (attacks() < before) return true;
    std::swap(columns[row], columns[other]);
    return false;
}

/// Swaps rows while that lessens the attacks. Returns whether none is left.
bool untangle(Columns& columns) {
    const int size = static_cast<int>(columns.size());
    for (;;) {
        bool attacked = false;
        bool improved = false;
        for (int row = 0; row < size; ++row) {
            if (diagonalAttacksOn(row, columns) == 0) continue;
            attacked = true;
            for (int other = 0; other < size; ++other)
                improved |= swapIfBetter(row, other, columns);
        }
        if (!improved) return !attacked;
    }
}

Columns randomSolution(int size, Random& random) {
    for (;;) {
        Columns columns = shuffledNumbers(size, random);
        if (untangle(columns)) return columns;
    }
}

}  // namespace

std::optional<Board> makePuzzle(int size, Seed seed, const std::atomic<bool>* stop) {
    if (!hasPuzzles(size)) {
        throw std::invalid_argument("no board of size " + std::to_string(size) + " has a solution");
    }
    Board puzzle = inverted(Board(size));
    Random random(seed);
    const Columns answer = randomSolution(size, random);
    for (int row = 0; row < size; ++row) puzzle.set({row, answer[row]}, Cell::Open);

    // A second solution would have to use the square just opened, so only that needs ruling out.
    const Count callsEach = kEffort / static_cast<Count>(size * size * size);
    for (const int place : shuffledNumbers(size * size, random)) {
        if (stopRequested(stop)) return std::nullopt;
        const Square square{place / size, place % size};
        if (provesUnusable(puzzle, square, callsEach)) puzzle.set(square, Cell::Open);
    }
    return puzzle;
}

}  // namespace bitqueens
