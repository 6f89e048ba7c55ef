#include "cli/check_sentences.h"

#include <algorithm>
#include <sstream>

#include "cli/messages.h"
#include "grader/marks.h"
#include "io/files.h"

namespace bitqueens::cli {
namespace {

using check::Cause;
using check::Failure;

std::string megabytes(std::uintmax_t bytes) {
    return std::to_string(bytes >> 20) + " MB";
}

std::string secondsText(check::Seconds seconds) {
    std::ostringstream text;
    text.imbue(std::locale::classic());
    text << seconds.count() << " s";
    return text.str();
}

std::string whereItSlowed(const Cause& cause, const std::string& what) {
    if (cause.number == 0) return "it " + what + " on the smallest size tried";
    return "it is right up to size " + std::to_string(cause.number) + ", and then " + what;
}

std::string onLine(const Cause& cause) {
    return cause.number > 0 ? "line " + std::to_string(cause.number) + ": " : "";
}

std::string describeUnexplained(const Failure& failure) {
    const std::string right = std::to_string(failure.expected);
    if (failure.got.starts_with('-')) return "its count is negative";
    const bool more = std::pair(failure.got.size(), failure.got) > std::pair(right.size(), right);
    return more ? "it counts too many" : "it counts too few";
}

/// "the 2x2 board *./**".
std::string describeBoard(const Failure& failure, check::Task task) {
    const std::string n = std::to_string(failure.board.size());
    if (!failure.test.empty()) return failure.test + " (size " + n + ")";
    if (task == check::Task::Open) return "n = " + n;
    if (failure.board.countOf(Cell::Blocked) == 0) return "the open " + n + 'x' + n + " board";
    std::string rows = writeBoard(failure.board).substr(n.size() + 1);
    rows.pop_back();
    std::ranges::replace(rows, '\n', '/');
    return "the " + n + 'x' + n + " board " + rows;
}

std::string captionOf(std::size_t shown, Count solutions) {
    if (solutions == 0) return ", which has no solution";
    if (shown == 0) return "";
    if (solutions == 1) return ", and its solution";
    const std::string some = shown < solutions ? std::to_string(shown) + " of " : "";
    return ", and " + some + "its " + std::to_string(solutions) + " solutions";
}

}  // namespace

std::string describeMistake(check::Mistake mistake) {
    using enum check::Mistake;
    switch (mistake) {
        case NoColumns: return "it lets two queens share a column";
        case NoDiagonals:
            return "it never rules out a diagonal, as happens when ld and rd are not shifted";
        case OneDiagonal: return "it checks only one of the two directions of diagonal";
        case NextRowOnly: return "it forgets a queen's diagonals after one row";
        case FindsNone:
            return "it finds no solution above size 1, as happens when ld | p << 1 or rd | p >> 1 "
                   "shifts only the "
                   "new queen's bit, or when ! stands for ~";
        case ShiftedBeforeJoining:
            return "it adds the new queen after the shift, as in (ld << 1) | p";
        case AbsoluteDifference:
            return "it takes two diagonals for one, as happens with abs(row - column)";
        case StopsOneRowEarly: return "it counts a solution before the last row has its queen";
        case IgnoresBlocks: return "it ignores the blocked squares";
        case SwapsStarsAndDots: return "it takes * as blocked and . as open";
        case RowOffByOne: return "it gives each row the blocks of a neighbouring row";
        case ColumnOffByOne: return "it puts each block one column to the side";
        case LineEndsAsSquares: return "it reads the line ends as squares";
        case OneBlockPerRow: return "it keeps only one block in each row";
        case BlocksCarriedDown: return "it lets a block close the squares below it too";
        case IgnoresTopRowBlocks: return "it ignores the blocks in the top row";
        case IgnoresBottomRowBlocks: return "it ignores the blocks in the bottom row";
        case BlocksInEightBits: return "it keeps a row's blocks in 8 bits, and loses the rest";
        case SizeOffByOne: return "it counts a board one size larger or smaller";
        case DoublesHalf:
            return "it tries half of the top row and doubles the count, which needs a symmetric "
                   "board";
        case MiddleLeftOut:
            return "it doubles half of the top row, and leaves out the middle column when n is odd";
        case MiddleDoubled:
            return "it doubles half of the top row, and the middle column too when n is odd";
        case HalfNotDoubled: return "it tries only half of the top row";
        case CountsClasses: return "it counts turned and mirrored solutions as one";
        case StopsAtFirst: return "it never counts more than one solution";
        case TotalOffByOne: return "its count is always off by one";
        case TotalDoubled: return "its count is always twice the right one";
        case TotalInEightBits: return "its total overflows 8 bits";
        case TotalInSixteenBits: return "its total overflows 16 bits";
    }
    return {};
}

std::string describeCause(const check::Report& report, const check::Settings& settings) {
    using enum Cause::Kind;
    const Cause& cause = report.cause;
    switch (cause.kind) {
        case None: break;
        case Unexplained: return describeUnexplained(*report.failure);
        case KnownMistake: return describeMistake(cause.mistake);
        case AlwaysTheSame: return "it gives the same answer for every board";
        case CountNotLast:
            return "it prints another number after the count, and the last one counts";
        case OutOfTime:
            return whereItSlowed(cause, "runs for over " + secondsText(settings.timeLimit)) +
                   (cause.number == 0 ? "; look for a loop that never ends" : "");
        case Waits: return whereItSlowed(cause, "waits without ending");
        case BadMemoryAccess:
            return "it uses memory that is not its own; look for an index out of range, or a "
                   "recursion that never ends";
        case DivisionByZero: return "it divides by zero";
        case Failed:
            return "it ends with status " + std::to_string(cause.number) +
                   (cause.text.empty() ? "" : ": " + cause.text);
        case OutOfMemory: return "it uses more than " + megabytes(check::kMostMemory);
        case TooManyProcesses:
            return "it starts more than " + std::to_string(check::kMostProcesses) + " processes";
        case CannotStart: return "it cannot be started: " + cause.text;
        case NoNumber: return "it writes no whole number";
        case WrongFile:
            return "it writes to " + cause.text + ", not to queens.out, mathgame.out or the screen";
        case EndlessOutput: return "it was still printing when it was stopped";
        case CompilerError: return onLine(cause) + cause.text;
        case LookalikeSign:
            return onLine(cause) + cause.text + " only looks like " + cause.meant +
                   "; type it again on an English keyboard";
        case CompilerStopped: return "it takes too much time or memory to compile";
    }
    return {};
}

std::string describeReport(const check::Report& report, const check::Settings& settings) {
    std::string line =
        check::printableName(report.program) + ": " + check::keywordOf(report.verdict());
    if (!settings.tests.empty()) {
        line += ": passes " + std::to_string(report.passed) + " of " +
                std::to_string(settings.tests.size());
    }
    if (report.verdict() != check::Verdict::Right) line += ": " + describeCause(report, settings);
    if (const auto& failure = report.failure) {
        line += " [" + describeBoard(*failure, settings.task) + ": expected " +
                std::to_string(failure->expected) +
                (failure->got.empty() ? "" : ", got " + failure->got) + ']';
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

std::string describeProblem(const check::Problem& problem) {
    using enum check::Problem::Kind;
    const std::string name = check::printableName(problem.path);
    switch (problem.kind) {
        case CannotRead: return name + ": cannot read it: " + problem.error.message();
        case CannotWrite:
            return (name.empty() ? "the folder for temporary files" : name) +
                   ": cannot write it: " + problem.error.message();
        case NotAProgram:
            return name +
                   ": not a program; give a .cpp, .c or .py file, an executable, or a folder";
        case NoPrograms:
            return name + ": the folder holds no .cpp, .c or .py file and no executable";
        case NoCompiler:
            return name + ": found no compiler for it; install g++ (on Windows, Dev-C++ or Red " +
                   "Panda C++), or name one with --compiler";
        case NoPython: return name + ": found no Python for it; install Python 3, on the PATH";
        case NoSuchCompiler: return name + ": no such compiler; give --compiler the path of g++";
        case BrokenTool:
            return name + ": it fails even on a program that is right; install it again, or use " +
                   "another" + (problem.text.empty() ? "" : ". It says: " + problem.text);
        case NoTests: return name + ": the folder holds no .in file";
        case BadTest: return describeReadError(name, problem.readError);
        case SeveralBoards: return name + ": it holds several boards; a test is one board";
        case TestHasPins: return name + ": it has a pinned queen; a test has only * and .";
        case TestHasBlocks: return name + ": it has blocked squares, so it needs --task blocked";
    }
    return {};
}

}  // namespace bitqueens::cli
