// The tightest search with a node in each vector lane. As in batch.cpp, finished nodes are packed
// away, and no branch depends on one node.
#include <algorithm>
#include <memory>
#include <vector>

#include <array>
#include <cstddef>
#include <span>
#include "count/listers.h"
#include "count/matching.h"
#include "count/packing.h"
#include "count/tightest_tree.h"

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "count/tightest.cpp"
#include <hwy/foreach_target.h>
// It must follow foreach_target.h.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace bitqueens::counting::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

/// Nodes that have the same number of rows left, laid out so that a vector holds one row of each
/// of several nodes.
template <class Lane>
struct TightStack {
    /// A pass takes this many nodes from the top, at most.
    static constexpr std::size_t kPass = 128;
    /// With this many a stack is worth a pass; with fewer it waits for more.
    static constexpr std::size_t kReady = kPass / 2;
    /// A waiting stack gains one pass of children, and a vector is written whole.
    static constexpr std::size_t kCapacity = kReady + kPass + kMostLanesOf<Lane>;

    using Lanes = std::array<Lane, kCapacity>;

    struct Row {
        Lanes free, label;
    };

    std::span<Row> rows;
    /// The planes of each node's `Trail`. A search that only counts has none.
    std::span<Lanes> trail;
    std::size_t size = 0;

    void push(const TightNode& node) {
        for (std::size_t i = 0; i < rows.size(); ++i) {
            rows[i].free[size] = static_cast<Lane>(node.free[i]);
            rows[i].label[size] = node.labels[i];
        }
        for (Lanes& plane : trail) plane[size] = 0;
        ++size;
    }

    /// Drops nodes from the top for as long as their rows cannot all have a column. Those are rare
    /// on most boards, so this costs one matching a pass; where they are many, they come in runs.
    void dropUnmatchable() {
        std::array<Mask, kMaxSize> free;
        for (; size > 0; --size) {
            for (std::size_t i = 0; i < rows.size(); ++i) free[i] = rows[i].free[size - 1];
            if (eachRowGetsAColumn({free.data(), rows.size()})) return;
        }
    }
};

/// One step for a vector of nodes: those from `at` on, in their stack.
template <class Lane>
class Step {
    using Tag = hn::CappedTag<Lane, kMostLanesOf<Lane>>;
    using Vector = hn::Vec<Tag>;
    using Row = typename TightStack<Lane>::Row;
    using Lanes = typename TightStack<Lane>::Lanes;

public:
    /// Each node from `first` up places one queen. It stays, without that square, if the row has
    /// others. Its child goes to `children` unless a row or a column has no square left.
    static HWY_NOINLINE void placeQueens(TightStack<Lane>& nodes, std::size_t first,
                                         TightStack<Lane>& children) {
        const Tag tag;
        const std::span<Row> rows = nodes.rows;
        const std::span<Row> childRows = children.rows;
        const std::span<Lanes> trail = nodes.trail;
        const std::size_t end = nodes.size;
        // The spare lanes of the last vector have nothing to try.
        for (Row& row : rows) {
            store(hn::Zero(tag), row.free, end);
            store(hn::Zero(tag), row.label, end);
        }
        std::size_t kept = first;
        std::size_t made = children.size;
        for (std::size_t at = first; at < end; at += hn::Lanes(tag)) {
            Vector columns, label, pos;
            choose(rows, at, columns, label, pos);
            const Vector p = lowest(pos);
            const auto live =
                pushChildren(rows, at, hn::Xor(columns, p), label, p, childRows, made);
            for (std::size_t k = 0; k < trail.size(); ++k) {
                const Vector plane = load(trail[k], at);
                const auto rowHasBit = hn::TestBit(label, hn::Set(tag, Lane{1} << k));
                const Vector next = hn::Or(plane, hn::IfThenElseZero(rowHasBit, p));
                store(hn::TableLookupLanes(next, packingOf(live)), children.trail[k], made);
                store(hn::TableLookupLanes(plane, packingOf(hn::Ne(pos, p))), trail[k], kept);
            }
            made += hn::CountTrue(tag, live);
            kept += keepParents(rows, at, label, hn::Xor(pos, p), kept);
        }
        nodes.size = kept;
        children.size = made;
    }

private:
    static HWY_INLINE Vector load(const Lanes& lanes, std::size_t at) {
        return hn::LoadU(Tag(), &lanes[at]);
    }
    static HWY_INLINE void store(Vector vector, Lanes& lanes, std::size_t at) {
        hn::StoreU(vector, Tag(), &lanes[at]);
    }
    static HWY_INLINE Vector lowest(Vector bits) {
        return hn::And(bits, hn::Sub(hn::Zero(Tag()), bits));
    }
    static HWY_INLINE auto asSigned(Vector vector) {
        return hn::BitCast(hn::RebindToSigned<Tag>(), vector);
    }
    static HWY_INLINE auto rowNumber(Vector label) {
        return asSigned(hn::And(label, hn::Set(Tag(), Lane{lowBits(kRowNumberBits)})));
    }
    static HWY_INLINE auto packingOf(hn::Mask<Tag> kept) {
        std::array<std::uint8_t, 8> set{};  // Highway asks for eight bytes, and fills one.
        hn::StoreMaskBits(Tag(), kept, set.data());
        return hn::SetTableIndices(Tag(), kPackingsOf<Lane>[set[0]].data());
    }

