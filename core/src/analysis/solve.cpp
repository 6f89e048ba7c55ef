#include "analysis/solve.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <limits>
#include <random>

#include "count/matching.h"
#include "count/open_squares.h"
#include "stop.h"

namespace bitqueens {
namespace {

using Outcome = Solved::Outcome;

/// The rows that have no queen yet, and the squares still free in them.
class UnfilledRows {
public:
    /// Where each row's queen may stand; bit c is column c.
    explicit UnfilledRows(std::span<const Mask> rows) : count_(static_cast<int>(rows.size())) {
        for (int row = 0; row < count_; ++row) {
            free_[row] = rows[row];
            rows_[row] = static_cast<std::uint8_t>(row);
        }
    }

    bool empty() const { return count_ == 0; }
    /// In no particular order.
    std::span<const Mask> free() const { return std::span(free_).first(count_); }
    /// The row that `free()[place]` belongs to.
    int rowAt(int place) const { return rows_[place]; }

    /// This and `placeForced` go on to place every queen that is then forced, and write the column
    /// of each that they place into `queens`. They return false at a dead end.
    bool place(Square queen, std::span<int> queens) {
        free_[placeOf(queen.row)] = bitAt(queen.column);
        return placeForced(queens);
    }

    bool placeForced(std::span<int> queens) {
        Mask p = 0;
        int row = 0;
        while (count_ > 0) {
            counting::ColumnUse use;
            int forced = -1;
            for (int i = 0; i < count_; ++i) {
                const Mask free = free_[i] &= ~counting::attackedBy(p, std::abs(rows_[i] - row));
                if (free == 0) return false;
                use.add(free);
                forced = (free & (free - 1)) == 0 ? i : forced;
            }
            if (std::popcount(use.once) < count_) return false;
            if (forced >= 0) {
                p = free_[forced];
            } else {
                p = lowestBit(use.byOneRow());
                if (p == 0) return true;
                for (forced = 0; (free_[forced] & p) == 0;) ++forced;
            }
            row = rows_[forced];
            queens[row] = bitIndex(p);
            --count_;
            free_[forced] = free_[count_];
            rows_[forced] = rows_[count_];
        }
        return true;
    }

    void close(Square square) { free_[placeOf(square.row)] &= ~bitAt(square.column); }

private:
    int placeOf(int row) const {
        return static_cast<int>(std::ranges::find(rows_, row) - rows_.begin());
    }

    int count_;
    std::array<Mask, kMaxSize> free_{};
    std::array<std::uint8_t, kMaxSize> rows_{};
};

// Where to try a queen when none is forced.

template <class Value>
using PerLine = std::array<Value, kMaxSize>;

/// What it hurts a row or column with that many squares to lose one.
constexpr auto kLoss = [] {
    std::array<int, kMaxSize + 1> loss{};
    for (int squares = 2; squares <= kMaxSize; ++squares)
        loss[squares] = 1 + 512 / (squares * squares);
    return loss;
}();

template <class Visit>
void forEachSquare(const UnfilledRows& rows, const Visit& visit) {
    for (int place = 0; place < std::ssize(rows.free()); ++place) {
        for (Mask rest = rows.free()[place]; rest != 0; rest &= rest - 1) {
            visit(Square{rows.rowAt(place), bitIndex(rest)});
        }
    }
}

/// How much tighter a queen on each square would leave the other rows and columns.
class Pressure {
public:
    explicit Pressure(const UnfilledRows& rows) {
        forEachSquare(rows, [&](Square square) {
            ++inRow_[square.row];
            ++inColumn_[square.column];
        });
        forEachSquare(rows, [&](Square square) {
            const int toRow = kLoss[inRow_[square.row]];
            const int toColumn = kLoss[inColumn_[square.column]];
            alongRow_[square.row] += toColumn;
            alongColumn_[square.column] += toRow;
            alongRising_[rising(square)] += toRow + toColumn;
            alongFalling_[falling(square)] += toRow + toColumn;
        });
    }

    int inRow(int row) const { return inRow_[row]; }
    int inColumn(int column) const { return inColumn_[column]; }

    int of(Square queen) const {
        // Her own square is in all four sums.
        const int own = 3 * (kLoss[inRow_[queen.row]] + kLoss[inColumn_[queen.column]]);
        return alongRow_[queen.row] + alongColumn_[queen.column] + alongRising_[rising(queen)] +
               alongFalling_[falling(queen)] - own + 1;
    }

private:
    static int rising(Square square) { return square.row + square.column; }
    static int falling(Square square) { return square.row - square.column + kMaxSize; }

    PerLine<int> inRow_{}, inColumn_{}, alongRow_{}, alongColumn_{};
    std::array<int, std::size_t{2} * kMaxSize> alongRising_{}, alongFalling_{};
};

/// A row or a column, as something to branch on.
struct Candidate {
    /// A product, because the line is good only if each of its branches soon ends.
    double pressure = 1;
    /// The square that is likeliest to be in a solution.
    Square leastConstraining;
    int least = std::numeric_limits<int>::max();

