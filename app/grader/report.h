// What the checker found, as codes and values. check_sentences.h puts them in words.
#pragma once

#include <bitqueens/board.h>

#include <atomic>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <system_error>
#include <vector>

#include "board_io/board_file.h"
#include "grader/settings.h"
#include "tracer/wrong_step.h"

namespace bitqueens::check {

/// The known ways to get a wrong count. wrong_searches.cpp simulates each of them.
enum class Mistake {
    // Which queens attack each other
    NoColumns,
    NoDiagonals,
    OneDiagonal,
    NextRowOnly,
    /// As when only the new queen's bit is shifted. Other slips give the same answers.
    FindsNone,
    ShiftedBeforeJoining,
    AbsoluteDifference,
    StopsOneRowEarly,
    // How the board is read
    IgnoresBlocks,
    SwapsStarsAndDots,
    RowOffByOne,
    ColumnOffByOne,
    LineEndsAsSquares,
    OneBlockPerRow,
    BlocksCarriedDown,
    IgnoresTopRowBlocks,
    IgnoresBottomRowBlocks,
    BlocksInEightBits,
    SizeOffByOne,
    // Symmetry
    DoublesHalf,
    MiddleLeftOut,
    MiddleDoubled,
    HalfNotDoubled,
    CountsClasses,
    // The total
    StopsAtFirst,
    TotalOffByOne,
    TotalDoubled,
    TotalInEightBits,
    TotalInSixteenBits,
};

enum class Verdict { Right, Wrong, TooSlow, Crashed, NoAnswer, DoesNotCompile, NotChecked };

/// A line of a program's source.
struct Place {
    /// From 1, or 0 for none.
    int line = 0;
    /// Empty for the main file.
    std::string file;
    std::string code;
};

/// What the compiler or a run-time check says of one line.
struct Slip {
    enum class Kind {
        // Seen in a run
        NoReturn,
        BadIndex,  ///< `text` is the index.
        OutsideArray,
        OutOfRange,
        BadAddress,
        DividesByZero,
        Overflows,
        BadShift,
        EndlessRecursion,
        Undefined,  ///< `text` is the sanitizer's message.
        Raises,     ///< `text` is the exception.
        // Warned of
        AssignsInCondition,
        Uninitialized,  ///< `text` is the variable.
        Shadows,        ///< The same.
        ComparesFirst,
        AddsBeforeShift,
        NoEffect,
    };

    Kind kind{};
    Place place;
    std::string text;
    /// In a run, and not only suspected by the compiler.
    bool wasSeen = false;
};

struct Cause {
    enum class Kind {
        None,
        // Wrong
        Unexplained,
        KnownMistake,   ///< Its answers are those of `mistake`.
        AlwaysTheSame,  ///< One answer to every board.
        CountNotLast,   ///< It prints the right count, and then another number.
        // Too slow. It was right up to the size `number`, or on no size if that is 0.
        OutOfTime,
        Waits,  ///< It neither works nor ends.
        // Crashed
        BadMemoryAccess,
        DivisionByZero,
        Failed,  ///< `text` is its last error message, if any, and `number` its exit status.
        OutOfMemory,
        TooManyProcesses,
        // No answer
        NoNumber,
        WrongFile,  ///< It wrote the file `text` instead.
        EndlessOutput,
        // Does not compile. See `place`.
        CompilerError,  ///< `text` is the first error.
        LookalikeSign,  ///< The sign `text` stands where `meant` should.
        CompilerStopped,
        Utf16,
        // Not checked
        NothingHandedIn,
        NotAProgram,
        SavedAsText,
        OtherLanguage,  ///< `text` is the extension.
        Packed,         ///< The same.
        NoTool,         ///< `text` is the usual one.
        BrokenTool,     ///< `text` is its name, and what it says.
        CannotRead,     ///< `text` is the system's reason.
        CannotStart,    ///< The same.
        CheckStopped,
        // Not followed
        NoDebugger,
        BrokenDebugger,  ///< `text` is as for BrokenTool.

        CannotFollow,
    };

