// For each block of even placements, a table says which of them fit each run of odd queens. Those
// that fit a whole odd placement are then the AND of its runs' rows.
#include "count/halves/pairs.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <stdexcept>
#include <utility>

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "count/halves/pairs.cpp"
#include <hwy/foreach_target.h>
// It must follow foreach_target.h.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace bitqueens::counting::halves::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

// A block is one vector with AVX2. Narrower vectors go over it in several steps.
using WordTag = hn::CappedTag<std::uint64_t, kBlockWords>;
using ByteTag = hn::CappedTag<std::uint8_t, kBlockLanes>;
using Bytes = hn::Vec<ByteTag>;

static_assert(std::endian::native == std::endian::little, "a block is read as words and as bytes");

/// A row for each run, with a bit for each even placement that fits it.
class FitTable {
public:
    explicit FitTable(const Pairing& pairing) : odd_(pairing.odd) {
        std::vector<BlockBits>& table = pairing.space.table;
        if (table.size() < odd_.runs()) table.resize(odd_.runs());
        rows_ = table.data();
    }

    /// Returns the first word. A run's row is as many words on as its number.
    const std::uint64_t* fill(const Block& block) {
        const WordTag tag;
        auto* const table = reinterpret_cast<std::uint64_t*>(rows_);
        std::uint64_t* row = table + OddList::kEmptyRun;
        std::ranges::copy(block.present.words, row);
        for (const OddList::Single& single : odd_.singles) {
            row += kBlockWords;
            for (std::size_t i = 0; i < kBlockWords; i += hn::Lanes(tag)) {
                const auto attacked =
                    hn::Or(hn::LoadU(tag, &block.onDiagonal[single.diagonals[0]].words[i]),
                           hn::LoadU(tag, &block.onDiagonal[single.diagonals[1]].words[i]));
                hn::StoreU(hn::AndNot(attacked, hn::LoadU(tag, &block.present.words[i])), tag,
                           row + i);
            }
        }
        const std::span joins = odd_.joins;
        HWY_UNROLL(4)
        for (const OddList::Join join : joins) {
            row += kBlockWords;
            for (std::size_t i = 0; i < kBlockWords; i += hn::Lanes(tag)) {
                hn::StoreU(hn::And(hn::LoadU(tag, table + join.shorter + i),
                                   hn::LoadU(tag, table + join.single + i)),
                           tag, row + i);
            }
        }
        return table;
    }

private:
    const OddList& odd_;
    BlockBits* rows_;
};

/// Those in the lanes from `lane` on that fit the odd placement with these runs.
template <std::size_t kRuns>
HWY_INLINE Bytes fitting(const std::uint64_t* table, const OddList::RunNumber* runs,
                         std::size_t lane) {
    const auto rowOf = [&](std::size_t run) HWY_ATTR {
        return hn::LoadU(ByteTag(),
                         reinterpret_cast<const std::uint8_t*>(table + runs[run]) + lane);
    };
    const Bytes both = hn::And(rowOf(0), rowOf(1));
    return kRuns == 2 ? both : hn::And(both, rowOf(kRuns - 1));
}

// Counting the pairs.

/// Adds two bits to `sum` in every position, and returns the carries.
HWY_INLINE Bytes addCarrying(Bytes& sum, Bytes a, Bytes b) {
    const Bytes one = hn::Xor(a, b);
    const Bytes carry = hn::Or(hn::And(a, b), hn::And(sum, one));
    sum = hn::Xor(sum, one);
    return carry;
}

