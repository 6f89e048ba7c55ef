#pragma once

#include <bitqueens/bits.h>

#include <array>
#include <functional>
#include <span>

#include "count/open_squares.h"
#include "count/tasks.h"

namespace bitqueens::counting {

/// Is given one bit for each row: its queen.
using SolutionVisitor = std::function<void(std::span<const Mask> queens)>;

/// The queens that led to a node, in few enough masks to travel with it in a vector lane: plane k
/// holds the columns of the queens whose row number has bit k.
using Trail = std::array<Mask, std::bit_width(unsigned{kMaxSize - 1})>;

constexpr std::size_t planesFor(int size) {
    return std::bit_width(static_cast<unsigned>(size - 1));
}

/// Visits the solution that one more queen completes.
inline void visitTrail(std::span<const Mask> planes, int size, int lastRow, Mask lastQueen,
                       const SolutionVisitor& visit) {
    // Each plane splits every set of columns in two, until one column is left for each row.
    std::array<Mask, kMaxSize> queens;
    queens[0] = lowBits(size) & ~lastQueen;
    for (std::size_t k = 0, sets = 1; k < planes.size(); ++k, sets *= 2) {
        for (std::size_t i = 0; i < sets; ++i) {
            queens[sets + i] = queens[i] & planes[k];
            queens[i] &= ~planes[k];
        }
    }
    queens[lastRow] = lastQueen;
    visit(std::span(queens).first(size));
}

// The searches of the counter, made to hand over each solution that they find.

/// Visits every solution, in no set order, or fewer once the meter has refused it.
using Lister = void (*)(const OpenSquares& open, const SolutionVisitor& visit, WorkMeter& meter);

void listPlain(const OpenSquares& open, const SolutionVisitor& visit, WorkMeter& meter);
/// For boards up to `kMaxBatchSize`.
void listBatch(const OpenSquares& open, const SolutionVisitor& visit, WorkMeter& meter);
void listTightest(const OpenSquares& open, const SolutionVisitor& visit, WorkMeter& meter);

}  // namespace bitqueens::counting
