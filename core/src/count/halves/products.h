// Step 4. A cut's solutions are its black pairs times its white pairs. With the rows settled, each
// colour's pairs are a matrix over the even and the odd columns, and the two multiply cell by cell.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "count/halves/pairs.h"

namespace bitqueens::counting::halves {

/// By colour.
using OddLists = std::array<OddList, 2>;

/// Counts the solutions of the cuts with one set of even rows. It counts in thirds, of which all of
/// 22×22 has under 2^43, so no `Count` here can wrap.
class CutCounter {
public:
    CutCounter(const OpenSquares& open, const Cuts& cuts, const LineSet& evenRows,
               PlacementSpace& space);

    bool hasPlacements() const;

    /// The cuts with these odd rows. Unless `squares` is empty, it gains the heat of those rows.
    Count count(const LineSet& oddRows, const OddLists& odd, std::span<Count> squares);
    /// Once, after all the odd rows.
    void addHeatOfEvenRows(std::span<Count> squares) const;

private:
    /// Black's even placements take even columns, and its odd ones take odd columns. White's do the
    /// opposite, so each colour's cells are the transpose of the other's.
    struct Half {
        Half(LatticeRows rows, PlacementSpace& space);

        LatticeRows lattice;
        EvenList even;
        PairCounts pairs;
        /// In this colour's order of cells.
        Cells otherPairs, weights;
        /// The solutions that each even placement is in.
        std::vector<Count> heatOfEven;
    };

    Pairing pairingOf(Colour colour, const OddLists& odd);
    void weigh(const LineSet& oddRows);
    Count multiply();
    void addHeat(Colour colour, const OddLists& odd, std::span<Count> squares);

    const Cuts& cuts_;
    const LineSet& evenRows_;
    std::array<Half, 2> halves_;
    /// The odd rows for which the weights were last worked out.
    const LineSet* weighed_ = nullptr;
    PairingSpace space_;
    std::vector<Count> heatOfOdd_;
};

}  // namespace bitqueens::counting::halves