    void add(Square square, int itsPressure) {
        pressure *= itsPressure;
        if (itsPressure >= least) return;
        least = itsPressure;
        leastConstraining = square;
    }
};

/// A square of a row or column that has fewest, chosen to keep the whole search small.
Square bestGuess(const UnfilledRows& rows) {
    const Pressure pressure(rows);
    const std::span<const Mask> free = rows.free();
    int fewest = kMaxSize;
    for (int line = 0; line < kMaxSize; ++line) {
        for (const int squares : {pressure.inRow(line), pressure.inColumn(line)}) {
            fewest = std::min(fewest, squares == 0 ? kMaxSize : squares);
        }
    }

    Candidate best{.pressure = 0};
    for (int place = 0; place < std::ssize(free); ++place) {
        if (pressure.inRow(rows.rowAt(place)) != fewest) continue;
        Candidate row;
        for (Mask rest = free[place]; rest != 0; rest &= rest - 1) {
            const Square square{rows.rowAt(place), bitIndex(rest)};
            row.add(square, pressure.of(square));
        }
        if (row.pressure > best.pressure) best = row;
    }
    for (int index = 0; index < kMaxSize; ++index) {
        if (pressure.inColumn(index) != fewest) continue;
        Candidate column;
        for (int place = 0; place < std::ssize(free); ++place) {
            const Square square{rows.rowAt(place), index};
            if (hasBit(free[place], index)) column.add(square, pressure.of(square));
        }
        if (column.pressure > best.pressure) best = column;
    }
    return best.leastConstraining;
}

/// Any square of a row that has fewest.
Square randomGuess(const UnfilledRows& rows, std::minstd_rand& random) {
    const std::span<const Mask> free = rows.free();
    const auto tightest =
        std::ranges::min_element(free, {}, [](Mask row) { return std::popcount(row); });
    Mask squares = *tightest;
    for (auto skip = random() % std::popcount(squares); skip > 0; --skip) squares &= squares - 1;
    return {rows.rowAt(static_cast<int>(tightest - free.begin())), bitIndex(squares)};
}

/// A complete search that can be put aside and taken up again. Each guess puts a queen on a
/// square; if that fails, the square is closed.
class Solver {
public:
    /// Seed 0 makes the best guesses that it can, and any other makes random ones.
    Solver(std::span<const Mask> rows, std::uint32_t seed)
        : queens_(rows.size()), random_(seed), guessesAtRandom_(seed != 0) {
        levels_.reserve(rows.size() + 1);
        UnfilledRows root(rows);
        if (root.placeForced(queens_) && counting::eachRowGetsAColumn(root.free())) {
            levels_.push_back({root});
        }
    }

    /// `Stopped` if that many guesses do not settle it.
    Outcome search(int guesses) {
        for (; guesses > 0 && !levels_.empty(); --guesses) {
            if (levels_.back().rows.empty()) return Outcome::Found;
            if (!guess()) backtrack();
        }
        return levels_.empty() ? Outcome::None : Outcome::Stopped;
    }

    const Path& queens() const { return queens_; }

private:
    struct Level {
        UnfilledRows rows;
        Square guess{};
        Count guessesBefore = 0;
    };

    bool guess() {
        Level& level = levels_.back();
        level.guess = guessesAtRandom_ ? randomGuess(level.rows, random_) : bestGuess(level.rows);
        level.guessesBefore = guesses_++;
        levels_.push_back(level);
        return levels_.back().rows.place(level.guess, queens_);
    }

    void backtrack() {
        // A matching seldom finds anything, so it is tried only after a guess that cost far more.
        constexpr Count kCostlyGuess = 16;
        for (levels_.pop_back(); !levels_.empty(); levels_.pop_back()) {
            Level& level = levels_.back();
            level.rows.close(level.guess);
            if (!level.rows.placeForced(queens_)) continue;
            if (guesses_ - level.guessesBefore < kCostlyGuess) return;
            if (counting::eachRowGetsAColumn(level.rows.free())) return;
        }
    }

    std::vector<Level> levels_;
    Path queens_;
    Count guesses_ = 0;
    std::minstd_rand random_;
    bool guessesAtRandom_;
};

bool isShortOfLinesOncePinned(std::span<const Mask> rows) {
    std::vector<Mask> free(rows.begin(), rows.end());
    for (int row = 0; row < std::ssize(rows); ++row) {
        if (std::has_single_bit(rows[row])) counting::placeQueen(free, {row, bitIndex(rows[row])});
    }
    return counting::isShortOfLines(free);
}

}  // namespace

std::vector<Mask> openRowsOf(const Board& board) {
    std::vector<Mask> rows(board.size());
    for (int row = 0; row < board.size(); ++row) rows[row] = board.openColumns(row);
    return rows;
}

// One early mistake can hold a search up for ever on a board that has plenty of solutions, while
// only a search that runs to its end shows that there is none. So one such search takes turns with
// short ones that start afresh.
Solved findQueens(std::span<const Mask> rows, const std::atomic<bool>* stop) {
    constexpr int kLongTurn = 1000;
    constexpr int kShortTurn = 125;
    Solver thorough(rows, 0);
    for (std::uint32_t seed = 1; !stopRequested(stop); ++seed) {
        const Outcome outcome = thorough.search(kLongTurn);
        if (outcome == Outcome::Found) return {outcome, thorough.queens()};
        if (outcome == Outcome::None || (seed == 1 && isShortOfLinesOncePinned(rows)))
            return {Outcome::None, {}};
        Solver fresh(rows, seed);
        if (fresh.search(kShortTurn) == Outcome::Found) return {Outcome::Found, fresh.queens()};
    }
    return {};
}

bool isQuicklyRefuted(std::span<const Mask> rows) {
    constexpr int kGuesses = 20'000;
    return Solver(rows, 0).search(kGuesses) == Outcome::None;
}

Solved findSolution(const Board& board, const std::atomic<bool>* stop) {
    return findQueens(openRowsOf(board), stop);
}

}  // namespace bitqueens
