#include "solve/guess.h"

#include <algorithm>
#include <limits>

namespace bitqueens::solving {
namespace {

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
    Square gentlest;
    int least = std::numeric_limits<int>::max();

    void add(Square square, int itsPressure) {
        pressure *= itsPressure;
        if (itsPressure >= least) return;
        least = itsPressure;
        gentlest = square;
    }
};

}  // namespace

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
    return best.gentlest;
}

Square randomGuess(const UnfilledRows& rows, std::minstd_rand& random) {
    const std::span<const Mask> free = rows.free();
    const auto tightest =
        std::ranges::min_element(free, {}, [](Mask row) { return std::popcount(row); });
    Mask squares = *tightest;
    for (auto skip = random() % std::popcount(squares); skip > 0; --skip) squares &= squares - 1;
    return {rows.rowAt(static_cast<int>(tightest - free.begin())), bitIndex(squares)};
}

}  // namespace bitqueens::solving
