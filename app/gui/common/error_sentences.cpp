#include "gui/common/error_sentences.h"

#include "gui/common/text.h"

namespace bitqueens {
namespace {

QString causeOf(const ReadError& error) {
    const QString text = QString::fromStdString(error.text);
    using enum ReadError::Cause;
    switch (error.cause) {
        case Empty: return Tr::tr("The file is empty. It should start with the board’s size.");
        case NotText:
            return Tr::tr(
                "This is not a text file, or it is UTF-16 with no byte-order mark. Save a board as "
                "UTF-8.");
        case NotUtf8:
            return Tr::tr(
                "The text is not UTF-8. Save it again as UTF-8: in Notepad under Save As, "
                "Encoding, or in Excel as CSV UTF-8.");
        case ExpectedSize:
            return Tr::tr("Expected the board’s size, a number from 1 to 64, but found “%1”.")
                .arg(text);
        case BadSize: return Tr::tr("The size is %1, but it must be from 1 to 64.").arg(text);
        case RowLength:
            return Tr::tr("This row’s length is %1, but the board’s size is %2.")
                .arg(error.found)
                .arg(error.expected);
        case MissingRows:
            return Tr::tr("The board ends after %1 of its %2 rows.")
                .arg(error.found)
                .arg(error.expected);
        case ExtraRow:
            return Tr::tr("This is one row too many for a board of size %1.").arg(error.expected);
        case TwoSymbols:
            return Tr::
                tr("The grid has two symbols (“%1”) and no dot, so either may be the blocked one.")
                    .arg(text);
        case StraySymbol:
            return Tr::tr(
                       "“%2” in column %1 may be open or blocked. An open square is a star, and a "
                       "blocked one is a dot.")
                .arg(error.found)
                .arg(text);
        case DotsMayBeOpen:
            return Tr::tr(
                "The dots of this grid may be its empty squares, though in a board file they are "
                "blocked.");
        case LeftOver:
            return Tr::tr("“%1” belongs to no board. Delete what is left over.").arg(text);
        case MayBeCases:
            return Tr::tr("“%1” may be a size, or the number of cases that follow.").arg(text);
        case MayBeTotal:
            return Tr::tr(
                       "“%1” may be a size, or the number of solutions above it. If it is that "
                       "number, delete it.")
                .arg(text);
        case MayBeColumns:
            return Tr::
                tr("The numbers are each of 1 to %1 once, so they may be sizes, or one solution.")
                    .arg(error.found);
        case MayBeAnswers: return Tr::tr("The file holds only numbers, and may be answers.");
        case MayCountFrom1:
            return Tr::tr(
                       "The holes below “%1” may count from 0 or from 1. A list that counts from 0 "
                       "ends in “0 0”.")
                .arg(text);
        case WrongCaseCount:
            return Tr::tr("The number of cases is %1, but the number of boards is %2.")
                .arg(error.expected)
                .arg(error.found);
        case NotColumns:
            return Tr::tr(
                       "The numbers are not one solution, which has each column from 1 to %1 once.")
                .arg(error.found);
        case ManySymbols:
            return Tr::tr(
                       "The grid has several kinds of open square (%1). It looks like a puzzle "
                       "of coloured regions, and not like a board.")
                .arg(text);
        case NumberRows:
            return Tr::tr(
                       "“%1” looks like a row of numbers from another task. A list of the columns "
                       "1 to n is read only with no size above it.")
                .arg(text);
        case BadQuotedRows:
            return Tr::tr("Quoted rows must be written as %1.")
                .arg(R"([".Q..","...Q","Q...","..Q."])");
        case OtherProblem:
            return Tr::tr(
                       "The parameter “%1” is of another CSPLib problem. Only Blocked n-Queens "
                       "is read.")
                .arg(text);
        case LongCell:
            return Tr::tr("The cell “%1” is too long. A square is one character.").arg(text);
        case ExpectedHole:
            return Tr::tr("Expected a hole’s row and column, such as 2 3, but found “%1”.")
                .arg(text);
        case BadHoleCount:
            return Tr::tr("The number of holes is %1, but it must be 0 or more.").arg(text);
        case MissingHoles:
            return Tr::tr("The list ends after %1 of its %2 holes.")
                .arg(error.found)
                .arg(error.expected);
        case OffBoard:
            return Tr::tr("Rows and columns run from %1 to %2 here, so “%3” is off the board.")
                .arg(error.found)
                .arg(error.expected)
                .arg(text);
        case BadParameters:
            return Tr::tr(
                "A CSPLib file needs one “letting n = 4” and one “letting blocks = "
                "[[1,2],[3,4]]”.");
        case TooManyBoards:
            return Tr::tr("A file holds at most %L1 boards, with %L2 rows in all. Split it here.")
                .arg(kMostBoards)
                .arg(kMostRows);
    }
    return {};
}

}  // namespace

QString describeError(const ReadError& error) {
    return error.line > 0 ? Tr::tr("Line %1: %2").arg(error.line).arg(causeOf(error))
                          : causeOf(error);
}

QString describeError(std::error_code error) {
    using std::errc;
    if (error == errc::no_such_file_or_directory) return Tr::tr("There is no such file or folder.");
    if (error == errc::permission_denied) return Tr::tr("You do not have permission.");
    if (error == errc::device_or_resource_busy)
        return Tr::tr("Another program, such as Excel, has it open. Close it there first.");
    if (error == errc::read_only_file_system) return Tr::tr("The drive is read-only.");
    if (error == errc::is_a_directory) return Tr::tr("It is a folder, not a file.");
    if (error == errc::no_space_on_device) return Tr::tr("The drive is full.");
    if (error == errc::file_too_large) return Tr::tr("The file is too large.");
    return QString::fromLocal8Bit(error.message());
}

QString describeReading(const ReadError& error, const ReadOptions& reading) {
    if (reading.readAs) {
        return QStringList{Tr::tr("Each lone number is a size"),
                           Tr::tr("The first number counts the boards"), Tr::tr("Count from 0"),
                           Tr::tr("Count from 1"), Tr::tr("The numbers are one solution")}
            .at(static_cast<int>(*reading.readAs));
    }
    const bool aboutDots = error.cause == ReadError::Cause::DotsMayBeOpen;
    if (reading.queenCharacters) {
        return (aboutDots ? Tr::tr("Dots are empty, and “%1” is a queen")
                          : Tr::tr("“%1” is a queen"))
            .arg(QString::fromStdString(*reading.queenCharacters));
    }
    QString blocked = QString::fromStdString(reading.blockedCharacters.value_or(""));
    if (blocked == ".") return Tr::tr("Only dots are blocked");
    if (aboutDots) return Tr::tr("Dots are empty");
    blocked.remove('.');
    return blocked == " " ? Tr::tr("An empty cell is blocked")
                          : Tr::tr("“%1” is blocked").arg(blocked);
}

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
