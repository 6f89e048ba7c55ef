#pragma once

#include <cstdint>

#include "course/lesson.h"

namespace bitqueens {

/// A wider board leaves no room on paper to write in its boxes.
inline constexpr int kWidestExerciseBoard = 12;

/// One row of bit boxes.
struct ExerciseLine {
    /// As in the listing; the same in every language.
    std::string label;
    Mask value = 0;
    /// Printed on the student's sheet too.
    bool given = false;

    bool operator==(const ExerciseLine&) const = default;
};

struct Exercise {
    /// The row below `queens` is the one to trace. A trick has no board.
    std::optional<Board> board;
    Path queens;
    BitOrder bit0 = BitOrder::Right;
    int width = 0;
    std::vector<ExerciseLine> lines;
    /// The column of `p`.
    int nextQueen = 0;
    /// In place of all the above: lines to write, or to find the mistake in.
    std::optional<Writing> writing;
    bool withBlocks = false;

    int bitOfColumn(int column) const {
        return bit0 == BitOrder::Left ? column : width - 1 - column;
    }

    bool operator==(const Exercise&) const = default;
};

/// Eight exercises on growing boards. A seed gives the same ones on every system.
std::vector<Exercise> exercisesFrom(std::uint32_t seed, BitOrder bit0);

/// Two lines to write and two mistakes to find, each in a different line.
std::vector<Exercise> writingExercisesFrom(std::uint32_t seed);

/// Where the call's masks are to be written, the traces name them row', ld' and rd', since their
/// usual labels are the answer.
std::vector<Exercise> withNoAnswerInSight(std::vector<Exercise> exercises);

/// One for each scene, by the unbroken rules and in the scene's bit order. Where a scene's own
/// place has nothing to trace, or has been used, a later one stands in. Scenes that yield nothing
/// new, or whose boards are too wide, are left out.
std::vector<Exercise> exercisesFrom(const Lesson& lesson);

}  // namespace bitqueens