/// For the lanes from `lane` on, the pairs that they make with a padded group, or 255 if more.
/// Each bit's tally is kept in binary, with a vector for the ones and one for the twos. Counting a
/// vector's bits is slow, and is then needed only for the fours that carry out.
template <std::size_t kRuns>
HWY_INLINE Bytes pairsWithGroup(const std::uint64_t* table, const OddList::RunNumber* runs,
                                const OddList::RunNumber* end, std::size_t lane) {
    const ByteTag tag;
    Bytes ones = fitting<kRuns>(table, runs, lane);
    Bytes twos = addCarrying(ones, fitting<kRuns>(table, runs + kRuns, lane),
                             fitting<kRuns>(table, runs + 2 * kRuns, lane));
    Bytes total = hn::Zero(tag);
    for (runs += 3 * kRuns; runs != end; runs += 4 * kRuns) {
        const Bytes a = fitting<kRuns>(table, runs, lane);
        const Bytes b = fitting<kRuns>(table, runs + kRuns, lane);
        const Bytes c = fitting<kRuns>(table, runs + 2 * kRuns, lane);
        const Bytes d = fitting<kRuns>(table, runs + 3 * kRuns, lane);
        const Bytes some = addCarrying(ones, a, b);
        const Bytes more = addCarrying(ones, c, d);
        total = hn::SaturatedAdd(total, hn::PopulationCount(addCarrying(twos, some, more)));
    }
    total = hn::SaturatedAdd(hn::SaturatedAdd(total, total), hn::PopulationCount(twos));
    return hn::SaturatedAdd(hn::SaturatedAdd(total, total), hn::PopulationCount(ones));
}

using StripTag = hn::CappedTag<std::uint8_t, kStripLanes>;

/// A block's lanes for each row of cells, all 0.
std::span<Lanes> clearedLanes(const Pairing& pairing) {
    std::vector<Lanes>& lanes = pairing.space.lanesOfRows;
    lanes.resize(pairing.rowOfGroup.size());
    std::memset(lanes.data(), 0, lanes.size() * sizeof(Lanes));
    return lanes;
}

/// Whether a block's strip is the first of its lanes, or the block is past the end.
bool beginsLanes(const EvenList& even, std::size_t block, std::size_t strip) {
    const std::size_t at = block * kBlockStrips + strip;
    return block == 0 || block == even.blocks.size() ||
           even.firstLaneOfStrip[at] != even.firstLaneOfStrip[at - kBlockStrips];
}

/// Moves one strip of each row's sums to its cells, which begin at `column`.
HWY_INLINE void moveToCells(std::span<Lanes> sums, std::size_t strip, std::size_t width,
                            std::uint8_t* column) {
    const StripTag tag;
    for (std::size_t row = 0; row < sums.size(); ++row) {
        std::uint8_t* const from = &sums[row][strip * kStripLanes];
        std::uint8_t* const to = column + row * width;
        for (std::size_t i = 0; i < kStripLanes; i += hn::Lanes(tag)) {
            hn::StoreU(hn::SaturatedAdd(hn::LoadU(tag, to + i), hn::LoadU(tag, from + i)), tag,
                       to + i);
            hn::StoreU(hn::Zero(tag), tag, from + i);
        }
    }
}

/// Adds the pairs that a block makes with each odd group to the sums of its row.
template <std::size_t kRuns>
HWY_NOINLINE void addPairs(const std::uint64_t* table, const Pairing& pairing, Lanes* sums) {
    const ByteTag tag;
    const OddList::RunNumber* const runs = pairing.odd.placements.data();
    const OddList::RunNumber* end = runs;
    const std::uint32_t* start = pairing.odd.startOfGroup.data();
    for (const std::uint32_t row : pairing.rowOfGroup) {
        Lanes& ofGroup = sums[row];
        const OddList::RunNumber* const first = std::exchange(end, runs + *++start * kRuns);
        if (first == end) continue;
        for (std::size_t lane = 0; lane < kBlockLanes; lane += hn::Lanes(tag)) {
            const Bytes pairs = pairsWithGroup<kRuns>(table, first, end, lane);
            hn::StoreU(hn::SaturatedAdd(hn::LoadU(tag, &ofGroup[lane]), pairs), tag,
                       &ofGroup[lane]);
        }
    }
}

