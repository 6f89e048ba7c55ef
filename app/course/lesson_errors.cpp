// What keeps a scene from being played, and the words for each error.
#include "course/lesson_file.h"
#include "io/message.h"
#include "program/challenge.h"

namespace bitqueens {
namespace {

LessonError::Cause whyUnanswerable(const LessonScene& scene) {
    using enum LessonError::Cause;
    if (scene.question == Asked::Result) return QuestionNeedsTrick;
    if (scene.showsTrick()) return QuestionBehindTrick;
    return scene.rules.fault != Fault::None ? QuestionOnBrokenRules : QuestionAfterSearch;
}

std::string causeOf(const LessonError& error) {
    const std::string& found = error.found;
    const std::string& expected = error.expected;
    using enum LessonError::Cause;
    switch (error.cause) {
        case TooLarge:
            return formatted(Msg::tr("A lesson may take at most {0} MB."), kLargestLesson >> 20);
        case TooDeep: return Msg::tr("The brackets nest too deeply for a lesson.");
        case Syntax: return Msg::tr("This is not valid JSON in UTF-8.");
        case NotALesson: return Msg::tr("This is not a BitQueens lesson.");
        case NewerVersion:
            return formatted(
                Msg::tr("This lesson is in format {0}, which needs a newer BitQueens."), found);
        case NoScenes: return Msg::tr("A lesson needs at least one scene.");
        case TooManyScenes:
            return formatted(Msg::tr("A lesson may have at most {0} scenes."), kMostScenes);
        case MissingField: return Msg::tr("This field is missing.");
        case UnknownField: return Msg::tr("There is no such field. Check its spelling.");
        case ExpectedObject:
            return formatted(Msg::tr("Expected fields in {{ }}, but found {0}."), found);
        case ExpectedList:
            return formatted(Msg::tr("Expected a list in [ ], but found {0}."), found);
        case ExpectedText:
            return formatted(Msg::tr("Expected text in quotes, but found {0}."), found);
        case ExpectedNumber:
            return formatted(Msg::tr("Expected a whole number ({0}), but found {1}."), expected,
                             found);
        case UnknownName:
            return formatted(Msg::tr("Found {0}, but expected one of: {1}."), found, expected);
        case BadRow:
            return formatted(Msg::tr("The row {0} must have {1} squares, each * or . or Q."), found,
                             expected);
        case BadBits:
            return formatted(Msg::tr("Expected {0} binary digits, but found {1}."), expected,
                             found);
        case NeverReached: return Msg::tr("The search of this board never comes to that place.");
        case UntilBeforePlace: return Msg::tr("The steps would end before the scene starts.");
        case QuestionOnBrokenRules: return Msg::tr("A broken search cannot have a question.");
        case QuestionAfterSearch: return Msg::tr("The search ends before the question comes up.");
        case QuestionNeedsTrick:
            return Msg::tr("This question needs a trick that comes to a result.");
        case BadCode:
            return formatted(Msg::tr("Expected one line of up to {0} characters, but found {1}."),
                             expected, found);
        case WritingNotAlone:
            return Msg::tr(
                "A scene with lines to write cannot also have a question, steps, a trick or a "
                "broken search.");
        case QuestionBehindTrick:
            return Msg::tr("This question needs the board, but the trick takes its place.");
        case BadValue:
            return formatted(
                Msg::tr("Expected a number such as 108, 0x6C or 0b1101100, but found {0}."), found);
        case BadGoal:
            return Msg::tr("A challenge’s code must make sense, and have no loop and no if.");
    }
    return {};
}

}  // namespace

std::optional<LessonError> checkScene(const LessonScene& scene) {
    using enum LessonError::Cause;
    const bool doesMore = scene.question || scene.showsTrick() ||
                          scene.rules.fault != Fault::None || (scene.until && scene.asksToWrite());
    if (scene.writing && doesMore) return LessonError{.cause = WritingNotAlone, .field = "write"};
    if (scene.trick.goal && !isWellFormed(*scene.trick.goal, scene.trick.type))
        return LessonError{.cause = BadGoal, .field = "trick.goal"};
    Search start(scene.board, scene.rules);
    if (!start.jumpTo(scene.place)) return LessonError{.cause = NeverReached, .field = "place"};
    Search end = start;
    if (scene.until && !end.jumpTo(*scene.until))
        return LessonError{.cause = NeverReached, .field = "until"};
    if (end.isBefore(start)) return LessonError{.cause = UntilBeforePlace, .field = "until"};
    if (!scene.question || questionOf(scene)) return std::nullopt;
    return LessonError{.cause = whyUnanswerable(scene), .field = "question"};
}

std::string messageOf(const LessonError& error) {
    std::string cause = causeOf(error);
    if (error.line > 0)
        return formatted(Msg::tr("Line {0}, column {1}: {2}"), error.line, error.column, cause);
    if (error.scene > 0 && !error.field.empty())
        return formatted(Msg::tr("Scene {0}, field “{1}”: {2}"), error.scene, error.field, cause);
    if (error.scene > 0) return formatted(Msg::tr("Scene {0}: {1}"), error.scene, cause);
    if (!error.field.empty()) return formatted(Msg::tr("Field “{0}”: {1}"), error.field, cause);
    return cause;
}

}  // namespace bitqueens
