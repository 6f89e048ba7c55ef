// Lists the ways to fill a half with exactly a given set of columns.
#pragma once

#include "count/halves/cut_board.h"
#include "count/halves/extend.h"
#include "count/halves/list_store.h"
#include "count/tasks.h"

namespace bitqueens::counting::halves {

/// Lists of up to this many rows are kept. One row more would take five to ten times the
/// memory, and at n = 18 saves only a twentieth of the time.
constexpr int keptRows(int n) {
    return std::min(n / 2 - 1, n <= 17 ? 7 : 6);
}

/// One thread's maker of lists for one half. The list for a set of columns comes from the lists
/// for that set less one column, whose queen goes in the last row.
template <typename Word>
class ListMaker {
public:
    ListMaker(int n, const HalfRows& rows, ListStore<Word>& store)
        : n_(n),
          workPerList_(Count{1} << std::max(2 * (n / 2) - 12, 0)),
          rows_(rows),
          store_(store) {}

    /// Both lists are cut short once the meter refuses.
    void listTops(Mask columns, WorkMeter& meter, WordList<Word>& out) {
        make(columns, n_ / 2, Advance::byOneRow(n_), diagonalsFrom, 0, &meter, out);
    }

    /// The words are as the top half sees them. Those with a bit of `taken` are left out.
    void listBottoms(Mask columns, Mask taken, WorkMeter& meter, WordList<Word>& out) {
        make(columns, n_ / 2, Advance::andTurnRound(n_), diagonalsInto, taken, &meter, out);
    }

private:
    /// A list that will be used again has to be whole, so it is made with no meter.
    void make(Mask columns, int rows, const Advance& advance, Mask (*bitsOfQueen)(int, int),
              Mask taken, WorkMeter* meter, WordList<Word>& out) {
        std::array<Extension<Word>, kMostRows> extensions;
        std::size_t count = 0;
        for (Mask rest = columns & rows_[rows - 1]; rest != 0; rest &= rest - 1) {
            const int column = bitIndex(rest);
            const Mask queen = bitsOfQueen(column, n_);
            if ((queen & taken) != 0) continue;
            const auto shorter = listOf(columns ^ bitAt(column), rows - 1, count);
            if (meter != nullptr && !meter->carryOn(workPerList_ + shorter.size())) break;
            extensions[count++] = {shorter.data(), shorter.size(),
                                   diagonalsInto(column, n_) | advance.sourcesOf(taken), queen};
        }
        extend(std::span(extensions.data(), count), advance, out);
    }

    /// `turn` tells apart the lists that one `make` asks for.
    std::span<const Word> listOf(Mask columns, int rows, std::size_t turn) {
        return rows <= keptRows(n_) ? keptList(columns, rows) : recentList(columns, rows, turn);
    }

    std::span<const Word> keptList(Mask columns, int rows) {
        if (const auto list = store_.find(columns); list.data() != nullptr) return list;
        // Any shorter list is done with the draft before this one writes to it.
        makeShort(columns, rows, draft_);
        return store_.keep(columns, draft_.words());
    }

    /// Lasts until a list of as many rows takes its place.
    std::span<const Word> recentList(Mask columns, int rows, std::size_t turn) {
        std::vector<Recent>& places = recent_[rows];
        const int rowsMissing = n_ / 2 - rows;
        if (places.empty()) places.resize(kPlaces[rowsMissing - 1]);
        Recent& place = places[rowsMissing == 1 ? turn : columns % places.size()];
        if (place.columns != columns) {
            makeShort(columns, rows, place.list);
            place.columns = columns;
        }
        return place.list.words();
    }

    void makeShort(Mask columns, int rows, WordList<Word>& out) {
        if (rows > 0)
            return make(columns, rows, Advance::byOneRow(n_), diagonalsFrom, 0, nullptr, out);
        *out.overwrite(1) = 0;
        out.endAt(1);
    }

    struct Recent {
        Mask columns = 0;
        WordList<Word> list;
    };

    /// How many recent lists there are of those one row short of a half, two short, and so on. The
    /// first are large and seldom wanted twice. For the others, all columns' bits differ modulo
    /// these primes, so the lists that one `make` reads never take each other's place.
    static constexpr std::array<std::size_t, 4> kPlaces{kMostRows, 59, 131, 269};
    static_assert(kMostRows - 1 - keptRows(kLargestBoard) <= kPlaces.size());

    int n_;
    /// Making a list is work however few words come of it, and far more on a larger board.
    Count workPerList_;
    const HalfRows& rows_;
    ListStore<Word>& store_;
    WordList<Word> draft_;
    /// By the number of rows.
    std::array<std::vector<Recent>, kMostRows> recent_;
};

}  // namespace bitqueens::counting::halves