/// Returns whether any cell is full.
bool countInBlocks(const Pairing& pairing, Cells& cells) {
    const EvenList& even = pairing.even;
    FitTable fits(pairing);
    const std::span<Lanes> sums = clearedLanes(pairing);
    for (std::size_t block = 0; block < even.blocks.size(); ++block) {
        const auto add = pairing.odd.runsInEach == 2 ? addPairs<2> : addPairs<3>;
        add(fits.fill(even.blocks[block]), pairing, sums.data());
        for (std::size_t strip = 0; strip < kBlockStrips; ++strip) {
            if (!beginsLanes(even, block + 1, strip)) continue;
            moveToCells(sums, strip, cells.width,
                        &cells.bytes[even.firstLaneOfStrip[block * kBlockStrips + strip]]);
        }
    }
    const ByteTag tag;
    Bytes most = hn::Zero(tag);
    const std::size_t count = cells.bytes.size();
    HWY_UNROLL(4)
    for (std::size_t i = 0; i < count; i += hn::Lanes(tag)) {
        most = hn::Max(most, hn::LoadU(tag, &cells.bytes[i]));
    }
    return !hn::AllFalse(tag, hn::Eq(most, hn::Set(tag, PairCounts::kFull)));
}

// Multiplying the counts.

/// Deals four stretches of bytes, `apart` from each other, into one.
HWY_INLINE void interleave(const std::uint8_t* from, std::size_t apart, std::size_t length,
                           std::uint8_t* to) {
    const hn::CappedTag<std::uint8_t, kTileLanes> tag;
    for (std::size_t i = 0; i < length; i += hn::Lanes(tag)) {
        hn::StoreInterleaved4(hn::LoadU(tag, from + i), hn::LoadU(tag, from + apart + i),
                              hn::LoadU(tag, from + 2 * apart + i),
                              hn::LoadU(tag, from + 3 * apart + i), tag, to + 4 * i);
    }
}

// Interleaving 16 rows, four ways and four ways again, lays their columns end to end.
void transposeInTiles(const Cells& from, Cells& to) {
    constexpr std::size_t kQuarter = 4 * kTileLanes;
    const std::size_t width = from.width;
    const std::size_t height = to.width;
    std::array<std::uint8_t, kTileLanes * kTileLanes> quarters;
    std::array<std::uint8_t, kTileLanes * kTileLanes> columns;
    for (std::size_t row = 0; row < height; row += kTileLanes) {
        for (std::size_t column = 0; column < width; column += kTileLanes) {
            const std::uint8_t* const tile = &from.bytes[row * width + column];
            HWY_UNROLL(4)
            for (std::size_t i = 0; i < 4; ++i) {
                interleave(tile + i * width, 4 * width, kTileLanes, &quarters[i * kQuarter]);
            }
            interleave(quarters.data(), kQuarter, kQuarter, columns.data());
            std::uint8_t* const out = &to.bytes[column * height + row];
            HWY_UNROLL(16)
            for (std::size_t i = 0; i < kTileLanes; ++i) {
                std::memcpy(out + i * height, &columns[i * kTileLanes], kTileLanes);
            }
        }
    }
}

Count multiplyInLanes(const Cells& some, const Cells& others, const Cells& weights) {
    // So many products of under 2^21 cannot wrap a lane.
    constexpr std::size_t kAtOnce = 2048;
    const hn::CappedTag<std::uint32_t, kBlockLanes / 4> tag;
    const hn::Rebind<std::uint8_t, decltype(tag)> narrow;
    Count total = 0;
    for (std::size_t first = 0; first < some.bytes.size(); first += kAtOnce) {
        const std::size_t end = std::min(first + kAtOnce, some.bytes.size());
        auto sums = hn::Zero(tag);
        HWY_UNROLL(4)
        for (std::size_t i = first; i < end; i += hn::Lanes(tag)) {
            const auto of = [&](const Cells& cells) HWY_ATTR {
                return hn::PromoteTo(tag, hn::LoadU(narrow, cells.bytes.data() + i));
            };
            sums = hn::Add(sums, hn::Mul(hn::Mul(of(some), of(others)), of(weights)));
        }
        total += hn::GetLane(hn::SumOfLanes(tag, sums));
    }
    return total;
}

// Listing the pairs. Whether a word has a bit is past predicting, so nothing branches on it: one
// loop notes which words do, and the next runs over their places.

using Place = std::uint16_t;

/// For each byte, the places of its bits.
alignas(16) constexpr auto kPlacesInByte = [] {
    std::array<std::array<Place, 8>, 256> places{};
    for (std::size_t byte = 0; byte < places.size(); ++byte) {
        std::size_t count = 0;
        for (Place bit = 0; bit < 8; ++bit) {
            if (hasBit(byte, bit)) places[byte][count++] = bit;
        }
    }
    return places;
}();

