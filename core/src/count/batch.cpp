// The search with a call in each vector lane. The recursion loses its time to mispredicted
// branches; here finished calls are packed away instead, and no branch depends on one call.
#include <algorithm>
#include <memory>
#include <utility>

#include <array>
#include <cstddef>
#include <cstdint>
#include "count/listers.h"
#include "count/packing.h"
#include "count/row_tree.h"

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "count/batch.cpp"
#include <hwy/foreach_target.h>
// It must follow foreach_target.h.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace bitqueens::counting::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

/// A mask of a board up to 32 wide.
using Lane = std::uint32_t;

/// The calls of one row that have squares left to try, one array to a mask. A search that
/// only counts has no planes of a `Trail`.
template <std::size_t kPlanes>
struct CallStack {
    /// A pass takes this many calls from the top, at most.
    static constexpr std::size_t kPass = 256;
    /// With this many a stack is worth a pass; with fewer it waits for more.
    static constexpr std::size_t kReady = kPass / 2;
    /// A waiting stack gains one pass of children, and a vector is written whole.
    static constexpr std::size_t kCapacity = kReady + kPass + kMostLanesOf<Lane>;

    /// Not initialised: that would cost a small board more than its count.
    std::array<Lane, kCapacity> row, ld, rd, pos;
    std::array<std::array<Lane, kCapacity>, kPlanes> trail;
    std::size_t size = 0;
};

using Tag = hn::CappedTag<Lane, kMostLanesOf<Lane>>;
using Vector = hn::Vec<Tag>;

/// The shuffle that brings to the front the lanes in which `pos` is not 0.
HWY_INLINE auto packingOfLive(Vector pos) {
    const Tag tag;
    std::array<std::uint8_t, 8> set{};  // Highway asks for eight bytes, and fills one.
    hn::StoreMaskBits(tag, hn::Ne(pos, hn::Zero(tag)), set.data());
    return hn::SetTableIndices(tag, kPackingsOf<Lane>[set[0]].data());
}

/// Writes the lanes in which `pos` is not 0 to `stack`, from `at` on, and returns the new end.
template <class Stack>
HWY_INLINE std::size_t pushLive(Stack& stack, std::size_t at, Vector row, Vector ld, Vector rd,
                                Vector pos) {
    const Tag tag;
    const auto live = hn::Ne(pos, hn::Zero(tag));
    const auto packing = packingOfLive(pos);
    hn::StoreU(hn::TableLookupLanes(row, packing), tag, &stack.row[at]);
    hn::StoreU(hn::TableLookupLanes(ld, packing), tag, &stack.ld[at]);
    hn::StoreU(hn::TableLookupLanes(rd, packing), tag, &stack.rd[at]);
    hn::StoreU(hn::TableLookupLanes(pos, packing), tag, &stack.pos[at]);
    return at + hn::CountTrue(tag, live);
}

/// Each call from `first` up places its next queen. Calls with squares left stay, and children
/// with a square to try go to `children`, whose row has the squares `open`.
template <class Stack>
HWY_NOINLINE void placeQueens(Stack& calls, std::size_t first, Stack& children, Lane open,
                              int depth) {
    const Tag tag;
    const Vector zero = hn::Zero(tag);
    const Vector openSquares = hn::Set(tag, open);
    const std::size_t end = calls.size;
    // The spare lanes of the last vector have nothing to try.
    hn::StoreU(zero, tag, &calls.pos[end]);

    std::size_t kept = first;
    std::size_t made = children.size;
    for (std::size_t i = first; i < end; i += hn::Lanes(tag)) {
        const Vector row = hn::LoadU(tag, &calls.row[i]);
        const Vector ld = hn::LoadU(tag, &calls.ld[i]);
        const Vector rd = hn::LoadU(tag, &calls.rd[i]);
        const Vector pos = hn::LoadU(tag, &calls.pos[i]);
        const Vector p = hn::And(pos, hn::Sub(zero, pos));

        const Vector nextRow = hn::Or(row, p);
        const Vector nextLd = hn::ShiftLeft<1>(hn::Or(ld, p));
        const Vector nextRd = hn::ShiftRight<1>(hn::Or(rd, p));
        const Vector free = hn::AndNot(hn::Or(nextRow, hn::Or(nextLd, nextRd)), openSquares);
        const Vector nextPos = hn::IfThenZeroElse(hn::Eq(p, zero), free);

        const auto childPacking = packingOfLive(nextPos);
        const auto keptPacking = packingOfLive(hn::Xor(pos, p));
        for (std::size_t k = 0; k < calls.trail.size(); ++k) {
            const Vector plane = hn::LoadU(tag, &calls.trail[k][i]);
            const Vector next = (depth >> k & 1) != 0 ? hn::Or(plane, p) : plane;
            hn::StoreU(hn::TableLookupLanes(next, childPacking), tag, &children.trail[k][made]);
            hn::StoreU(hn::TableLookupLanes(plane, keptPacking), tag, &calls.trail[k][kept]);
        }
        made = pushLive(children, made, nextRow, nextLd, nextRd, nextPos);
        kept = pushLive(calls, kept, row, ld, rd, hn::Xor(pos, p));
    }
    calls.size = kept;
    children.size = made;
}