    /// Picks the only square of a column if there is one, or else the row with fewest squares.
    static HWY_INLINE void choose(std::span<const Row> rows, std::size_t at, Vector& columns,
                                  Vector& label, Vector& pos) {
        const Tag tag;
        const Vector zero = hn::Zero(tag);
        Vector once = zero;
        Vector twice = zero;
        Vector least = hn::Set(tag, Lane{lowBits(2 * kLabelBits)});
        for (const Row& row : rows) {
            const Vector free = load(row.free, at);
            twice = hn::Or(twice, hn::And(once, free));
            once = hn::Or(once, free);
            const Vector squares = hn::ShiftLeft<kLabelBits>(hn::PopulationCount(free));
            least = hn::Min(least, hn::Or(squares, load(row.label, at)));
        }
        columns = once;

        const Vector forced = lowest(hn::AndNot(twice, once));
        const auto unforced = hn::Eq(forced, zero);
        // No row has the label of all ones.
        const Vector tightest = hn::IfThenElse(
            unforced, hn::And(least, hn::Set(tag, Lane{lowBits(kLabelBits)})), hn::Not(zero));
        label = hn::IfThenElseZero(unforced, tightest);
        pos = forced;
        for (const Row& row : rows) {
            const Vector free = load(row.free, at);
            const Vector own = load(row.label, at);
            pos = hn::Or(pos, hn::IfThenElseZero(hn::Eq(own, tightest), free));
            label = hn::Or(label, hn::IfThenZeroElse(hn::Eq(hn::And(free, forced), zero), own));
        }
    }

    /// The last row takes the place of the one that is filled. Returns the lanes that live.
    static HWY_INLINE hn::Mask<Tag> pushChildren(std::span<const Row> rows, std::size_t at,
                                                 Vector columnsLeft, Vector label, Vector p,
                                                 std::span<Row> childRows, std::size_t to) {
        const Tag tag;
        const Vector zero = hn::Zero(tag);
        const Vector lastFree = load(rows.back().free, at);
        const Vector lastLabel = load(rows.back().label, at);
        const auto queenRow = rowNumber(label);
        HWY_ALIGN Lane frees[kMaxSize][kMostLanesOf<Lane>];
        HWY_ALIGN Lane labels[kMaxSize][kMostLanesOf<Lane>];
        Vector columns = zero;
        auto emptyRow = hn::FirstN(tag, 0);
        for (std::size_t i = 0; i < childRows.size(); ++i) {
            const auto filled = hn::Eq(load(rows[i].label, at), label);
            const Vector own = hn::IfThenElse(filled, lastLabel, load(rows[i].label, at));
            const Vector before = hn::IfThenElse(filled, lastFree, load(rows[i].free, at));
            const Vector apart = hn::BitCast(tag, hn::Abs(hn::Sub(rowNumber(own), queenRow)));
            const Vector attacked = hn::Or(p, hn::Or(hn::Shl(p, apart), hn::Shr(p, apart)));
            const Vector free = hn::AndNot(attacked, before);
            columns = hn::Or(columns, free);
            emptyRow = hn::Or(emptyRow, hn::Eq(free, zero));
            hn::Store(free, tag, frees[i]);
            hn::Store(own, tag, labels[i]);
        }
        const auto live = hn::AndNot(emptyRow, hn::Eq(columns, columnsLeft));
        const auto packing = packingOf(live);
        for (std::size_t i = 0; i < childRows.size(); ++i) {
            store(hn::TableLookupLanes(hn::Load(tag, frees[i]), packing), childRows[i].free, to);
            store(hn::TableLookupLanes(hn::Load(tag, labels[i]), packing), childRows[i].label, to);
        }
        return live;
    }

    /// Leaves the chosen row the squares `rest`. Returns the number of nodes that have any.
    static HWY_INLINE std::size_t keepParents(std::span<Row> rows, std::size_t at, Vector label,
                                              Vector rest, std::size_t to) {
        const Tag tag;
        const auto live = hn::Ne(rest, hn::Zero(tag));
        const auto packing = packingOf(live);
        for (Row& row : rows) {
            const Vector own = load(row.label, at);
            const Vector free = hn::IfThenElse(hn::Eq(own, label), rest, load(row.free, at));
            store(hn::TableLookupLanes(free, packing), row.free, to);
            store(hn::TableLookupLanes(own, packing), row.label, to);
        }
        return hn::CountTrue(tag, live);
    }
};