/// Writes the places of the bits, and returns how many there are. `out` needs room for them all.
HWY_INLINE std::size_t listPlaces(std::span<const Mask> bits, Place* out) {
    const hn::CappedTag<Place, 8> tag;
    std::size_t count = 0;
    for (std::size_t word = 0; word < bits.size(); ++word) {
        Mask rest = bits[word];
        if (rest == 0) continue;
        auto first = hn::Set(tag, static_cast<Place>(word * 64));
        HWY_UNROLL(8)
        for (int byte = 0; byte < 8; ++byte, rest >>= 8) {
            for (std::size_t i = 0; i < 8; i += hn::Lanes(tag)) {
                const auto places = hn::LoadU(tag, kPlacesInByte[rest & 255].data() + i);
                hn::StoreU(hn::Add(places, first), tag, out + count + i);
            }
            count += hwy::PopCount(rest & 255);
            first = hn::Add(first, hn::Set(tag, 8));
        }
    }
    return count;
}

/// Turns rows of bits into pairs. Rows are queued, and then each round takes a bit from every word.
class PairQueue {
public:
    explicit PairQueue(const PairVisitor& visit) : visit_(visit) {}

    /// Room for the rows of up to `wanted` odd placements in turn, which the caller has to fill.
    /// `first` is the pair that the first bit stands for.
    HWY_INLINE std::span<std::uint8_t> add(Pair first, std::size_t wanted) {
        const std::size_t count = std::min(wanted, kRows);
        if (rows_ + count > kRows) makePairs();
        auto* const room = reinterpret_cast<std::uint8_t*>(&words_[rows_ * kBlockWords]);
        const WordTag tag;
        std::uint64_t* const ofRows = &rowOrigins_[rows_];
        const Mask step = Pair::firstOf(0, 1, 0).bits;
        auto origins =
            hn::Add(hn::Set(tag, first.bits), hn::ShiftLeft<Pair::kPlaceBits>(hn::Iota(tag, 0)));
        for (std::size_t i = 0; i < count; i += hn::Lanes(tag)) {
            hn::StoreU(origins, tag, ofRows + i);
            origins = hn::Add(origins, hn::Set(tag, step * hn::Lanes(tag)));
        }
        rows_ += count;
        return {room, count * kBlockLanes};
    }

    void finish() {
        makePairs();
        handOver();
    }

private:
    static constexpr std::size_t kRows = 256;
    static constexpr std::size_t kWords = kRows * kBlockWords;

    HWY_NOINLINE void makePairs() {
        std::size_t words = takeABitOfEach(rows_ * kBlockWords, [this](std::size_t word) {
            return rowOrigins_[word / kBlockWords] + word % kBlockWords * 64;
        });
        while (words > 0) {
            words = takeABitOfEach(words, [this](std::size_t word) { return wordOrigins_[word]; });
        }
        rows_ = 0;
    }

    /// The words that had a bit move to the front. Returns how many they are.
    template <class OriginOf>
    HWY_INLINE std::size_t takeABitOfEach(std::size_t words, OriginOf originOf) {
        const std::size_t live = listLiveWords(words);
        if (pairCount_ + live > pairs_.size()) handOver();
        Pair* const out = pairs_.data() + pairCount_;
        pairCount_ += live;
        HWY_UNROLL(2)
        for (std::size_t i = 0; i < live; ++i) {
            const std::uint64_t word = words_[live_[i]];
            const std::uint64_t origin = originOf(live_[i]);
            out[i] = {origin + hwy::Num0BitsBelowLS1Bit_Nonzero64(word)};
            words_[i] = word & (word - 1);
            wordOrigins_[i] = origin;
        }
        return live;
    }

