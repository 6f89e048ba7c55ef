#include "lesson_errors.h"

#include "tr.h"

namespace bitqueens {
namespace {

QString causeOf(const LessonError& error) {
    const QString found = QString::fromStdString(error.found);
    const QString expected = QString::fromStdString(error.expected);
    using enum LessonError::Cause;
    switch (error.cause) {
        case TooLarge: return Tr::tr("A lesson may take at most %1 MB.").arg(kLargestLesson >> 20);
        case TooDeep: return Tr::tr("The brackets nest too deeply for a lesson.");
        case Syntax: return Tr::tr("This is not valid JSON in UTF-8.");
        case NotALesson: return Tr::tr("This is not a BitQueens lesson.");
        case NewerVersion:
            return Tr::tr("This lesson is in format %1, which needs a newer BitQueens.").arg(found);
        case NoScenes: return Tr::tr("A lesson needs at least one scene.");
        case TooManyScenes: return Tr::tr("A lesson may have at most %1 scenes.").arg(kMostScenes);
        case MissingField: return Tr::tr("This field is missing.");
        case UnknownField: return Tr::tr("There is no such field. Check its spelling.");
        case ExpectedObject: return Tr::tr("Expected fields in { }, but found %1.").arg(found);
        case ExpectedList: return Tr::tr("Expected a list in [ ], but found %1.").arg(found);
        case ExpectedText: return Tr::tr("Expected text in quotes, but found %1.").arg(found);
        case ExpectedNumber:
            return Tr::tr("Expected a whole number (%1), but found %2.").arg(expected, found);
        case UnknownName: return Tr::tr("Found %1, but expected one of: %2.").arg(found, expected);
        case BadRow:
            return Tr::tr("The row %1 must have %2 squares, each * or . or Q.")
                .arg(found, expected);
        case BadBits:
            return Tr::tr("Expected %1 binary digits, but found %2.").arg(expected, found);
        case NeverReached: return Tr::tr("The search of this board never comes to that place.");
        case UntilBeforePlace: return Tr::tr("The steps would end before the scene starts.");
        case QuestionOnBrokenRules: return Tr::tr("A broken search cannot have a question.");
        case QuestionAfterSearch: return Tr::tr("The search ends before the question comes up.");
        case QuestionNeedsSandbox: return Tr::tr("This question needs the sandbox to be shown.");
        case BadCode:
            return Tr::tr("Expected one line of up to %1 characters, but found %2.")
                .arg(expected, found);
        case WritingNotAlone:
            return Tr::tr(
                "A scene with lines to write cannot also have a question, steps, the sandbox or a "
                "broken search.");
        case QuestionBehindSandbox:
            return Tr::tr("This question needs the board, but the sandbox hides it.");
    }
    return {};
}

}  // namespace

QString describeError(const LessonError& error) {
    QString cause = causeOf(error);
    const QString field = QString::fromStdString(error.field);
    const QString scene = QString::number(error.scene);
    if (error.line > 0)
        return Tr::tr("Line %1, column %2: %3").arg(error.line).arg(error.column).arg(cause);
    if (error.scene > 0 && !field.isEmpty())
        return Tr::tr("Scene %1, field “%2”: %3").arg(scene, field, cause);
    if (error.scene > 0) return Tr::tr("Scene %1: %2").arg(scene, cause);
    if (!field.isEmpty()) return Tr::tr("Field “%1”: %2").arg(field, cause);
    return cause;
}

}  // namespace bitqueens
