// The lesson file, read and written. docs/lesson-files.md describes it.
#pragma once

#include <string>
#include <string_view>
#include <variant>

#include "course/lesson.h"

namespace bitqueens {

/// A lesson is written in the first version that holds it.
inline constexpr int kLessonVersion = 4;
inline constexpr std::size_t kLargestLesson = std::size_t{4} << 20;
inline constexpr int kMostScenes = 1000;

/// Why some bytes are not a lesson.
struct LessonError {
    enum class Cause {
        TooLarge,
        TooDeep,
        Syntax,  ///< Not JSON in UTF-8, from `line` and `column` on.
        NotALesson,
        NewerVersion,  ///< It is version `found`.
        NoScenes,
        TooManyScenes,
        MissingField,
        UnknownField,
        ExpectedObject,
        ExpectedList,
        ExpectedText,
        ExpectedNumber,  ///< `found` is not a whole number in the range `expected`.
        UnknownName,     ///< `found` is none of the names in `expected`.
        BadRow,          ///< `found` is not a row of `expected` squares.
        BadBits,         ///< `found` is not `expected` binary digits.
        NeverReached,
        UntilBeforePlace,
        QuestionOnBrokenRules,
        QuestionAfterSearch,
        QuestionNeedsTrick,
        QuestionBehindTrick,
        BadCode,  ///< `found` is not one line of at most `expected` characters.
        WritingNotAlone,
        BadValue,  ///< `found` is no number.
        BadGoal,
    };

    Cause cause = Cause::Syntax;
    /// Each from 1, and 0 where it does not apply. Columns count characters.
    int line = 0;
    int column = 0;
    int scene = 0;
    /// As in "place.path". This and `found` are short excerpts, free of control characters.
    std::string field;
    std::string found;
    std::string expected;
};

/// The place in the file, the cause and what would be right.
std::string messageOf(const LessonError& error);

/// A lesson that can be played to its end, or the first error.
std::variant<Lesson, LessonError> readLesson(std::string_view bytes);

/// The same with no limit on its size or its scenes, for a copy of unsaved work.
std::variant<Lesson, LessonError> readLessonOfAnySize(std::string_view bytes);

std::string writeLesson(const Lesson& lesson);

/// What would keep a scene from being played. The error has no scene number.
std::optional<LessonError> checkScene(const LessonScene& scene);

}  // namespace bitqueens