    HWY_INLINE std::size_t listLiveWords(std::size_t words) {
        const WordTag tag;
        std::array<Mask, kWords / 64> live;
        std::size_t masks = 0;
        for (std::size_t first = 0; first < words; first += 64) {
            Mask empty = 0;
            HWY_UNROLL(16)
            for (std::size_t i = 0; i < 64; i += hn::Lanes(tag)) {
                std::array<std::uint8_t, 8> set{};  // Highway asks for eight bytes, and fills one.
                const auto some = hn::LoadU(tag, &words_[first + i]);
                hn::StoreMaskBits(tag, hn::Eq(some, hn::Zero(tag)), set.data());
                empty |= Mask{set[0]} << i;
            }
            live[masks++] = ~empty & lowBits(static_cast<int>(words - first));
        }
        return listPlaces(std::span(live).first(masks), live_.data());
    }

    void handOver() {
        if (pairCount_ > 0) visit_(std::span(pairs_).first(pairCount_));
        pairCount_ = 0;
    }

    const PairVisitor& visit_;
    std::size_t rows_ = 0;
    std::size_t pairCount_ = 0;
    alignas(kBlockLanes) std::array<std::uint64_t, kWords> words_{};
    // The rest is not initialised: that would cost a small board more than its pairs.
    /// The `Pair` that the first bit of each row, or of each word, stands for.
    std::array<std::uint64_t, kRows + kBlockWords> rowOrigins_;
    std::array<std::uint64_t, kWords> wordOrigins_;
    std::array<Place, kWords> live_;
    std::array<Pair, kMostPairsAtOnce> pairs_;
    static_assert(kWords <= kMostPairsAtOnce);
};

/// In one strip of each row's lanes, fills those where neither count is 0 and clears the rest.
HWY_INLINE void findLanesInUse(std::span<Lanes> inUse, std::size_t strip, std::size_t width,
                               const std::uint8_t* own, const std::uint8_t* other) {
    const StripTag tag;
    for (std::size_t row = 0; row < inUse.size(); ++row) {
        for (std::size_t i = 0; i < kStripLanes; i += hn::Lanes(tag)) {
            const auto least = hn::Min(hn::LoadU(tag, own + row * width + i),
                                       hn::LoadU(tag, other + row * width + i));
            hn::StoreU(hn::VecFromMask(tag, hn::Ne(least, hn::Zero(tag))), tag,
                       &inUse[row][strip * kStripLanes + i]);
        }
    }
}

HWY_INLINE bool isClear(const Lanes& lanes) {
    const ByteTag tag;
    Bytes any = hn::Zero(tag);
    for (std::size_t lane = 0; lane < kBlockLanes; lane += hn::Lanes(tag)) {
        any = hn::Or(any, hn::LoadU(tag, &lanes[lane]));
    }
    return hn::AllTrue(tag, hn::Eq(any, hn::Zero(tag)));
}

template <std::size_t kRuns>
HWY_INLINE void writeRows(const std::uint64_t* table, const OddList::RunNumber* runs,
                          const std::uint8_t* lanes, std::span<std::uint8_t> rows) {
    const ByteTag tag;
    const std::size_t count = rows.size() / kBlockLanes;
    for (std::size_t lane = 0; lane < kBlockLanes; lane += hn::Lanes(tag)) {
        const Bytes kept = hn::LoadU(tag, lanes + lane);
        HWY_UNROLL(4)
        for (std::size_t i = 0; i < count; ++i) {
            hn::StoreU(hn::And(fitting<kRuns>(table, runs + i * kRuns, lane), kept), tag,
                       &rows[i * kBlockLanes + lane]);
        }
    }
}

template <std::size_t kRuns>
void listWithRuns(const Pairing& pairing, const Cells& own, const Cells& other,
                  const PairVisitor& visit) {
    const OddList& odd = pairing.odd;
    FitTable fits(pairing);
    PairQueue queue(visit);
    const std::span<Lanes> inUse = clearedLanes(pairing);
    for (std::size_t block = 0; block < pairing.even.blocks.size(); ++block) {
        for (std::size_t strip = 0; strip < kBlockStrips; ++strip) {
            if (!beginsLanes(pairing.even, block, strip)) continue;
            const std::size_t lane = pairing.even.firstLaneOfStrip[block * kBlockStrips + strip];
            findLanesInUse(inUse, strip, own.width, &own.bytes[lane], &other.bytes[lane]);
        }
        const std::uint64_t* const table = fits.fill(pairing.even.blocks[block]);
        for (std::size_t group = 0; group < inUse.size(); ++group) {
            const Lanes& lanes = inUse[pairing.rowOfGroup[group]];
            if (isClear(lanes)) continue;
            const std::size_t row = pairing.rowOfGroup[group] * own.width;
            const std::size_t end = odd.startOfGroup[group + 1];
            for (std::size_t next = odd.startOfGroup[group]; next < end;) {
                const auto rows = queue.add(Pair::firstOf(block, next, row), end - next);
                writeRows<kRuns>(table, &odd.placements[next * kRuns], lanes.data(), rows);
                next += rows.size() / kBlockLanes;
            }
        }
    }
    queue.finish();
}