template <class Lane>
class TightestSearch {
    using Stack = TightStack<Lane>;

public:
    TightestSearch(int size, WorkMeter& meter)
        : size_(size), meter_(meter), rows_(new typename Stack::Row[size * (size + 1) / 2]) {
        for (int left = 1; left <= size; ++left) {
            stacks_[left].rows = {&rows_[left * (left - 1) / 2], static_cast<std::size_t>(left)};
        }
    }

    void list(std::span<const TightNode> roots, const SolutionVisitor& visit) {
        const std::size_t planes = planesFor(size_);
        trails_.resize(planes * size_);
        for (int left = 1; left <= size_; ++left) {
            stacks_[left].trail = std::span(trails_).subspan((left - 1) * planes, planes);
        }
        visit_ = visit;
        count(roots);
    }

    Count count(std::span<const TightNode> nodes) {
        for (const TightNode& node : nodes) {
            stacks_[node.rowsLeft].push(node);
            if (!drain(node.rowsLeft, Stack::kReady)) return 0;
        }
        for (int left = size_; left >= 1; --left) {
            if (!drain(left, 1)) return 0;
        }
        return solutions_;
    }

private:
    /// With fewer rows, the search itself is as quick as a matching.
    static constexpr int kFewestRowsToMatch = 10;

    /// Works until the stack has under `limit` nodes and those below wait. False if stopped.
    bool drain(int rowsLeft, std::size_t limit) {
        Stack& nodes = stacks_[rowsLeft];
        if (rowsLeft == 1) {
            // One row and one column are left, and their square is free.
            if (visit_) visitAll(nodes);
            solutions_ += nodes.size;
            nodes.size = 0;
            return true;
        }
        while (nodes.size >= limit) {
            if (rowsLeft >= kFewestRowsToMatch) nodes.dropUnmatchable();
            const std::size_t taken = std::min(nodes.size, Stack::kPass);
            Step<Lane>::placeQueens(nodes, nodes.size - taken, stacks_[rowsLeft - 1]);
            if (!meter_.carryOn(taken * tightestWork(rowsLeft))) return false;
            if (!drain(rowsLeft - 1, Stack::kReady)) return false;
        }
        return true;
    }

    void visitAll(const Stack& nodes) const {
        const auto& last = nodes.rows.front();
        Trail planes;
        for (std::size_t i = 0; i < nodes.size; ++i) {
            for (std::size_t k = 0; k < nodes.trail.size(); ++k) planes[k] = nodes.trail[k][i];
            const auto row = static_cast<int>(last.label[i] & lowBits(kRowNumberBits));
            visitTrail({planes.data(), nodes.trail.size()}, size_, row, last.free[i], visit_);
        }
    }

    int size_;
    WorkMeter& meter_;
    /// The rows of all the stacks. A vector would zero them.
    std::unique_ptr<typename Stack::Row[]> rows_;
    /// By the number of rows left.
    std::array<Stack, kMaxSize + 1> stacks_;
    std::vector<typename Stack::Lanes> trails_;
    SolutionVisitor visit_;
    Count solutions_ = 0;
};

Count countTightestInLanes(int size, std::span<const TightNode> nodes, WorkMeter& meter) {
    if (size <= 32) return TightestSearch<std::uint32_t>(size, meter).count(nodes);
    return TightestSearch<std::uint64_t>(size, meter).count(nodes);
}

void listTightestInLanes(int size, std::span<const TightNode> roots, const SolutionVisitor& visit,
                         WorkMeter& meter) {
    if (size <= 32) {
        TightestSearch<std::uint32_t>(size, meter).list(roots, visit);
    } else {
        TightestSearch<std::uint64_t>(size, meter).list(roots, visit);
    }
}

}  // namespace
}  // namespace bitqueens::counting::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace bitqueens::counting {

HWY_EXPORT(countTightestInLanes);
HWY_EXPORT(listTightestInLanes);

Count countTightest(int size, std::span<const TightNode> nodes, WorkMeter& meter) {
    return HWY_DYNAMIC_DISPATCH(countTightestInLanes)(size, nodes, meter);
}

void listTightest(const OpenSquares& open, const SolutionVisitor& visit, WorkMeter& meter) {
    const std::vector<TightNode> roots = TightestTree({Piece{open}}).roots();
    HWY_DYNAMIC_DISPATCH(listTightestInLanes)(open.size(), roots, visit, meter);
}

}  // namespace bitqueens::counting
#endif