    Kind kind = Kind::None;
    Mistake mistake{};
    int number = 0;
    /// One short line of UTF-8, free of control characters.
    std::string text;
    char meant = 0;
    Place place;
};

constexpr Verdict verdictOf(Cause::Kind kind) {
    using enum Cause::Kind;
    switch (kind) {
        case None: break;
        case Unexplained:
        case KnownMistake:
        case AlwaysTheSame:
        case CountNotLast: return Verdict::Wrong;
        case OutOfTime:
        case Waits: return Verdict::TooSlow;
        case BadMemoryAccess:
        case DivisionByZero:
        case Failed:
        case OutOfMemory:
        case TooManyProcesses: return Verdict::Crashed;
        case NoNumber:
        case WrongFile:
        case EndlessOutput: return Verdict::NoAnswer;
        case CompilerError:
        case LookalikeSign:
        case CompilerStopped:
        case Utf16: return Verdict::DoesNotCompile;
        case NothingHandedIn:
        case NotAProgram:
        case SavedAsText:
        case OtherLanguage:
        case Packed:
        case NoTool:
        case BrokenTool:
        case CannotRead:
        case CannotStart:
        case CheckStopped:
        case NoDebugger:
        case BrokenDebugger:
        case CannotFollow: return Verdict::NotChecked;
    }
    return Verdict::Right;
}

/// The board on which a program failed.
struct Failure {
    Board board;
    Count expected = 0;
    /// Text, because a program may print a negative number or one of any length. Empty for none.
    std::string got;
    /// The file's name, for a test from a folder.
    std::string test;
    /// The first few of those that should have been counted, each as a column for every row.
    std::vector<std::vector<int>> solutions;
};

struct Report {
    std::filesystem::path program;
    /// As in Program.
    std::filesystem::path shortName;
    std::string student;
    Cause cause;
    /// Even a program that is right may have one.
    std::optional<Slip> slip;
    /// Another task, which the program solves.
    std::optional<Task> rightFor;
    std::optional<Failure> failure;
    /// Its run on the failing board, or on the sample board if it is right. Null if it was not
    /// followed, and `notFollowed` may then say why.
    std::shared_ptr<const tracer::Analysis> followed;
    Cause notFollowed;
    /// How many boards it was run on, and on how many it was right.
    int tried = 0;
    int passed = 0;

    Verdict verdict() const { return verdictOf(cause.kind); }
    /// The line to look at, or 0.
    int line() const {
        if (slip) return slip->place.line;
        return followed ? followed->lineToLookAt() : cause.place.line;
    }
};

/// One run of a program on one board.
struct Outcome {
    /// The last few whole numbers that it wrote. The very last is its answer.
    std::vector<std::string> numbers;
    /// What went wrong, apart from the count.
    Cause trouble;
    /// The share of its time limit that it used.
    double timeUsed = 0;

    std::string answer() const { return numbers.empty() ? "" : numbers.back(); }
};

using Runner = std::function<Outcome(const Test&)>;

/// Why a check cannot go ahead. It is never the fault of the program under test.
struct Problem {
    enum class Kind {
        CannotRead,   ///< See `error`.
        CannotWrite,  ///< The same.
        NotAProgram,
        NoPrograms,  ///< The folder has none.
        CannotConfine,
        NoSuchCompiler,  ///< The one that the user named.
        NoTests,         ///< The folder has no input file.
        BadTest,         ///< See `readError`.
        SeveralBoards,   ///< In one test.
        TestHasPins,
        TestHasBlocks,  ///< In a task that has none.
        NotTheTasksInput,
        NotTheTasksAnswer,  ///< `text` is the right count, or empty if it has too few answers.
        TestsOfOtherTask,   ///< See `task`.
    };

    Kind kind = Kind::CannotRead;
    std::filesystem::path path;
    std::error_code error;
    std::string text;
    ReadError readError;
    Task task{};
};

/// Set it from any thread to end the work early. May be null.
using StopFlag = const std::atomic<bool>*;

/// Unwinds the work, so that destructors end its processes and remove its files. The functions
/// that this layer offers catch it.
struct Stopped {};

inline void throwIfStopped(StopFlag stop) {
    if (stop != nullptr && *stop) throw Stopped();
}

}  // namespace bitqueens::check
