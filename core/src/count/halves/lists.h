// Lists the ways to fill a half with exactly a given set of columns.
#pragma once

#include "count/halves/cut_board.h"
#include "count/halves/extend.h"
#include "count/halves/list_store.h"

namespace bitqueens::counting::halves {

/// Lists of up to this many rows are kept. Each further row would save less, and take five to ten
/// times the memory.
constexpr int keptRows(int n) {
    return std::min(n / 2 - 1, n <= 17 ? 7 : 6);
}

/// One thread's maker of lists for one half. The list for a set of columns comes from the lists
/// for that set less one column, whose queen goes in the last row.
template <typename Word>
class ListMaker {
public:
    ListMaker(int n, const HalfRows& rows, ListStore<Word>& store)
        : n_(n), rows_(rows), store_(store) {}

    void listTops(Mask columns, WordList<Word>& out) {
        make(columns, n_ / 2, Advance::byOneRow(n_), diagonalsFrom, 0, out);
    }

    /// The words are as the top half sees them. Those with a bit of `taken` are left out.
    void listBottoms(Mask columns, Mask taken, WordList<Word>& out) {
        make(columns, n_ / 2, Advance::andTurnRound(n_), diagonalsInto, taken, out);
    }

private:
    void make(Mask columns, int rows, const Advance& advance, Mask (*bitsOfQueen)(int, int),
              Mask taken, WordList<Word>& out) {
        std::array<Extension<Word>, kMostRows> extensions;
        std::size_t count = 0;
        for (Mask rest = columns & rows_[rows - 1]; rest != 0; rest &= rest - 1) {
            const int column = bitIndex(rest);
            const Mask queen = bitsOfQueen(column, n_);
            if ((queen & taken) != 0) continue;
            const auto shorter = listOf(columns ^ bitAt(column), rows - 1, spare_[rows - 1][count]);
            extensions[count++] = {shorter.data(), shorter.size(),
                                   diagonalsInto(column, n_) | advance.sourcesOf(taken), queen};
        }
        extend(std::span(extensions.data(), count), advance, out);
    }

    /// The list is either in the store or in `spare`.
    std::span<const Word> listOf(Mask columns, int rows, WordList<Word>& spare) {
        const bool kept = rows <= keptRows(n_);
        if (kept) {
            if (const auto list = store_.find(columns); list.data() != nullptr) return list;
        }
        if (rows == 0) {
            *spare.overwrite(1) = 0;
            spare.endAt(1);
        } else {
            make(columns, rows, Advance::byOneRow(n_), diagonalsFrom, 0, spare);
        }
        return kept ? store_.keep(columns, spare.words()) : spare.words();
    }

    int n_;
    const HalfRows& rows_;
    ListStore<Word>& store_;
    /// By the number of rows, then by the extension that reads it.
    std::array<std::array<WordList<Word>, kMostRows>, kMostRows> spare_;
};

}  // namespace bitqueens::counting::halves
