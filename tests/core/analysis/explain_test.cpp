#include <gtest/gtest.h>

#include <bitqueens/count.h>

#include <algorithm>
#include <set>

#include "analysis/explain.h"
#include "analysis/solve.h"
#include "core/analysis/solve_boards.h"
#include "search/attacks.h"
#include "support/is_solution.h"
#include "support/oracle.h"

namespace bitqueens::test {
namespace {

using Kind = PlainReason::Kind;
using Squares = std::vector<Square>;

Squares partsOf(const Board& board) {
    Squares parts = board.squaresWith(Cell::Blocked);
    for (const Square pin : board.squaresWith(Cell::Pinned)) parts.push_back(pin);
    std::ranges::sort(parts);
    return parts;
}

Board without(Board board, Square part) {
    board.set(part, Cell::Open);
    return board;
}

/// A solution is checked, so it needs no oracle, which would be slow on a nearly open board.
bool hasCheckedSolution(const Board& board) {
    return isSolution(board, findSolution(board).queens);
}

void expectNoneToSpare(const Board& obstacle, const Board& board) {
    for (const Square part : partsOf(obstacle)) {
        EXPECT_EQ(obstacle.at(part), board.at(part));
        EXPECT_TRUE(hasCheckedSolution(without(obstacle, part)));
    }
}

/// Whether each square that the reason rules out is blocked, or attacked by one of these pins.
bool rulesOut(const PlainReason& reason, const Squares& pins, const Board& board) {
    return std::ranges::all_of(Board(board.size()).squaresWith(Cell::Open), [&](Square square) {
        const bool inColumns = hasBit(reason.columns, square.column);
        const bool meant = reason.kind == Kind::EmptyColumn
                               ? inColumns
                               : hasBit(reason.rows, square.row) && !inColumns;
        return !meant || board.at(square) == Cell::Blocked ||
               std::ranges::any_of(
                   pins, [&](Square pin) { return pin != square && attacks(pin, square); });
    });
}

void expectTooFewLines(const PlainReason& reason, const Board& board) {
    EXPECT_LT(std::ssize(reason.lines), board.size());
    for (const Square square : Board(board.size()).squaresWith(Cell::Open)) {
        const auto passes = [&](BoardLine line) {
            return lineThrough(square, line.direction, board.size()) == line;
        };
        const auto hits = [&](Square pin) { return pin != square && attacks(pin, square); };
        EXPECT_TRUE(board.at(square) == Cell::Blocked ||
                    std::ranges::any_of(reason.lines, passes) ||
                    std::ranges::any_of(reason.pins, hits) ||
                    std::ranges::count(reason.unusable, square) == 1);
    }
}

void expectTrue(const PlainReason& reason, const Board& board) {
    for (const Square pin : reason.pins) EXPECT_EQ(board.at(pin), Cell::Pinned);
    if (reason.kind == Kind::Size) {
        EXPECT_TRUE(board.size() == 2 || board.size() == 3);
        return;
    }
    if (reason.kind == Kind::FewLines) return expectTooFewLines(reason, board);
    if (reason.kind == Kind::PinsClash) {
        ASSERT_EQ(reason.pins.size(), 2U);
        EXPECT_TRUE(attacks(reason.pins[0], reason.pins[1]));
        return;
    }
    EXPECT_EQ(std::popcount(reason.rows) - std::popcount(reason.columns),
              reason.kind == Kind::EmptyColumn ? -1 : 1);
    EXPECT_TRUE(rulesOut(reason, reason.pins, board));
    for (const Square pin : reason.pins) {
        Squares others = reason.pins;
        std::erase(others, pin);
        EXPECT_FALSE(rulesOut(reason, others, board));
    }
}

TEST(PlainReason, IsTrueAndNamesOnlyThePinsItNeeds) {
    std::set<Kind> seen;
    forRandomBoards(3000, [&](const Board& board, Random&) {
        const auto reason = plainReason(board);
        if (!reason) return;
        seen.insert(reason->kind);
        expectTrue(*reason, board);
    });
    EXPECT_EQ(seen.size(), 6U);
}

TEST(PlainReason, NeverRulesOutABoardThatHasASolution) {
    Random random(15);
    std::array<int, 2> byLines{};
    for (int round = 0; round < 6000; ++round) {
        const int size = pick(random, 4, 9);
        Board board = blockedBoard(random, size, pick(random, 20, 65));
        if (round % 3 == 0)
            board.set({pick(random, 0, size - 1), pick(random, 0, size - 1)}, Cell::Pinned);
        const auto reason = plainReason(board);
        if (!reason || reason->kind != Kind::FewLines) continue;
        ++byLines.at(reason->unusable.empty() ? 0 : 1);
        EXPECT_TRUE(solveBySquares(board).empty()) << testing::PrintToString(board);
        EXPECT_TRUE(solveBySquares(partsBehind(*reason, board)).empty());
        expectTooFewLines(*reason, board);
    }
    EXPECT_GT(std::ranges::min(byLines), 30);
}

TEST(PlainReason, DecidesCheckerboardsAndBlockedQuadrants) {
    for (int size = 30; size <= kMaxSize; ++size) {
        std::vector boards{checkerboard(size, 0), checkerboard(size, 1)};
        for (int turn = 0; turn < 4 && size % 2 == 0; ++turn)
            boards.push_back(
                imageOf(withCornerBlocked(size, size / 2, size / 2), kSymmetries.at(turn)));
        for (const Board& board : boards) {
            // On an odd checkerboard, the columns may run short before the diagonals do.
            const Kind kind = plainReason(board).value().kind;
            ASSERT_TRUE(kind == Kind::FewLines || (size % 2 == 1 && kind == Kind::CrowdedRows));
            EXPECT_EQ(countSolutions(board), Count{0});
            EXPECT_EQ(findSolution(board).outcome, Solved::Outcome::None);
        }
    }
    EXPECT_EQ(obstacleOf(checkerboard(30, 1)), checkerboard(30, 1));
}

TEST(PlainReason, NamesTheRowsThatShareTooFewColumns) {
    const PlainReason reason = plainReason(withCornerBlocked(64, 33, 32)).value();
    EXPECT_EQ(reason.kind, Kind::CrowdedRows);
    EXPECT_EQ(reason.rows, lowBits(33));
    EXPECT_EQ(reason.columns, ~lowBits(32));
}

TEST(Obstacle, LeavesNoSolutionAndHasNothingToSpare) {
    forRandomBoards(400, [](const Board& board, Random&) {
        const auto obstacle = obstacleOf(board);
        ASSERT_EQ(obstacle.has_value(), solveBySquares(board).empty());
        if (!obstacle) return;
        EXPECT_TRUE(solveBySquares(*obstacle).empty());
        expectNoneToSpare(*obstacle, board);
    });
}

TEST(Obstacle, IsFoundWhereThereIsNoPlainReason) {
    Random random(8);
    for (int found = 0; found < 10;) {
        const Board board = blockedBoard(random, 12, 55);
        if (plainReason(board) || !solveBySquares(board).empty()) continue;
        ++found;
        const Board obstacle = obstacleOf(board).value();
        EXPECT_TRUE(solveBySquares(obstacle).empty());
        expectNoneToSpare(obstacle, board);
    }
}

TEST(Obstacle, OfALargeBoardComesFromItsPlainReason) {
    Random random(9);
    Board board = blockedBoard(random, 64, 60);
    const Board firstRow = withCornerBlocked(64, 1, 64);
    for (const Square block : partsOf(firstRow)) board.set(block, Cell::Blocked);
    EXPECT_EQ(obstacleOf(board), firstRow);
}

TEST(Rescues, AreThoseThatBruteForceFinds) {
    int rescued = 0;
    forRandomBoards(400, [&](const Board& board, Random&) {
        if (!solveBySquares(board).empty()) return;
        Squares expected = partsOf(board);
        std::erase_if(expected,
                      [&](Square part) { return solveBySquares(without(board, part)).empty(); });
        EXPECT_EQ(rescuesOf(board), expected);
        if (!expected.empty()) ++rescued;
    });
    EXPECT_GT(rescued, 20);
}

TEST(Explaining, Stops) {
    const Board board = withCornerBlocked(64, 33, 32);
    EXPECT_EQ(obstacleOf(board, StopSoon().flag()), std::nullopt);
    EXPECT_EQ(rescuesOf(board, StopSoon().flag()), std::nullopt);
}

}  // namespace
}  // namespace bitqueens::test