void listInBlocks(const Pairing& pairing, const Cells& own, const Cells& other,
                  const PairVisitor& visit) {
    (pairing.odd.runsInEach == 2 ? listWithRuns<2> : listWithRuns<3>)(pairing, own, other, visit);
}

}  // namespace
}  // namespace bitqueens::counting::halves::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace bitqueens::counting::halves {

namespace {

Count countOneByOne(const Pairing& pairing, std::size_t group, std::size_t lane) {
    const EvenList& even = pairing.even;
    const OddList& odd = pairing.odd;
    std::vector<Mask> diagonals;
    diagonals.reserve(odd.startOfGroup[group + 1] - odd.startOfGroup[group]);
    for (std::size_t i = odd.startOfGroup[group]; i < odd.startOfGroup[group + 1]; ++i) {
        if (odd.runsOf(i).front() == OddList::kPadding) continue;
        Mask& taken = diagonals.emplace_back();
        for (const OddList::RunNumber run : odd.runsOf(i)) taken |= odd.diagonalsOf(run);
    }
    Count pairs = 0;
    for (std::size_t bit = lane % kStripLanes * 8; bit < even.digits.size(); bit += kStripSize) {
        if (even.laneOf(bit) != lane) continue;
        const Block& block = even.blocks[bit / kBlockSize];
        const std::size_t word = bit % kBlockSize / 64;
        for (Mask rest : diagonals) {
            Mask fitting = block.present.words[word];
            for (; rest != 0; rest &= rest - 1)
                fitting &= ~block.onDiagonal[bitIndex(rest)].words[word];
            pairs += std::popcount(fitting >> bit % 64 & lowBits(8));
        }
    }
    return pairs;
}

}  // namespace

HWY_EXPORT(countInBlocks);
HWY_EXPORT(transposeInTiles);
HWY_EXPORT(multiplyInLanes);
HWY_EXPORT(listInBlocks);

void PairCounts::count(const Pairing& pairing) {
    std::memset(cells.bytes.data(), 0, cells.bytes.size());
    full.clear();
    if (!HWY_DYNAMIC_DISPATCH(countInBlocks)(pairing, cells)) return;
    for (std::size_t group = 0; group < pairing.rowOfGroup.size(); ++group) {
        const std::size_t row = pairing.rowOfGroup[group] * cells.width;
        for (std::size_t lane = 0; lane < cells.width; ++lane) {
            if (cells.bytes[row + lane] != kFull) continue;
            full[row + lane] = countOneByOne(pairing, group, lane);
        }
    }
}

Count PairCounts::at(std::size_t cell) const {
    return cells.bytes[cell] == kFull ? full.at(cell) : cells.bytes[cell];
}

void transpose(const Cells& from, Cells& to) {
    HWY_DYNAMIC_DISPATCH(transposeInTiles)(from, to);
}

Count sumOfProducts(const Cells& some, const Cells& others, const Cells& weights) {
    return HWY_DYNAMIC_DISPATCH(multiplyInLanes)(some, others, weights);
}

void listPairs(const Pairing& pairing, const Cells& own, const Cells& other,
               const PairVisitor& visit) {
    // No list of a board that fits comes near this.
    if (std::max<Count>(pairing.even.digits.size(), pairing.odd.startOfGroup.back()) >
        lowBits(Pair::kPlaceBits)) {
        throw std::length_error("too many placements to number");
    }
    HWY_DYNAMIC_DISPATCH(listInBlocks)(pairing, own, other, visit);
}

}  // namespace bitqueens::counting::halves
#endif
