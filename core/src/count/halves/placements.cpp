#include "count/halves/placements.h"

#include <algorithm>
#include <functional>
#include <numeric>
#include <utility>

namespace bitqueens::counting::halves {
namespace {

void putInBlock(std::vector<Block>& blocks, std::size_t index, Mask diagonals) {
    Block& block = blocks[index / kBlockSize];
    const std::size_t word = index % kBlockSize / 64;
    const Mask bit = Mask{1} << index % 64;
    block.present.words[word] |= bit;
    for (; diagonals != 0; diagonals &= diagonals - 1) {
        block.onDiagonal[bitIndex(diagonals)].words[word] |= bit;
    }
}

/// Adds the queen to each placement that has room for her, and returns the end of those. Nothing
/// branches on that: each is written, and kept by moving on past it.
Placement* extend(std::span<const Placement> placements, Placement queen, Placement* out) {
    const auto add = [&](Placement placement) {
        *out = {placement.lines | queen.lines, placement.digits | queen.digits};
        out += (placement.lines & queen.lines) == 0 ? 1 : 0;
    };
    std::size_t i = 0;
    // Loading four before any is stored spares the loads a wait for the stores' addresses.
    for (; i + 4 <= placements.size(); i += 4) {
        const Placement a = placements[i];
        const Placement b = placements[i + 1];
        const Placement c = placements[i + 2];
        const Placement d = placements[i + 3];
        add(a);
        add(b);
        add(c);
        add(d);
    }
    for (; i < placements.size(); ++i) add(placements[i]);
    return out;
}

/// The group of each placement, and the size of each group.
struct Grouping {
    Grouping(const LatticeRows& lattice, std::span<const Placement> placements)
        : groups(placements.size()), sizes(lattice.groups()) {
        std::ranges::transform(placements, groups.begin(), [&](const Placement& placement) {
            return static_cast<std::uint32_t>(lattice.groupOf(placement));
        });
        for (const std::uint32_t group : groups) ++sizes[group];
    }

