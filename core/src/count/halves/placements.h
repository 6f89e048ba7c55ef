// Step 2. The squares of one colour make two lattices, one in the even rows and one in the odd. A
// placement puts queens on some rows of one lattice, none attacking another. Placements with the
// same columns make a group, which is numbered as those columns are in their `LineSets`.
//
// Step 3 tests one odd placement against 256 even ones at a time, so the two are laid out unalike.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "count/halves/cuts.h"
#include "count/halves/halves.h"

namespace bitqueens::counting::halves {

/// The most diagonals that one colour has, in both directions together.
inline constexpr int kDiagonals = 2 * kMaxHalvesSize;

struct Placement {
    Mask diagonals() const { return lines & lowBits(kDiagonals); }
    Mask columns() const { return lines >> kDiagonals; }

    /// A bit for each diagonal and column that is taken.
    Mask lines = 0;
    /// From the top queen down, a hexadecimal digit for her column in the lattice.
    Mask digits = 0;
};

/// Room to list placements in, which one thread uses again and again.
using PlacementSpace = std::array<std::vector<Placement>, 2>;

/// The rows of one lattice that a cut gives queens to.
class LatticeRows {
public:
    /// Of the groups, only those that may go with `evenRows` are listed, or all if it is null.
    LatticeRows(const OpenSquares& open, const Cuts& cuts, Colour colour, Parity parity,
                const LineSet& rows, const LineSet* evenRows = nullptr);

    int queens() const { return static_cast<int>(rows_.size()); }
    std::size_t groups() const { return groups_; }
    /// At least `groups()` if it is in none of them.
    std::size_t groupOf(const Placement& placement) const {
        return columns_.indexOf[placement.columns() ^ whiteColumns_];
    }
    /// Row times size plus column.
    int squareOf(int queen, Mask digits) const {
        return rows_[queen] * size_ + 2 * static_cast<int>(digits >> 4 * queen & 15) +
               columnParity_;
    }
    /// The placements of that queen alone.
    std::span<const Placement> choicesOf(int queen) const { return choices_[queen]; }

    /// They last until `space` is used again.
    std::span<Placement> placements(PlacementSpace& space) const;

private:
    int size_;
    int columnParity_;
    const LineSets& columns_;
    /// Turns the columns of a white placement into the black ones, by which sets are known.
    Mask whiteColumns_;
    std::size_t groups_;
    std::vector<int> rows_;
    std::vector<std::vector<Placement>> choices_;
};

inline constexpr std::size_t kBlockSize = 256;
inline constexpr std::size_t kBlockWords = kBlockSize / 64;
/// A lane is a byte of a block.
inline constexpr std::size_t kBlockLanes = kBlockSize / 8;

/// Cells are transposed in squares of this many lanes.
inline constexpr std::size_t kTileLanes = 16;
/// A strip is this many lanes of a block, which go to groups of about one size.
inline constexpr std::size_t kStripLanes = 8;
inline constexpr std::size_t kStripSize = 8 * kStripLanes;
inline constexpr std::size_t kBlockStrips = kBlockLanes / kStripLanes;

/// A bit for each placement of a block.
struct alignas(kBlockLanes) BlockBits {
    std::array<std::uint64_t, kBlockWords> words{};
};

/// 256 placements, bit-sliced: one operation on `onDiagonal[d]` asks all of them about diagonal d.
struct Block {
    BlockBits present;
    std::array<BlockBits, kDiagonals> onDiagonal;
};

/// The placements of a lattice in the even rows. Each group keeps to one lane, through as many
/// strips as it needs, so that the bits of a byte add up to a figure for one group.
struct EvenList {
    EvenList(const LatticeRows& lattice, PlacementSpace& space);

    /// For a bit of the blocks.
    std::size_t laneOf(std::size_t placement) const {
        return firstLaneOfStrip[placement / kStripSize] + placement % kStripSize / 8;
    }

    /// A multiple of `kTileLanes`.
    std::size_t lanes = 0;
    std::vector<std::uint32_t> laneOfGroup;
    std::vector<Block> blocks;
    /// The strips of the same lanes lie at one place in one block after another.
    std::vector<std::uint32_t> firstLaneOfStrip;
    /// The `Placement::digits` for each bit of each block.
    std::vector<Mask> digits;
};

/// The placements of a lattice in the odd rows, by group. Each is told as two or three runs of
/// queens. There are far fewer runs than placements, and a block is asked about each only once.
struct OddList {
    /// A run's number is its row in step 3's table times `kBlockWords`, which saves a shift there.
    using RunNumber = std::uint16_t;
    /// Nothing fits the first run, which is for padding. The second has no queens. Then come the
    /// `singles`, and then the `joins`.
    static constexpr RunNumber kPadding = 0;
    static constexpr RunNumber kEmptyRun = kBlockWords;
    static constexpr std::size_t kFirstSingle = 2;

    /// A run of one queen.
    struct Single {
        std::array<std::uint8_t, 2> diagonals;
        std::uint16_t square;
    };

    /// An earlier run and one more queen.
    struct Join {
        RunNumber shorter;
        RunNumber single;
    };

    OddList(const LatticeRows& lattice, PlacementSpace& space);

    std::span<const RunNumber> runsOf(std::size_t placement) const {
        return std::span(placements).subspan(placement * runsInEach, runsInEach);
    }
    std::size_t runs() const { return kFirstSingle + singles.size() + joins.size(); }
    Mask diagonalsOf(RunNumber run) const;
    std::size_t bytes() const;

    std::vector<Single> singles;
    std::vector<Join> joins;
    std::size_t runsInEach;
    /// A group is padded to 3, 7, 11... placements, as step 3 takes three and then four at a time.
    std::vector<RunNumber> placements;
    /// One more than there are groups.
    std::vector<std::uint32_t> startOfGroup;
};

}  // namespace bitqueens::counting::halves
