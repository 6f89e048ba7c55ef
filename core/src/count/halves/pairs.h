// Step 3. An even and an odd placement of one colour have different rows and columns, so they make
// a pair if they share no diagonal. Nearly all of a count's time goes here.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <span>
#include <vector>

#include "count/halves/placements.h"

namespace bitqueens::counting::halves {

/// A byte for each choice of a cut's columns, row by row. Both sides are multiples of `kTileLanes`.
struct Cells {
    Cells() = default;
    Cells(std::size_t rows, std::size_t rowLength) : width(rowLength), bytes(rows * width) {}

    std::size_t height() const { return width == 0 ? 0 : bytes.size() / width; }
    /// The same cell's number in the transpose.
    std::size_t across(std::size_t cell) const { return cell % width * height() + cell / width; }

    std::size_t width = 0;
    std::vector<std::uint8_t> bytes;
};

/// `to` must have the shape of the transpose.
void transpose(const Cells& from, Cells& to);

/// The sum, over the cells, of the product of all three. A weight is at most 32.
Count sumOfProducts(const Cells& some, const Cells& others, const Cells& weights);

/// A byte for each lane of a block.
struct alignas(kBlockLanes) Lanes : std::array<std::uint8_t, kBlockLanes> {};

/// Room for the kernels to work in, which one thread uses again and again.
struct PairingSpace {
    std::vector<BlockBits> table;
    std::vector<Lanes> lanesOfRows;
};

/// The placements of one colour in the cuts that have the same rows. A cell's column is the lane of
/// an even group, and its row stands for an odd group.
struct Pairing {
    const EvenList& even;
    const OddList& odd;
    /// For as many odd groups as are wanted, which have the first rows between them.
    std::span<const std::uint32_t> rowOfGroup;
    PairingSpace& space;
};

/// The number of pairs in each cell.
struct PairCounts {
    /// A byte stops here. No board under 21×21 gets that far, and few cells of any.
    static constexpr std::uint8_t kFull = 255;

    /// `cells` must have its shape already.
    void count(const Pairing& pairing);
    Count at(std::size_t cell) const;

    Cells cells;
    /// The true numbers in the cells that are full.
    std::map<std::size_t, Count> full;
};

/// Where its placements are in their lists, and where its cell's row begins.
struct Pair {
    static constexpr int kPlaceBits = 22;

    /// That of the first placement of a block. Adding to `bits` moves on through the block.
    static Pair firstOf(std::size_t block, std::size_t odd, std::size_t row) {
        return {(Mask{row} << kPlaceBits | odd) << kPlaceBits | block * kBlockSize};
    }

    std::size_t even() const { return bits & lowBits(kPlaceBits); }
    std::size_t odd() const { return bits >> kPlaceBits & lowBits(kPlaceBits); }
    std::size_t row() const { return bits >> 2 * kPlaceBits; }

    Mask bits;
};

inline constexpr std::size_t kMostPairsAtOnce = 1024;
using PairVisitor = std::function<void(std::span<const Pair>)>;

/// For the heat map: visits the pairs, a batch at a time, in the cells where neither their own
/// count nor the other colour's is 0.
void listPairs(const Pairing& pairing, const Cells& own, const Cells& other,
               const PairVisitor& visit);

}  // namespace bitqueens::counting::halves
