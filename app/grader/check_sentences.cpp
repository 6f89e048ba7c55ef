#include "grader/check_sentences.h"

#include <algorithm>

#include "grader/marks.h"
#include "io/board_sentences.h"
#include "io/message.h"
#include "io/tables.h"

namespace bitqueens::check {
namespace {

std::string whereItSlowed(const Cause& cause, const std::string& what) {
    if (cause.number == 0) return formatted(Msg::tr("it {0} on the smallest size tried"), what);
    return formatted(Msg::tr("it is right up to size {0}, and then {1}"), cause.number, what);
}

std::string onLine(const Cause& cause, const std::string& text) {
    return cause.number > 0 ? formatted(Msg::tr("line {0}: {1}"), cause.number, text) : text;
}

std::string describeUnexplained(const Failure& failure) {
    const std::string right = std::to_string(failure.expected);
    if (failure.got.starts_with('-')) return Msg::tr("its count is negative");
    const bool more = std::pair(failure.got.size(), failure.got) > std::pair(right.size(), right);
    return more ? Msg::tr("it counts too many") : Msg::tr("it counts too few");
}

/// "the 2x2 board *./**".
std::string describeBoard(const Failure& failure, Task task) {
    const int n = failure.board.size();
    if (!failure.test.empty()) return fmt::format("{} (size {})", failure.test, n);
    if (task == Task::Open) return fmt::format("n = {}", n);
    if (failure.board.countOf(Cell::Blocked) == 0) return fmt::format("the open {0}x{0} board", n);
    return fmt::format("the {0}x{0} board {1}", n, squaresOf(failure.board));
}

std::string captionOf(std::size_t shown, Count solutions) {
    if (solutions == 0) return ", which has no solution";
    if (shown == 0) return "";
    if (solutions == 1) return ", and its solution";
    const std::string some = shown < solutions ? std::to_string(shown) + " of " : "";
    return ", and " + some + "its " + std::to_string(solutions) + " solutions";
}

}  // namespace

std::string describeMistake(Mistake mistake) {
    using enum Mistake;
    switch (mistake) {
        case NoColumns: return Msg::tr("it lets two queens share a column");
        case NoDiagonals:
            return Msg::tr(
                "it never rules out a diagonal, as happens when ld and rd are not shifted");
        case OneDiagonal: return Msg::tr("it checks only one of the two directions of diagonal");
        case NextRowOnly: return Msg::tr("it forgets a queen's diagonals after one row");
        case FindsNone:
            return Msg::tr(
                "it finds no solution above size 1, as happens when ld | p << 1 or rd | p >> 1 "
                "shifts only the new queen's bit, or when ! stands for ~");
        case ShiftedBeforeJoining:
            return Msg::tr("it adds the new queen after the shift, as in (ld << 1) | p");
        case AbsoluteDifference:
            return Msg::tr("it takes two diagonals for one, as happens with abs(row - column)");
        case StopsOneRowEarly:
            return Msg::tr("it counts a solution before the last row has its queen");
        case IgnoresBlocks: return Msg::tr("it ignores the blocked squares");
        case SwapsStarsAndDots: return Msg::tr("it takes * as blocked and . as open");
        case RowOffByOne: return Msg::tr("it gives each row the blocks of a neighbouring row");
        case ColumnOffByOne: return Msg::tr("it puts each block one column to the side");
        case LineEndsAsSquares: return Msg::tr("it reads the line ends as squares");
        case OneBlockPerRow: return Msg::tr("it keeps only one block in each row");
        case BlocksCarriedDown: return Msg::tr("it lets a block close the squares below it too");
        case IgnoresTopRowBlocks: return Msg::tr("it ignores the blocks in the top row");
        case IgnoresBottomRowBlocks: return Msg::tr("it ignores the blocks in the bottom row");
        case BlocksInEightBits:
            return Msg::tr("it keeps a row's blocks in 8 bits, and loses the rest");
        case SizeOffByOne: return Msg::tr("it counts a board one size larger or smaller");
        case DoublesHalf:
            return Msg::tr(
                "it tries half of the top row and doubles the count, which needs a symmetric "
                "board");
        case MiddleLeftOut:
            return Msg::tr(
                "it doubles half of the top row, and leaves out the middle column when n is odd");
        case MiddleDoubled:
            return Msg::tr(
                "it doubles half of the top row, and the middle column too when n is odd");
        case HalfNotDoubled: return Msg::tr("it tries only half of the top row");
        case CountsClasses: return Msg::tr("it counts turned and mirrored solutions as one");
        case StopsAtFirst: return Msg::tr("it never counts more than one solution");
        case TotalOffByOne: return Msg::tr("its count is always off by one");
        case TotalDoubled: return Msg::tr("its count is always twice the right one");
        case TotalInEightBits: return Msg::tr("its total overflows 8 bits");
        case TotalInSixteenBits: return Msg::tr("its total overflows 16 bits");
    }
    return {};
}

std::string describeCause(const Report& report, const Settings& settings) {
    using enum Cause::Kind;
    const Cause& cause = report.cause;
    switch (cause.kind) {
        case None: break;
        case Unexplained: return describeUnexplained(*report.failure);
        case KnownMistake: return describeMistake(cause.mistake);
        case AlwaysTheSame: return Msg::tr("it gives the same answer for every board");
        case CountNotLast:
            return Msg::tr("it prints another number after the count, and the last one counts");
        case OutOfTime:
            return whereItSlowed(cause, formatted(Msg::tr("runs for over {0:g} s"),
                                                  settings.timeLimit.count())) +
                   (cause.number == 0 ? Msg::tr("; look for a loop that never ends") : "");
        case Waits: return whereItSlowed(cause, Msg::tr("waits without ending"));
        case BadMemoryAccess:
            return Msg::tr(
                "it uses memory that is not its own; look for an index out of range, or a "
                "recursion that never ends");
        case DivisionByZero: return Msg::tr("it divides by zero");
        case Failed:
            return formatted(Msg::tr("it ends with status {0}"), cause.number) +
                   (cause.text.empty() ? "" : ": " + cause.text);
        case OutOfMemory: return formatted(Msg::tr("it uses more than {0} MB"), kMostMemory >> 20);
        case TooManyProcesses:
            return formatted(Msg::tr("it starts more than {0} processes"), kMostProcesses);
        case CannotStart: return formatted(Msg::tr("it cannot be started: {0}"), cause.text);
        case NoNumber: return Msg::tr("it writes no whole number");
        case WrongFile:
            return formatted(
                Msg::tr("it writes to {0}, not to queens.out, mathgame.out or the screen"),
                cause.text);
        case EndlessOutput: return Msg::tr("it was still printing when it was stopped");
        case CompilerError: return onLine(cause, cause.text);
        case LookalikeSign:
            return onLine(
                cause,
                formatted(Msg::tr("{0} only looks like {1}; type it again on an English keyboard"),
                          cause.text, cause.meant));
        case CompilerStopped: return Msg::tr("it takes too much time or memory to compile");
    }
    return {};
}

std::string describeReport(const Report& report, const Settings& settings) {
    std::string line = printableName(report.program) + ": " + keywordOf(report.verdict());
    if (!settings.tests.empty())
        line += fmt::format(": passes {} of {}", report.passed, settings.tests.size());
    if (report.verdict() != Verdict::Right) line += ": " + describeCause(report, settings);
    if (const auto& failure = report.failure) {
        line += fmt::format(" [{}: expected {}{}]", describeBoard(*failure, settings.task),
                            failure->expected, failure->got.empty() ? "" : ", got " + failure->got);
    }
    return line;
}

std::string drawFailure(const Failure& failure) {
    constexpr int kLineLength = 80;
    const int size = failure.board.size();
    const std::size_t shown = std::min<std::size_t>(failure.solutions.size(),
                                                    std::max(kLineLength / (2 * size + 3) - 1, 0));
    std::string text = "\nThe board" + captionOf(shown, failure.expected) + ":\n";
    for (int row = 0; row < size; ++row) {
        for (std::size_t copy = 0; copy <= shown; ++copy) {
            text += copy == 0 ? " " : "   ";
            for (int column = 0; column < size; ++column) {
                const bool queen = copy > 0 && failure.solutions[copy - 1][row] == column;
                const bool blocked = failure.board.at({row, column}) == Cell::Blocked;
                text += queen ? " Q" : blocked ? " ." : " *";
            }
        }
        text += '\n';
    }
    return text;
}

std::string describeProblem(const Problem& problem) {
    using enum Problem::Kind;
    const std::string name = printableName(problem.path);
    const std::string start = name + ": ";
    switch (problem.kind) {
        case CannotRead:
            return formatted(Msg::tr("{0}: cannot read it: {1}"), name, messageOf(problem.error));
        case CannotWrite:
            return formatted(Msg::tr("{0}: cannot write it: {1}"),
                             name.empty() ? Msg::tr("the folder for temporary files") : name,
                             messageOf(problem.error));
        case NotAProgram:
            return start +
                   Msg::tr(
                       "not a program; give a .cpp, .c or .py file, an executable, or a folder");
        case NoPrograms:
            return start + Msg::tr("the folder holds no .cpp, .c or .py file and no executable");
        case NoCompiler:
            return start +
                   "found no compiler for it; install g++ (on Windows, Dev-C++ or Red Panda C++), "
                   "or name one with --compiler";
        case NoPython:
            return start + Msg::tr("found no Python for it; install Python 3, on the PATH");
        case NoSuchCompiler: return start + "no such compiler; give --compiler the path of g++";
        case BrokenTool:
            return start +
                   Msg::tr(
                       "it fails even on a program that is right; install it again, or use "
                       "another") +
                   (problem.text.empty() ? "" : formatted(Msg::tr(". It says: {0}"), problem.text));
        case NoTests: return start + Msg::tr("the folder holds no .in file");
        case BadTest: return describeReadError(name, problem.readError);
        case SeveralBoards: return start + Msg::tr("it holds several boards; a test is one board");
        case TestHasPins: return start + Msg::tr("it has a pinned queen; a test has only * and .");
        case TestHasBlocks: return start + "it has blocked squares, so it needs --task blocked";
    }
    return {};
}

}  // namespace bitqueens::check