/// With planes it visits each solution, and has to start from the top row.
template <std::size_t kPlanes>
class BatchSearch {
    using Stack = CallStack<kPlanes>;

public:
    BatchSearch(const OpenSquares& open, WorkMeter& meter, SolutionVisitor visit = {})
        : open_(open), meter_(meter), visit_(std::move(visit)), stacks_(new Stack[open.size()]) {}

    Count count(std::span<const RowNode> calls) {
        for (const RowNode& call : calls) {
            Stack& top = stacks_[call.depth];
            top.row[top.size] = static_cast<Lane>(call.row);
            top.ld[top.size] = static_cast<Lane>(call.ld);
            top.rd[top.size] = static_cast<Lane>(call.rd);
            top.pos[top.size] = static_cast<Lane>(call.pos);
            for (auto& plane : top.trail) plane[top.size] = 0;
            ++top.size;
            if (!drain(call.depth, Stack::kReady)) return 0;
        }
        for (int row = 0; row < open_.size(); ++row) {
            if (!drain(row, 1)) return 0;
        }
        return solutions_;
    }

private:
    /// Works until the row has under `limit` calls and those below are waiting. False if stopped.
    bool drain(int depth, std::size_t limit) {
        Stack& calls = stacks_[depth];
        if (depth + 1 == open_.size()) {
            // One column is left, so a call with a square to try is one solution.
            if constexpr (kPlanes > 0) visitAll(calls);
            solutions_ += calls.size;
            calls.size = 0;
            return true;
        }
        while (calls.size >= limit) {
            const std::size_t taken = std::min(calls.size, Stack::kPass);
            placeQueens(calls, calls.size - taken, stacks_[depth + 1],
                        static_cast<Lane>(open_.inRow(depth + 1)), depth);
            if (!meter_.carryOn(taken) || !drain(depth + 1, Stack::kReady)) return false;
        }
        return true;
    }

    void visitAll(const Stack& lastRow) const {
        std::array<Mask, kPlanes> planes;
        for (std::size_t i = 0; i < lastRow.size; ++i) {
            for (std::size_t k = 0; k < kPlanes; ++k) planes[k] = lastRow.trail[k][i];
            visitTrail(planes, open_.size(), open_.size() - 1, lastRow.pos[i], visit_);
        }
    }

    const OpenSquares& open_;
    WorkMeter& meter_;
    SolutionVisitor visit_;
    /// One for each row. A vector would zero them.
    std::unique_ptr<Stack[]> stacks_;
    Count solutions_ = 0;
};

Count countInLanes(const OpenSquares& open, std::span<const RowNode> calls, WorkMeter& meter) {
    return BatchSearch<0>(open, meter).count(calls);
}

void listInLanes(const OpenSquares& open, const SolutionVisitor& visit, WorkMeter& meter) {
    constexpr int kNarrow = kMaxBatchSize / 2;
    if (open.inRow(0) == 0) return;
    const std::array root{RowNode{{.pos = open.inRow(0)}}};
    if (open.size() <= kNarrow) {
        BatchSearch<planesFor(kNarrow)>(open, meter, visit).count(root);
    } else {
        BatchSearch<planesFor(kMaxBatchSize)>(open, meter, visit).count(root);
    }
}

}  // namespace
}  // namespace bitqueens::counting::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace bitqueens::counting {

HWY_EXPORT(countInLanes);
HWY_EXPORT(listInLanes);

Count countBatch(const OpenSquares& open, std::span<const RowNode> nodes, WorkMeter& meter) {
    return HWY_DYNAMIC_DISPATCH(countInLanes)(open, nodes, meter);
}

void listBatch(const OpenSquares& open, const SolutionVisitor& visit, WorkMeter& meter) {
    HWY_DYNAMIC_DISPATCH(listInLanes)(open, visit, meter);
}

}  // namespace bitqueens::counting
#endif
