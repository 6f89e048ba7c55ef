#include "grader/trial_boards.h"

#include <bitqueens/count.h>

#include <algorithm>

#include "analysis/symmetry.h"
#include "generate/generate.h"

namespace bitqueens::check {
namespace {

Board withMirroredBlocks(Board board) {
    for (const Square square : board.squaresWith(Cell::Blocked)) {
        board.set(imageOf(square, Symmetry::MirrorLeftRight, board.size()), Cell::Blocked);
    }
    return board;
}

Board withRowBlocked(Board board, int row) {
    for (int column = 0; column < board.size(); ++column) board.set({row, column}, Cell::Blocked);
    return board;
}

std::vector<Test> blockedBoardsOfSize(int size, Random& random, StopFlag stop) {
    std::vector<Test> tests{testOf(Board(size), stop)};
    for (const int percent : {8, 15, 25, 35}) {
        tests.push_back(solvableTest(size, percent, random, stop));
    }
    // A small board has few solutions, so a mistake shows on fewer of them.
    for (int more = size; more < 7; ++more) tests.push_back(solvableTest(size, 20, random, stop));
    tests.push_back(testOf(withMirroredBlocks(randomlyBlocked(size, 8, random())), stop));
    tests.push_back(testOf(inverted(solvableTest(size, 25, random, stop).board), stop));
    const int row = static_cast<int>(random() % size);
    tests.push_back(testOf(withRowBlocked(Board(size), row), stop));
    return tests;
}

}  // namespace

Count rightCount(const Board& board, StopFlag stop) {
    const std::optional<Count> count = countSolutions(board, {.stop = stop});
    throwIfStopped(stop);
    return *count;
}

Test testOf(const Board& board, StopFlag stop) {
    return {board, rightCount(board, stop)};
}

std::vector<Test> openBoards(SizeRange sizes, StopFlag stop) {
    std::vector<Test> tests;
    for (int size = sizes.first; size <= sizes.last; ++size) {
        tests.push_back(testOf(Board(size), stop));
    }
    return tests;
}

Test solvableTest(int size, int percent, Random& random, StopFlag stop) {
    while (true) {
        Test test = testOf(randomlyBlocked(size, percent, random()), stop);
        if (test.expected > 0 || !hasPuzzles(size)) return test;
    }
}

std::vector<Test> trialBoards(Task task, int maxSize, StopFlag stop) {
    if (task == Task::Open) return openBoards({1, maxSize}, stop);
    Random random(1);
    std::vector<Test> tests;
    for (int size = 1; size <= maxSize; ++size) {
        for (const Test& test : blockedBoardsOfSize(size, random, stop)) {
            if (std::ranges::count(tests, test.board, &Test::board) == 0) tests.push_back(test);
        }
    }
    return tests;
}

}  // namespace bitqueens::check
