#include "grader/check_sentences.h"

#include <algorithm>

#include "grader/marks.h"
#include "grader/system.h"
#include "io/board_sentences.h"
#include "io/message.h"
#include "io/tables.h"

namespace bitqueens::check {
namespace {

std::string whereItSlowed(const Cause& cause, const std::string& what) {
    if (cause.number == 0) return formatted(Msg::tr("it {0} on the smallest size tried"), what);
    return formatted(Msg::tr("it is right up to size {0}, and then {1}"), cause.number, what);
}

std::string onLine(const Place& place, const std::string& text) {
    if (place.line == 0) return text;
    const std::string line = formatted(Msg::tr("line {0}: {1}"), place.line, text);
    return (place.file.empty() ? "" : place.file + ", ") + line +
           (place.code.empty() ? "" : ": `" + place.code + '`');
}

std::string describeSlip(const Slip& slip) {
    using enum Slip::Kind;
    switch (slip.kind) {
        case NoReturn: return Msg::tr("the function can end without returning a value");
        case BadIndex: return formatted(Msg::tr("the index {0} is outside the array"), slip.text);
        case OutsideArray: return Msg::tr("it reads or writes outside an array");
        case OutOfRange: return Msg::tr("an index or a value is outside its range");
        case BadAddress: return Msg::tr("it uses memory that is not its own");
        case DividesByZero: return Msg::tr("it divides by zero");
        case Overflows: return Msg::tr("the result is too large for its type");
        case BadShift:
            return Msg::tr("it shifts by a negative amount, or by too much for the type");
        case EndlessRecursion: return Msg::tr("the calls go deeper until the stack is full");
        case Undefined: return formatted(Msg::tr("what this does is undefined ({0})"), slip.text);
        case Raises: return slip.text;
        case AssignsInCondition:
            return Msg::tr("the condition assigns with =, where == would compare");
        case Uninitialized:
            return formatted(Msg::tr("{0} is used before it is given a value"), slip.text);
        case Shadows:
            return formatted(Msg::tr("this declares a new {0}, which hides the global one"),
                             slip.text);
        case ComparesFirst:
            return Msg::tr("with no brackets, the comparison is done before &, | or ^");
        case AddsBeforeShift: return Msg::tr("with no brackets, + or - is done before the shift");
        case NoEffect: return Msg::tr("this statement changes nothing");
    }
    return {};
}

std::string describeUnexplained(const Failure& failure) {
    const std::string right = std::to_string(failure.expected);
    if (failure.got.starts_with('-')) return Msg::tr("its count is negative");
    const bool more = std::pair(failure.got.size(), failure.got) > std::pair(right.size(), right);
    return more ? Msg::tr("it counts too many") : Msg::tr("it counts too few");
}

/// Some tasks take * and . the other way round.
std::string inSignsOf(Task task, std::string squares) {
    const std::string_view signs = rulesOf(task).hasBlocks() ? rulesOf(task).squares : "*.";
    for (char& sign : squares) {
        if (sign == '*' || sign == '.') sign = signs[sign == '.' ? 1 : 0];
    }
    return squares;
}

/// "the 2x2 board *./**".
std::string describeBoard(const Failure& failure, Task task) {
    const int n = failure.board.size();
    if (!failure.test.empty()) return fmt::format("{} (size {})", failure.test, n);
    if (!rulesOf(task).hasBlocks()) return fmt::format("n = {}", n);
    if (failure.board.countOf(Cell::Blocked) == 0) return fmt::format("the open {0}x{0} board", n);
    return fmt::format("the {0}x{0} board {1}", n, inSignsOf(task, squaresOf(failure.board)));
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

namespace {

std::string describeKnownMistake(Mistake mistake, Task task) {
    if (mistake == Mistake::SwapsStarsAndDots && task != Task::Blocked) {
        return Msg::tr("it takes . as blocked and * as open");
    }
    return describeMistake(mistake);
}

std::string describeLookalike(const Cause& cause) {
    if (cause.meant == ' ')
        return Msg::tr(
            "a gap only looks like a space, as in code from a web page; type plain spaces in its "
            "place");
    return formatted(Msg::tr("{0} only looks like {1}; type it again on an English keyboard"),
                     cause.text, cause.meant);
}

std::string describeBehaviour(const Report& report, const Settings& settings) {
    using enum Cause::Kind;
    const Cause& cause = report.cause;
    switch (cause.kind) {
        case None: break;
        case Unexplained: return describeUnexplained(*report.failure);
        case KnownMistake: return describeKnownMistake(cause.mistake, settings.task);
        case AlwaysTheSame: return Msg::tr("it gives the same answer for every board");
        case CountNotLast:
            return Msg::tr("it prints another number after the count, and the last one counts");
        case OutOfTime:
            return whereItSlowed(
                cause, formatted(Msg::tr("runs for over {0:g} s"), settings.timeLimit.count()));
        case Waits: return whereItSlowed(cause, Msg::tr("waits without ending"));
        case BadMemoryAccess: return Msg::tr("it uses memory that is not its own");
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
            return formatted(Msg::tr("it writes to {0}, not to {1} or the screen"), cause.text,
                             settings.fileStem.empty() ? "queens.out, mathgame.out"
                                                       : settings.fileStem + ".out");
        case EndlessOutput: return Msg::tr("it was still printing when it was stopped");
        case CompilerError: return onLine(cause.place, cause.text);
        case LookalikeSign: return onLine(cause.place, describeLookalike(cause));
        case CompilerStopped: return Msg::tr("it takes too much time or memory to compile");
        case Utf16: return Msg::tr("the file is saved as UTF-16 (“Unicode”); save it as UTF-8");
        case NothingHandedIn: return Msg::tr("no program was handed in");
        case NotAProgram: return Msg::tr("the file is not a program");
        case SavedAsText: return Msg::tr("its name ends in .txt; take that ending off");
        case OtherLanguage:
            return formatted(
                Msg::tr("{0} is not a language that is checked; C, C++, Python and Pascal are"),
                cause.text);
        case Packed:
            return formatted(Msg::tr("it is a {0} file; take the source out of it"), cause.text);
        case NoTool:
            return formatted(
                Msg::tr("it needs {0}, which was not found; install it, and put it on the PATH"),
                cause.text);
        case BrokenTool:
            return formatted(
                Msg::tr("its compiler or Python fails even on a program that is right ({0})"),
                cause.text);
        case CannotRead: return formatted(Msg::tr("it cannot be read: {0}"), cause.text);
        case CheckStopped: return Msg::tr("the check was stopped");
        case BrokenDebugger: return formatted(Msg::tr("gdb could not run it ({0})"), cause.text);
        case NoDebugger:
            return kOnWindows ? Msg::tr(
                                    "it needs gdb.exe, which was not found beside the compiler; "
                                    "Dev-C++, Red Panda C++ and WinLibs come with it")
                              : Msg::tr(
                                    "it needs gdb, which was not found; install it, as with `sudo "
                                    "apt install gdb`");
        case CannotFollow:
            return Msg::tr("only the source of a C, C++ or Python program can be followed");
    }
    return {};
}

}  // namespace

std::string describeCause(const Report& report, const Settings& settings) {
    std::string behaviour = describeBehaviour(report, settings);
    if (report.rightFor) {
        return fmt::format("{}; it is right for --task {}, as far as size {}", behaviour,
                           rulesOf(*report.rightFor).keyword, kOtherTaskSize);
    }
    if (!report.slip && report.line() > 0 && report.followed) {
        const Sentence step = describeWrongStep(*report.followed, false);
        return formatted(Msg::tr("{0}; see line {1}: {2}"), behaviour, report.line(),
                         step.detail.empty() ? step.headline : step.headline + ' ' + step.detail);
    }
    if (!report.slip) return behaviour;
    std::string slip = onLine(report.slip->place, describeSlip(*report.slip));
    if (report.verdict() == Verdict::Right) {
        return formatted(Msg::tr("{0}; another compiler may give another answer"), slip);
    }
    // Beside a real line, other ways to the same answers would only mislead.
    if (report.cause.kind == Cause::Kind::KnownMistake &&
        report.cause.mistake == Mistake::FindsNone) {
        behaviour = describeUnexplained(*report.failure);
    }
    // The slip tells what a crash was better than the system does.
    const bool explains = report.verdict() == Verdict::Crashed && report.slip->wasSeen;
    return explains ? slip : formatted(Msg::tr("{0}; {1}"), slip, behaviour);
}

std::string describeReport(const Report& report, const Settings& settings) {
    std::string line = printableName(report.program) + ": " + keywordOf(report.verdict());
    if (!settings.tests.empty() && report.verdict() != Verdict::NotChecked)
        line += fmt::format(": passes {} of {}", report.passed, settings.tests.size());
    if (report.verdict() != Verdict::Right || report.slip)
        line += ": " + describeCause(report, settings);
    if (const auto& failure = report.failure) {
        line += fmt::format(" [{}: expected {}{}]", describeBoard(*failure, settings.task),
                            failure->expected, failure->got.empty() ? "" : ", got " + failure->got);
    }
    return line;
}

std::string drawFailure(const Failure& failure, Task task) {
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
    return inSignsOf(task, text);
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
            return start + Msg::tr(
                               "not a program; give a .cpp, .c, .py or .pas file, an executable, "
                               "or a folder");
        case NoPrograms:
            return start +
                   Msg::tr("the folder holds no .cpp, .c, .py or .pas file and no executable");
        case CannotConfine:
            return kOnWindows ? Msg::tr(
                                    "programs cannot be confined here: one at low integrity could "
                                    "still change a file outside its folder")
                              : Msg::tr(
                                    "programs cannot be confined here: that needs Linux 5.13 or "
                                    "later, with Landlock turned on");
        case NoSuchCompiler: return start + "no such compiler; give --compiler the path of g++";
        case NoTests: return start + Msg::tr("the folder holds no .in file and no input1.txt");
        case BadTest: return describeReadError(name, problem.readError);
        case SeveralBoards: return start + Msg::tr("it holds several boards; a test is one board");
        case TestHasPins: return start + Msg::tr("it has a pinned queen; a test has only * and .");
        case TestHasBlocks: return start + "it has blocked squares, so it needs --task blocked";
        case NotTheTasksInput: return start + Msg::tr("it is not an input of the chosen task");
        case NotTheTasksAnswer:
            return start +
                   (problem.text.empty()
                        ? Msg::tr("it does not hold a count for each board")
                        : formatted(Msg::tr("this is not the chosen task's answer, which is {0}"),
                                    problem.text));
        case TestsOfOtherTask:
            return start + "these tests are not the chosen task's; they fit --task " +
                   rulesOf(problem.task).keyword;
    }
    return {};
}

}  // namespace bitqueens::check
