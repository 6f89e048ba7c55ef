#include <gtest/gtest.h>

#include "course/exercise.h"
#include "program/judge.h"

namespace bitqueens {
namespace {

/// A line's boxes as they are printed, from the left.
std::string boxes(const Exercise& exercise, const std::string& label) {
    std::string digits;
    for (const ExerciseLine& line : exercise.lines) {
        for (int column = 0; line.label == label && column < exercise.width; ++column)
            digits += hasBit(line.value, exercise.bitOfColumn(column)) ? '1' : '0';
    }
    return digits;
}

/// The squares below the queens that they reach when moving `slope` columns a row.
std::string reached(const Path& queens, int slope, int width) {
    std::string digits(width, '0');
    const int k = static_cast<int>(queens.size());
    for (int row = 0; row < k; ++row) {
        const int column = queens[row] + slope * (k - row);
        if (column >= 0 && column < width) digits[column] = '1';
    }
    return digits;
}

void expectTheBoardAgrees(const Exercise& exercise) {
    const int n = exercise.width;
    const int ldSlope = exercise.bit0 == BitOrder::Right ? -1 : 1;
    Path queens = exercise.queens;
    const std::string row = reached(queens, 0, n);
    const std::string ld = reached(queens, ldSlope, n);
    const std::string rd = reached(queens, -ldSlope, n);
    std::string pos;
    for (int c = 0; c < n; ++c) {
        const bool open = exercise.board->at({static_cast<int>(queens.size()), c}) == Cell::Open;
        pos += open && row[c] == '0' && ld[c] == '0' && rd[c] == '0' ? '1' : '0';
    }
    const int next = static_cast<int>(ldSlope < 0 ? pos.rfind('1') : pos.find('1'));
    EXPECT_EQ(boxes(exercise, "row"), row);
    EXPECT_EQ(boxes(exercise, "ld"), ld);
    EXPECT_EQ(boxes(exercise, "rd"), rd);
    EXPECT_EQ(boxes(exercise, "pos"), pos);
    EXPECT_EQ(boxes(exercise, "p"), reached({next}, 0, n));
    EXPECT_EQ(exercise.nextQueen, next);
    queens.push_back(next);
    EXPECT_EQ(boxes(exercise, "row | p"), reached(queens, 0, n));
    EXPECT_EQ(boxes(exercise, "(ld | p) << 1"), reached(queens, ldSlope, n));
    EXPECT_EQ(boxes(exercise, "(rd | p) >> 1"), reached(queens, -ldSlope, n));
}

TEST(Exercise, AnswersAgreeWithTheQueensMovesInBothBitOrders) {
    for (std::uint32_t seed = 0; seed < 30; ++seed) {
        SCOPED_TRACE(seed);
        for (const BitOrder order : {BitOrder::Right, BitOrder::Left}) {
            for (const Exercise& exercise : exercisesFrom(seed, order))
                expectTheBoardAgrees(exercise);
        }
    }
}

TEST(Exercise, ASeedRepeatsItsSheet) {
    EXPECT_EQ(exercisesFrom(1, BitOrder::Right).size(), 8U);
    EXPECT_EQ(exercisesFrom(1, BitOrder::Right), exercisesFrom(1, BitOrder::Right));
    EXPECT_NE(exercisesFrom(1, BitOrder::Right), exercisesFrom(2, BitOrder::Right));
}

TEST(Exercise, ALessonGivesItsPlacesAndNoneTwice) {
    const LessonScene scene{.board = Board(6), .place = {{1, 3}, Instruction::KeepBoard}};
    const LessonScene broken{.board = Board(5),
                             .rules = {BitOrder::Left, Fault::NoShifts},
                             .place = {{2, 3}, Instruction::Enter}};
    const auto exercises = exercisesFrom(Lesson{.scenes = {scene, scene, broken}});
    ASSERT_EQ(exercises.size(), 3U);
    EXPECT_EQ(exercises[0].queens, (Path{1, 3}));
    EXPECT_EQ(exercises[1].queens, (Path{1, 3, 5}));
    EXPECT_EQ(exercises[2].queens, Path{2});
    EXPECT_EQ(exercises[2].bit0, BitOrder::Left);
    for (const Exercise& exercise : exercises) expectTheBoardAgrees(exercise);
}

TEST(Exercise, ATrickIsWorkedByHandWithBit0OnTheRight) {
    const LessonScene scene{
        .rules = {BitOrder::Left},
        .panels = {Panel::Trick},
        .trick = {.code = "x & y", .inputs = {{"x", 6}, {"y", 3}}, .switches = 4}};
    const std::vector<ExerciseLine> lines = {{"x", 6, true}, {"y", 3, true}, {"x & y", 2, false}};
    EXPECT_EQ(exercisesFrom(Lesson{.scenes = {scene}}).at(0).lines, lines);
    EXPECT_EQ(exercisesFrom(Lesson{.scenes = {scene}}).at(0).bit0, BitOrder::Right);
}

TEST(Exercise, EveryMistakeToFindIsOne) {
    std::set<CodeBoxes> seen;
    for (std::uint32_t seed = 0; seed < 20; ++seed) {
        for (const Exercise& exercise : writingExercisesFrom(seed)) {
            const Writing& writing = exercise.writing.value();
            if (writing.start.empty() || !seen.insert(writing.boxes).second) continue;
            const auto program = SearchProgram::parse(textsAtStart(writing, {}, rightTexts(false)));
            EXPECT_TRUE(judge(std::get<SearchProgram>(program), Board(8)).diagnosis);
        }
    }
    EXPECT_EQ(seen.size(), 6U);
}

TEST(Exercise, ATraceDoesNotSpellOutTheMasksThatAreToBeWritten) {
    std::vector<Exercise> sheet = exercisesFrom(1, BitOrder::Right);
    EXPECT_EQ(withNoAnswerInSight(sheet).front().lines.back().label, "(rd | p) >> 1");
    sheet.push_back({.writing = Writing{{CodeBox::Rd}}});
    EXPECT_EQ(withNoAnswerInSight(sheet).front().lines.back().label, "rd'");
}

TEST(Exercise, BoardsTooSmallOrTooWideGiveNone) {
    const Lesson lesson{.scenes = {{.board = Board(1)}, {.board = Board(2)}, {.board = Board(13)}}};
    EXPECT_TRUE(exercisesFrom(lesson).empty());
}

}  // namespace
}  // namespace bitqueens
