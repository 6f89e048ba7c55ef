#include "gui/check/verdict_sentences.h"

#include "gui/common/error_sentences.h"
#include "gui/common/paths.h"
#include "gui/common/text.h"

namespace bitqueens {
namespace {

QString mistakeText(check::Mistake mistake) {
    using enum check::Mistake;
    switch (mistake) {
        case NoColumns: return Tr::tr("It lets two queens share a column.");
        case NoDiagonals:
            return Tr::tr(
                "It never rules out a diagonal, as happens when ld and rd are not shifted.");
        case OneDiagonal: return Tr::tr("It checks only one of the two directions of diagonal.");
        case NextRowOnly: return Tr::tr("It forgets a queen's diagonals after one row.");
        case FindsNone:
            return Tr::tr(
                "It finds no solution above size 1, as happens when ld | p << 1 or rd | p >> 1 "
                "shifts only the "
                "new queen's bit, or when ! stands for ~.");
        case ShiftedBeforeJoining:
            return Tr::tr("It adds the new queen after the shift, as in (ld << 1) | p.");
        case AbsoluteDifference:
            return Tr::tr("It takes two diagonals for one, as happens with abs(row - column).");
        case StopsOneRowEarly:
            return Tr::tr("It counts a solution before the last row has its queen.");
        case IgnoresBlocks:
            return Tr::tr(
                "It ignores the blocked squares. If it reads only n, set Input to “n alone”.");
        case SwapsStarsAndDots: return Tr::tr("It takes * as blocked and . as open.");
        case RowOffByOne: return Tr::tr("It gives each row the blocks of a neighbouring row.");
        case ColumnOffByOne: return Tr::tr("It puts each block one column to the side.");
        case LineEndsAsSquares: return Tr::tr("It reads the line ends as squares.");
        case OneBlockPerRow: return Tr::tr("It keeps only one block in each row.");
        case BlocksCarriedDown: return Tr::tr("It lets a block close the squares below it too.");
        case IgnoresTopRowBlocks: return Tr::tr("It ignores the blocks in the top row.");
        case IgnoresBottomRowBlocks: return Tr::tr("It ignores the blocks in the bottom row.");
        case BlocksInEightBits:
            return Tr::tr("It keeps a row's blocks in 8 bits, and loses the rest.");
        case SizeOffByOne: return Tr::tr("It counts a board one size larger or smaller.");
        case DoublesHalf:
            return Tr::tr(
                "It tries half of the top row and doubles the count, which needs a symmetric "
                "board.");
        case MiddleLeftOut:
            return Tr::tr(
                "It doubles half of the top row, and leaves out the middle column when n is odd.");
        case MiddleDoubled:
            return Tr::tr(
                "It doubles half of the top row, and the middle column too when n is odd.");
        case HalfNotDoubled: return Tr::tr("It tries only half of the top row.");
        case CountsClasses: return Tr::tr("It counts turned and mirrored solutions as one.");
        case StopsAtFirst: return Tr::tr("It never counts more than one solution.");
        case TotalOffByOne: return Tr::tr("Its count is always off by one.");
        case TotalDoubled: return Tr::tr("Its count is always twice the right one.");
        case TotalInEightBits: return Tr::tr("Its total overflows 8 bits.");
        case TotalInSixteenBits: return Tr::tr("Its total overflows 16 bits.");
    }
    return {};
}

QString rightText(const check::Report& report, const check::Settings& settings) {
    if (!settings.tests.empty()) return Tr::tr("It passes every test.");
    return Tr::tr("It is right on every board tried: %1 in all, up to size %2.")
        .arg(report.tried)
        .arg(settings.largestSize());
}

QString slownessText(const check::Cause& cause, const check::Settings& settings) {
    const QString what = cause.kind == check::Cause::Kind::Waits
                             ? Tr::tr("It waits without ending.")
                             : Tr::tr("It runs for over %1 s.").arg(settings.timeLimit.count());
    return (
        cause.number > 0
            ? Tr::tr("%1 It is right up to size %2.").arg(what).arg(cause.number)
            : Tr::tr("%1 That is on the smallest size tried, so look for a loop that never ends.")
                  .arg(what));
}

QString compileErrorText(const check::Cause& cause) {
    QString text = QString::fromStdString(cause.text);
    if (cause.kind == check::Cause::Kind::LookalikeSign) {
        text = Tr::tr("“%1” only looks like “%2”. Type it again on an English keyboard.")
                   .arg(text, QChar(cause.meant));
    }
    return cause.number > 0 ? Tr::tr("Line %1: %2").arg(cause.number).arg(text) : text;
}

}  // namespace

QString verdictText(check::Verdict verdict) {
    using enum check::Verdict;
    switch (verdict) {
        case Right: return Tr::tr("Right answer");
        case Wrong: return Tr::tr("Wrong answer");
        case TooSlow: return Tr::tr("Too slow");
        case Crashed: return Tr::tr("Crashed");
        case NoAnswer: return Tr::tr("No answer");
        case DoesNotCompile: return Tr::tr("Does not compile");
    }
    return {};
}

QString causeText(const check::Report& report, const check::Settings& settings) {
    using enum check::Cause::Kind;
    const check::Cause& cause = report.cause;
    const QString text = QString::fromStdString(cause.text);
    switch (cause.kind) {
        case None: return rightText(report, settings);
        case Unexplained: return Tr::tr("Its answers do not point to one known mistake.");
        case KnownMistake: return mistakeText(cause.mistake);
        case AlwaysTheSame: return Tr::tr("It gives the same answer for every board.");
        case CountNotLast:
            return Tr::tr("It prints another number after the count, and the last one counts.");
        case OutOfTime:
        case Waits: return slownessText(cause, settings);
        case BadMemoryAccess:
            return Tr::tr(
                "It uses memory that is not its own. Look for an index out of range, or a "
                "recursion that never ends.");
        case DivisionByZero: return Tr::tr("It divides by zero.");
        case Failed:
            return (Tr::tr("It ends with status %1.").arg(cause.number) + ' ' + text).trimmed();
        case OutOfMemory: return Tr::tr("It uses more than %1 MB.").arg(check::kMostMemory >> 20);
        case TooManyProcesses:
            return Tr::tr("It starts more than %1 processes.").arg(check::kMostProcesses);
        case CannotStart: return Tr::tr("It cannot be started: %1").arg(text);
        case NoNumber: return Tr::tr("It writes no whole number.");
        case WrongFile:
            return Tr::tr("It writes to “%1”, not to queens.out, mathgame.out or the screen.")
                .arg(text);
        case EndlessOutput: return Tr::tr("It was still printing when it was stopped.");
        case CompilerError:
        case LookalikeSign: return compileErrorText(cause);
        case CompilerStopped: return Tr::tr("It takes too much time or memory to compile.");
    }
    return {};
}

QString failureText(const check::Failure& failure) {
    const QString size = QString::number(failure.board.size());
    const QString expected = QString::number(failure.expected);
    const QString text =
        failure.got.empty()
            ? Tr::tr("On this %1×%1 board the count is %2.").arg(size, expected)
            : Tr::tr("On this %1×%1 board the count is %2, and the program says %3.")
                  .arg(size, expected, QString::fromStdString(failure.got));
    return failure.test.empty() ? text : QString::fromStdString(failure.test) + ": " + text;
}

QString problemText(const check::Problem& problem) {
    using enum check::Problem::Kind;
    const QString name = nameOf(problem.path);
    switch (problem.kind) {
        case CannotRead:
            return Tr::tr("Cannot open “%1”.").arg(name) + ' ' + describeError(problem.error);
        case CannotWrite:
            return Tr::tr("Cannot save “%1”.").arg(textOf(problem.path)) + ' ' +
                   describeError(problem.error);
        case NotAProgram:
            return Tr::tr("“%1” is not a .cpp, .c or .py file, or an executable.").arg(name);
        case NoPrograms:
            return Tr::tr("The folder “%1” holds no .cpp, .c or .py file and no executable.")
                .arg(name);
        case NoCompiler:
            return Tr::tr(
                       "No compiler was found for “%1”. Install g++ (on Windows, Dev-C++ or Red "
                       "Panda C++), or pick one with More > Choose Compiler.")
                .arg(name);
        case NoPython:
            return Tr::tr("No Python was found for “%1”. Install Python 3, and add it to the PATH.")
                .arg(name);
        case NoSuchCompiler:
            return Tr::tr(
                       "The compiler “%1” cannot be run. Pick another with More > Choose Compiler.")
                .arg(textOf(problem.path));
        case BrokenTool:
            return Tr::tr(
                       "“%1” fails even on a program that is right. Install it again, or use "
                       "another. %2")
                .arg(textOf(problem.path), QString::fromStdString(problem.text));
        case NoTests: return Tr::tr("The folder “%1” holds no .in file.").arg(name);
        case BadTest: return name + ": " + describeError(problem.readError);
        case SeveralBoards:
            return Tr::tr("“%1” holds several boards. A test is one board.").arg(name);
        case TestHasPins:
            return Tr::tr("“%1” has a pinned queen. A test has only open and blocked squares.")
                .arg(name);
        case TestHasBlocks:
            return Tr::tr("“%1” has blocked squares, so the input must be n and the board.")
                .arg(name);
    }
    return {};
}

}  // namespace bitqueens
