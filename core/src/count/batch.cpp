// The search with a call in each vector lane. The recursion loses its time to mispredicted
// branches; here finished calls are packed away instead, and no branch depends on one call.
#include <algorithm>
#include <memory>

#include "count/batch_stack.h"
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
using Tag = hn::CappedTag<Lane, kMostLanesOf<Lane>>;
using Vector = hn::Vec<Tag>;

/// Writes the lanes in which `pos` is not 0 to `stack`, from `at` on, and returns the new end.
HWY_INLINE std::size_t pushLive(CallStack& stack, std::size_t at, Vector row, Vector ld, Vector rd,
                                Vector pos) {
    const Tag tag;
    const auto live = hn::Ne(pos, hn::Zero(tag));
    std::array<std::uint8_t, 8> set{};  // Highway asks for eight bytes, and fills one.
    hn::StoreMaskBits(tag, live, set.data());
    const auto packing = hn::SetTableIndices(tag, kPackingsOf<Lane>[set[0]].data());
    hn::StoreU(hn::TableLookupLanes(row, packing), tag, &stack.row[at]);
    hn::StoreU(hn::TableLookupLanes(ld, packing), tag, &stack.ld[at]);
    hn::StoreU(hn::TableLookupLanes(rd, packing), tag, &stack.rd[at]);
    hn::StoreU(hn::TableLookupLanes(pos, packing), tag, &stack.pos[at]);
    return at + hn::CountTrue(tag, live);
}

/// Each call from `first` up places its next queen. Calls with squares left stay, and children
/// with a square to try go to `children`, whose row has the squares `open`.
HWY_NOINLINE void placeQueens(CallStack& calls, std::size_t first, CallStack& children, Lane open) {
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

        made = pushLive(children, made, nextRow, nextLd, nextRd, nextPos);
        kept = pushLive(calls, kept, row, ld, rd, hn::Xor(pos, p));
    }
    calls.size = kept;
    children.size = made;
}

class BatchSearch {
public:
    BatchSearch(const OpenSquares& open, WorkMeter& meter)
        : open_(open), meter_(meter), stacks_(new CallStack[open.size()]) {}

    Count count(std::span<const RowNode> calls) {
        for (const RowNode& call : calls) {
            CallStack& top = stacks_[call.depth];
            top.row[top.size] = static_cast<Lane>(call.row);
            top.ld[top.size] = static_cast<Lane>(call.ld);
            top.rd[top.size] = static_cast<Lane>(call.rd);
            top.pos[top.size] = static_cast<Lane>(call.pos);
            ++top.size;
            if (!drain(call.depth, CallStack::kReady)) return 0;
        }
        for (int row = 0; row < open_.size(); ++row) {
            if (!drain(row, 1)) return 0;
        }
        return solutions_;
    }

private:
    /// Works until the row has under `limit` calls and those below are waiting. False if stopped.
    bool drain(int depth, std::size_t limit) {
        CallStack& calls = stacks_[depth];
        if (depth + 1 == open_.size()) {
            // One column is left, so a call with a square to try is one solution.
            solutions_ += calls.size;
            calls.size = 0;
            return true;
        }
        while (calls.size >= limit) {
            const std::size_t taken = std::min(calls.size, CallStack::kPass);
            placeQueens(calls, calls.size - taken, stacks_[depth + 1],
                        static_cast<Lane>(open_.inRow(depth + 1)));
            if (!meter_.carryOn(taken) || !drain(depth + 1, CallStack::kReady)) return false;
        }
        return true;
    }

    const OpenSquares& open_;
    WorkMeter& meter_;
    /// One for each row. A vector would zero them.
    std::unique_ptr<CallStack[]> stacks_;
    Count solutions_ = 0;
};

Count countInLanes(const OpenSquares& open, std::span<const RowNode> calls, WorkMeter& meter) {
    return BatchSearch(open, meter).count(calls);
}

}  // namespace
}  // namespace bitqueens::counting::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace bitqueens::counting {

HWY_EXPORT(countInLanes);

Count countBatch(const OpenSquares& open, std::span<const RowNode> calls, WorkMeter& meter) {
    return HWY_DYNAMIC_DISPATCH(countInLanes)(open, calls, meter);
}

}  // namespace bitqueens::counting
#endif
