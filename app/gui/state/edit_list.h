#pragma once

#include <QString>
#include <optional>
#include <vector>

#include "analysis/estimate.h"

namespace bitqueens {

/// The boards that the user has made since one was opened, each once, with their counts. Unlike the
/// undo stack, it loses nothing when they go back and try something else.
class EditList {
public:
    struct Entry {
        Board board;
        /// The board that it was first made from. The start has none.
        std::optional<Board> from;
        std::optional<Count> count;
        std::optional<Estimate> estimate;

        /// "Block row 1, column 4".
        QString name() const;
    };
    static constexpr std::size_t kMostEntries = 1000;

    const std::vector<Entry>& entries() const { return entries_; }
    /// It also names the board that was edited, unless that is the entry before.
    QString nameOf(std::size_t index) const;
    /// Null if it is not listed.
    const Entry* find(const Board& board) const;

    /// With no `before` the list starts again. A drag gives the same `before` at each square, and
    /// makes one entry.
    void noteEdit(const std::optional<Board>& before, const Board& after);
    void noteCount(const Board& board, std::optional<Count> count,
                   const std::optional<Estimate>& estimate);

private:
    std::vector<Entry> entries_;
    /// Whether the last entry came from the latest edit.
    bool justAdded_ = false;
};

}  // namespace bitqueens
