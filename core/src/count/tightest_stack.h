// The data of the tightest kernel, which is the same for every instruction set.
#pragma once

#include <array>
#include <cstddef>
#include <span>

#include "count/matching.h"
#include "count/packing.h"
#include "count/tightest_tree.h"

namespace bitqueens::counting {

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

}  // namespace bitqueens::counting
