#include "gui/state/edit_list.h"

#include <algorithm>
#include <iterator>

#include "gui/common/text.h"

namespace bitqueens {

QString EditList::Entry::name() const {
    if (!from) return Tr::tr("Start");
    if (from->size() != board.size()) return Tr::tr("Size %1").arg(board.size());
    std::vector<Square> changed;
    for (const Cell cell : {Cell::Open, Cell::Blocked, Cell::Pinned}) {
        std::ranges::copy_if(board.squaresWith(cell), std::back_inserter(changed),
                             [&](Square square) { return from->at(square) != cell; });
    }
    if (changed.size() != 1) return Tr::tr("Change %1 squares").arg(changed.size());
    const Square square = changed.front();
    QString words = from->at(square) == Cell::Pinned ? Tr::tr("Unpin row %1, column %2")
                                                     : Tr::tr("Unblock row %1, column %2");
    if (board.at(square) == Cell::Blocked) words = Tr::tr("Block row %1, column %2");
    if (board.at(square) == Cell::Pinned) words = Tr::tr("Pin row %1, column %2");
    return words.arg(square.row + 1).arg(square.column + 1);
}

QString EditList::nameOf(std::size_t index) const {
    const Entry& entry = entries_.at(index);
    const Entry* from = entry.from ? find(*entry.from) : nullptr;
    if (from == nullptr || from + 1 == &entry) return entry.name();
    return Tr::tr("%1 (after “%2”)").arg(entry.name(), from->name());
}

const EditList::Entry* EditList::find(const Board& board) const {
    const auto found = std::ranges::find(entries_, board, &Entry::board);
    return found == entries_.end() ? nullptr : &*found;
}

void EditList::noteEdit(const std::optional<Board>& before, const Board& after) {
    if (!before) {
        entries_.clear();
    } else if (justAdded_ && entries_.back().from == before) {
        entries_.pop_back();
    }
    justAdded_ = find(after) == nullptr;
    if (justAdded_) entries_.push_back({after, before});
    if (entries_.size() > kMostEntries) entries_.erase(entries_.begin());
}

void EditList::noteCount(const Board& board, std::optional<Count> count,
                         const std::optional<Estimate>& estimate) {
    const auto entry = std::ranges::find(entries_, board, &Entry::board);
    if (entry == entries_.end()) return;
    if (count) entry->count = count;
    if (estimate) entry->estimate = estimate;
}

}  // namespace bitqueens
