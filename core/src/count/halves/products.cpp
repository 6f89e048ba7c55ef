#include "count/halves/products.h"

#include <algorithm>
#include <utility>

namespace bitqueens::counting::halves {
namespace {

/// Adds the solutions that each odd placement is in to the squares of its queens.
void addHeatOfOdd(const OddList& odd, std::span<const Count> ofPlacement,
                  std::span<Count> squares) {
    std::vector<Count> ofRun(odd.runs());
    const OddList::RunNumber* runs = odd.placements.data();
    const std::size_t runsInEach = odd.runsInEach;
    for (const Count solutions : ofPlacement) {
        ofRun[runs[0] / kBlockWords] += solutions;
        ofRun[runs[1] / kBlockWords] += solutions;
        if (runsInEach == 3) ofRun[runs[2] / kBlockWords] += solutions;
        runs += runsInEach;
    }
    // A join comes after its parts, so going backwards hands everything down to the singles.
    const std::size_t firstJoin = odd.runs() - odd.joins.size();
    for (std::size_t i = odd.joins.size(); i-- > 0;) {
        ofRun[odd.joins[i].shorter / kBlockWords] += ofRun[firstJoin + i];
        ofRun[odd.joins[i].single / kBlockWords] += ofRun[firstJoin + i];
    }
    for (std::size_t i = 0; i < odd.singles.size(); ++i) {
        squares[odd.singles[i].square] += ofRun[OddList::kFirstSingle + i];
    }
}

/// Adds the solutions that each pair is in, which go by its cell, to both of its placements.
template <class SolutionsIn>
PairVisitor heatAdder(const EvenList& even, Count* ofEven, Count* ofOdd, SolutionsIn solutionsIn) {
    return [=, &even](std::span<const Pair> pairs) {
        for (const Pair pair : pairs) {
            const Count solutions = solutionsIn(pair.row() + even.laneOf(pair.even()));
            ofEven[pair.even()] += solutions;
            ofOdd[pair.odd()] += solutions;
        }
    };
}

}  // namespace

CutCounter::Half::Half(LatticeRows rows, PlacementSpace& space)
    : lattice(std::move(rows)), even(lattice, space) {}

CutCounter::CutCounter(const OpenSquares& open, const Cuts& cuts, const LineSet& evenRows,
                       PlacementSpace& space)
    : cuts_(cuts),
      evenRows_(evenRows),
      halves_{Half({open, cuts, Black, Even, evenRows, &evenRows}, space),
              Half({open, cuts, White, Even, evenRows, &evenRows}, space)} {
    for (const Colour colour : {Black, White}) {
        Half& half = halves_[colour];
        half.pairs.cells = half.otherPairs = half.weights =
            Cells(halves_[1 - colour].even.lanes, half.even.lanes);
    }
}

bool CutCounter::hasPlacements() const {
    return !halves_[Black].even.blocks.empty() && !halves_[White].even.blocks.empty();
}

Count CutCounter::count(const LineSet& oddRows, const OddLists& odd, std::span<Count> squares) {
    if (odd[Black].placements.empty() || odd[White].placements.empty()) return 0;
    for (const Colour colour : {Black, White}) halves_[colour].pairs.count(pairingOf(colour, odd));
    weigh(oddRows);
    const Count solutions = multiply();
    if (solutions > 0 && !squares.empty()) {
        transpose(halves_[Black].pairs.cells, halves_[White].otherPairs);
        for (const Colour colour : {Black, White}) addHeat(colour, odd, squares);
    }
    return solutions;
}

void CutCounter::addHeatOfEvenRows(std::span<Count> squares) const {
    for (const Half& half : halves_) {
        for (std::size_t i = 0; i < half.heatOfEven.size(); ++i) {
            if (half.heatOfEven[i] == 0) continue;
            for (int queen = 0; queen < half.lattice.queens(); ++queen) {
                squares[half.lattice.squareOf(queen, half.even.digits[i])] += half.heatOfEven[i];
            }
        }
    }
}

// One colour's odd placements take the columns that the other's even ones leave, so the two have
// the same groups.
Pairing CutCounter::pairingOf(Colour colour, const OddLists& odd) {
    return {halves_[colour].even, odd[colour], halves_[1 - colour].even.laneOfGroup, space_};
}

void CutCounter::weigh(const LineSet& oddRows) {
    // Odd rows change the weights only by a tie.
    const auto ties = [this](const LineSet& rows) { return rows.rank == evenRows_.rank; };
    if (weighed_ != nullptr && !ties(*weighed_) && !ties(oddRows)) return;
    weighed_ = &oddRows;
    auto& [black, white] = halves_;
    const std::span evenColumns = std::span(cuts_.columns[Even].sets).first(black.lattice.groups());
    for (std::size_t odd = 0; odd < white.lattice.groups(); ++odd) {
        const auto weightWith = [&](const LineSet& columns) {
            return static_cast<std::uint8_t>(
                cuts_.weightOf(evenRows_, oddRows, columns, cuts_.columns[Odd].sets[odd]));
        };
        std::uint8_t* const row =
            &black.weights.bytes[white.even.laneOfGroup[odd] * black.even.lanes];
        std::fill_n(row, black.even.lanes, weightWith(evenColumns.front()));
        // Those that tie come last.
        for (std::size_t even = evenColumns.size(); even-- > 0 && ties(evenColumns[even]);) {
            row[black.even.laneOfGroup[even]] = weightWith(evenColumns[even]);
        }
    }
    transpose(black.weights, white.weights);
}

Count CutCounter::multiply() {
    auto& [black, white] = halves_;
    transpose(white.pairs.cells, black.otherPairs);
    Count total = sumOfProducts(black.pairs.cells, black.otherPairs, black.weights);
    // For true counts B and W whose bytes hold b and w, BW = bw + (B - b)W + (W - w)b.
    for (const auto& [cell, pairs] : black.pairs.full) {
        total += (pairs - PairCounts::kFull) * white.pairs.at(black.weights.across(cell)) *
                 black.weights.bytes[cell];
    }
    for (const auto& [cell, pairs] : white.pairs.full) {
        total += (pairs - PairCounts::kFull) * black.pairs.cells.bytes[white.weights.across(cell)] *
                 white.weights.bytes[cell];
    }
    return total;
}

// A pair is in as many solutions as the other colour has pairs in its cell.
void CutCounter::addHeat(Colour colour, const OddLists& odd, std::span<Count> squares) {
    Half& half = halves_[colour];
    const PairCounts& other = halves_[1 - colour].pairs;
    const Pairing pairing = pairingOf(colour, odd);
    half.heatOfEven.resize(half.even.digits.size());
    heatOfOdd_.assign(pairing.odd.startOfGroup[pairing.rowOfGroup.size()], 0);

    const std::uint8_t* const weights = half.weights.bytes.data();
    const auto quickly = [weights, bytes = half.otherPairs.bytes.data()](std::size_t cell) {
        return Count{weights[cell]} * bytes[cell];
    };
    const auto exactly = [&](std::size_t cell) {
        if (half.otherPairs.bytes[cell] != PairCounts::kFull) return quickly(cell);
        return weights[cell] * other.at(half.weights.across(cell));
    };
    listPairs(pairing, half.pairs.cells, half.otherPairs,
              other.full.empty()
                  ? heatAdder(half.even, half.heatOfEven.data(), heatOfOdd_.data(), quickly)
                  : heatAdder(half.even, half.heatOfEven.data(), heatOfOdd_.data(), exactly));
    addHeatOfOdd(pairing.odd, heatOfOdd_, squares);
}

}  // namespace bitqueens::counting::halves
