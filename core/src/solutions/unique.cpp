// Burnside's lemma: the number of classes is the mean, over the symmetries, of the solutions that
// each leaves as they are. For the identity that is the count; the others are far smaller searches.
#include <bitqueens/solution_list.h>

#include <stdexcept>

#include "count/branching.h"
#include "count/checked.h"
#include "count/matching.h"
#include "count/monitor.h"

namespace bitqueens {
namespace {

using namespace counting;

/// `open` is kept by the symmetry, and stays so, since each queen is placed with all her images.
Count countKeptBy(Symmetry symmetry, const OpenSquares& open, WorkMeter& meter) {
    constexpr int kFewestChoicesToMatch = 5;
    const std::optional<int> row = tightestUndecidedRow(open);
    if (!row) return 1;
    const Mask choices = open.inRow(*row);
    if (std::popcount(choices) >= kFewestChoicesToMatch && !eachRowGetsAColumn(open.rows())) {
        return 0;
    }
    Count total = 0;
    for (Mask rest = choices; rest != 0 && meter.carryOn(open.size()); rest &= rest - 1) {
        const Square queen{*row, bitIndex(rest)};
        OpenSquares child = open;
        for (Square image = imageOf(queen, symmetry, open.size()); image != queen;
             image = imageOf(image, symmetry, open.size())) {
            child.place(image);
        }
        if (const auto next = withQueen(child, queen)) total += countKeptBy(symmetry, *next, meter);
    }
    return total;
}

}  // namespace

std::optional<Count> countUnique(const Board& board, const CountOptions& options) {
    if (options.part.of != 1) throw std::invalid_argument("classes cannot be counted in parts");
    const std::optional<Count> solutions = countSolutions(board, options);
    if (solutions.value_or(0) <= 1) return solutions;

    const OpenSquares open(board);
    const CountOptions quiet{.stop = options.stop};
    Monitor monitor(quiet, 1, 0);
    WorkMeter meter(monitor);
    const std::vector<Symmetry> symmetries = symmetriesOf(board);
    Count kept = solutions.value_or(0);
    for (const Symmetry symmetry : std::span(symmetries).subspan(1)) {
        kept = checkedSum(kept, countKeptBy(symmetry, open, meter));
    }
    if (monitor.abandoned()) return std::nullopt;
    return kept / symmetries.size();
}

}  // namespace bitqueens
