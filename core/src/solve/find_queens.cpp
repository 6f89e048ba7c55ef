#include "solve/find_queens.h"

#include <random>

#include "count/few_lines.h"
#include "count/matching.h"
#include "count/open_squares.h"
#include "solve/guess.h"
#include "stop.h"

namespace bitqueens {
namespace solving {
namespace {

using Outcome = Solved::Outcome;

/// A complete search that can be put aside and taken up again. Each guess puts a queen on a
/// square; if that fails, the square is closed.
class Finder {
public:
    /// Seed 0 makes the best guesses that it can, and any other makes random ones.
    Finder(std::span<const Mask> rows, std::uint32_t seed)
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
            if (!guess()) takeBack();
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

    void takeBack() {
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
    Finder thorough(rows, 0);
    for (std::uint32_t seed = 1; !stopRequested(stop); ++seed) {
        const Outcome outcome = thorough.search(kLongTurn);
        if (outcome == Outcome::Found) return {outcome, thorough.queens()};
        if (outcome == Outcome::None || (seed == 1 && isShortOfLinesOncePinned(rows)))
            return {Outcome::None, {}};
        Finder fresh(rows, seed);
        if (fresh.search(kShortTurn) == Outcome::Found) return {Outcome::Found, fresh.queens()};
    }
    return {};
}

bool isSoonRefuted(std::span<const Mask> rows) {
    constexpr int kGuesses = 20'000;
    return Finder(rows, 0).search(kGuesses) == Outcome::None;
}

}  // namespace solving

Solved findSolution(const Board& board, const std::atomic<bool>* stop) {
    return solving::findQueens(solving::openRowsOf(board), stop);
}

}  // namespace bitqueens