    std::vector<std::uint32_t> groups;
    std::vector<std::uint32_t> sizes;
};

using RunNumber = OddList::RunNumber;

/// Adds the singles of every queen. Returns the number of each queen's first.
std::vector<RunNumber> addSingles(OddList& list, const LatticeRows& lattice) {
    std::vector<RunNumber> firsts(lattice.queens());
    for (int queen = 0; queen < lattice.queens(); ++queen) {
        firsts[queen] = static_cast<RunNumber>(list.runs() * kBlockWords);
        for (const Placement& choice : lattice.choicesOf(queen)) {
            const Mask diagonals = choice.diagonals();
            list.singles.push_back(
                {{static_cast<std::uint8_t>(bitIndex(diagonals)),
                  static_cast<std::uint8_t>(bitIndex(highestBit(diagonals)))},
                 static_cast<std::uint16_t>(lattice.squareOf(queen, choice.digits))});
        }
    }
    return firsts;
}

/// Adds every run of the queens from `first` to before `last`. Returns their numbers, by digits.
std::vector<RunNumber> addJoins(OddList& list, const LatticeRows& lattice,
                                std::span<const RunNumber> firstSingles, int first, int last) {
    std::vector<RunNumber> numbers(bitAt(4 * (last - first)));
    const auto grow = [&](const auto& self, int queen, Placement run, RunNumber number) -> void {
        if (queen == last) {
            numbers[run.digits >> 4 * first] = number;
            return;
        }
        const std::span<const Placement> choices = lattice.choicesOf(queen);
        for (std::size_t i = 0; i < choices.size(); ++i) {
            if ((run.lines & choices[i].lines) != 0) continue;
            const auto single = static_cast<RunNumber>(firstSingles[queen] + i * kBlockWords);
            const auto joined = static_cast<RunNumber>(list.runs() * kBlockWords);
            if (queen > first) list.joins.push_back({number, single});
            self(self, queen + 1, {run.lines | choices[i].lines, run.digits | choices[i].digits},
                 queen > first ? joined : single);
        }
    };
    grow(grow, first, {}, OddList::kEmptyRun);
    return numbers;
}

}  // namespace

LatticeRows::LatticeRows(const OpenSquares& open, const Cuts& cuts, Colour colour, Parity parity,
                         const LineSet& rows, const LineSet* evenRows)
    : size_(open.size()),
      columnParity_((colour + int{parity}) % 2),
      columns_(cuts.columns[columnParity_]),
      whiteColumns_(colour == White ? columns_.all : 0),
      groups_(evenRows != nullptr ? columns_.countUpTo(*evenRows) : columns_.sets.size()) {
    const int n = open.size();
    const Mask taken = colour == Black ? rows.black : rows.black ^ cuts.rows[parity].all;
    for (Mask rest = taken; rest != 0; rest &= rest - 1) {
        const int row = 2 * bitIndex(rest) + parity;
        std::vector<Placement>& choices = choices_.emplace_back();
        choices.reserve(linesOf(Even, n));
        for (int column = columnParity_; column < n; column += 2) {
            if (!open.isOpen({row, column})) continue;
            // One colour has every other diagonal.
            choices.push_back({bitAt((row + column) / 2) |
                                   bitAt(kDiagonals / 2 + (column - row + n - 1) / 2) |
                                   bitAt(kDiagonals + column / 2),
                               static_cast<Mask>(column / 2) << 4 * queens()});
        }
        rows_.push_back(row);
    }
}

std::span<Placement> LatticeRows::placements(PlacementSpace& space) const {
    auto& [before, after] = space;
    if (before.empty()) before.resize(1);
    before[0] = {};
    std::size_t count = 1;
    for (const std::vector<Placement>& choices : choices_) {
        std::size_t made = 0;
        for (const Placement choice : choices) {
            if (after.size() < made + count) after.resize(made + count);
            made =
                extend(std::span(before).first(count), choice, after.data() + made) - after.data();
        }
        before.swap(after);
        count = made;
    }
    if (groups_ == columns_.fullCount) return std::span(before).first(count);
    std::size_t kept = 0;
    for (const Placement placement : std::span(before).first(count)) {
        before[kept] = placement;
        kept += groupOf(placement) < groups_ ? 1 : 0;
    }
    return std::span(before).first(kept);
}

EvenList::EvenList(const LatticeRows& lattice, PlacementSpace& space)
    : lanes((lattice.groups() + kTileLanes - 1) / kTileLanes * kTileLanes),
      laneOfGroup(lattice.groups()) {
    const std::span<const Placement> listed = lattice.placements(space);
    const Grouping grouping(lattice, listed);
    const std::vector<std::uint32_t>& sizes = grouping.sizes;
    // Groups that share strips should be alike in size, since the largest says how many they need.
    std::vector<std::uint32_t> bySize(sizes.size());
    std::iota(bySize.begin(), bySize.end(), 0);
    std::ranges::sort(bySize, std::greater(), [&](std::uint32_t group) { return sizes[group]; });

    const auto stripsFrom = [&](std::size_t lane) { return (sizes[bySize[lane]] + 7) / 8; };
    std::size_t strips = 0;
    for (std::size_t lane = 0; lane < sizes.size(); lane += kStripLanes) strips += stripsFrom(lane);
    blocks.resize((strips + kBlockStrips - 1) / kBlockStrips);
    firstLaneOfStrip.resize(blocks.size() * kBlockStrips);
    digits.resize(blocks.size() * kBlockSize);

    // To the same bit of the next block, or from the last block to the next strip of the first.
    const auto below = [end = digits.size()](std::size_t bit) {
        return bit + kBlockSize < end ? bit + kBlockSize : bit % kBlockSize + kStripSize;
    };
    std::vector<std::size_t> next(sizes.size());
    std::size_t free = 0;
    for (std::uint32_t first = 0; first < sizes.size(); first += kStripLanes) {
        for (std::uint32_t lane = first; lane < std::min(first + kStripLanes, sizes.size());
             ++lane) {
            laneOfGroup[bySize[lane]] = lane;
            next[bySize[lane]] = free + std::size_t{lane - first} * 8;
        }
        for (std::size_t strip = 0; strip < stripsFrom(first); ++strip, free = below(free)) {
            firstLaneOfStrip[free / kStripSize] = first;
        }
    }
    for (std::size_t i = 0; i < listed.size(); ++i) {
        const std::size_t bit = next[grouping.groups[i]];
        next[grouping.groups[i]] = bit % 8 == 7 ? below(bit - 7) : bit + 1;
        digits[bit] = listed[i].digits;
        putInBlock(blocks, bit, listed[i].diagonals());
    }
}

// With more than three queens to a run, the table of step 3 would outgrow the first-level cache.
OddList::OddList(const LatticeRows& lattice, PlacementSpace& space)
    : runsInEach(lattice.queens() <= 6 ? 2 : 3) {
    const std::span<const Placement> listed = lattice.placements(space);
    Grouping grouping(lattice, listed);
    startOfGroup.reserve(lattice.groups() + 1);
    startOfGroup.push_back(0);
    for (const std::uint32_t size : grouping.sizes) {
        startOfGroup.push_back(startOfGroup.back() + (size == 0 ? 0 : size | 3));
    }
    placements.assign(startOfGroup.back() * runsInEach, kPadding);

    std::vector<std::uint32_t> next = startOfGroup;
    std::vector<std::uint32_t> places = std::move(grouping.groups);
    for (std::uint32_t& place : places) place = next[place]++;

    const std::vector<RunNumber> firstSingles = addSingles(*this, lattice);
    const int queens = lattice.queens();
    const auto parts = static_cast<int>(runsInEach);
    for (int part = 0; part < parts; ++part) {
        const int first = queens * part / parts;
        const std::vector<RunNumber> numbers =
            addJoins(*this, lattice, firstSingles, first, queens * (part + 1) / parts);
        for (std::size_t i = 0; i < listed.size(); ++i) {
            placements[places[i] * runsInEach + part] =
                numbers[listed[i].digits >> 4 * first & (numbers.size() - 1)];
        }
    }
}

Mask OddList::diagonalsOf(RunNumber run) const {
    if (run <= kEmptyRun) return 0;
    const std::size_t index = run / kBlockWords - kFirstSingle;
    if (index < singles.size()) {
        return bitAt(singles[index].diagonals[0]) | bitAt(singles[index].diagonals[1]);
    }
    const Join& join = joins[index - singles.size()];
    return diagonalsOf(join.shorter) | diagonalsOf(join.single);
}

std::size_t OddList::bytes() const {
    return joins.capacity() * sizeof(Join) + placements.capacity() * sizeof(RunNumber);
}

}  // namespace bitqueens::counting::halves
