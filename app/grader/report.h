// What the checker found, as codes and values.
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

// What the checker found, as codes and values. check_sentences.h puts them in words.

enum class Verdict { Right, Wrong, TooSlow, Crashed, NoAnswer, DoesNotCompile };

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
        CannotStart,  ///< `text` is the system's reason.
        // No answer
        NoNumber,
        WrongFile,  ///< It wrote the file `text` instead.
        EndlessOutput,
        // Does not compile. `number` is the line, or 0.
        CompilerError,  ///< `text` is the first error.
        LookalikeSign,  ///< The sign `text` stands where `meant` should.
        CompilerStopped,
    };

    Kind kind = Kind::None;
    Mistake mistake{};
    int number = 0;
    /// One short line of UTF-8, free of control characters.
    std::string text;
    char meant = 0;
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
        case TooManyProcesses:
        case CannotStart: return Verdict::Crashed;
        case NoNumber:
        case WrongFile:
        case EndlessOutput: return Verdict::NoAnswer;
        case CompilerError:
        case LookalikeSign:
        case CompilerStopped: return Verdict::DoesNotCompile;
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
    Cause cause;
    std::optional<Failure> failure;
    /// How many boards it was run on, and on how many it was right.
    int tried = 0;
    int passed = 0;

    Verdict verdict() const { return verdictOf(cause.kind); }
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

using Runner = std::function<Outcome(const Board&)>;

/// Why a check cannot go ahead. It is never the fault of the program under test.
struct Problem {
    enum class Kind {
        CannotRead,   ///< See `error`.
        CannotWrite,  ///< The same.
        NotAProgram,
        NoPrograms,      ///< The folder has none.
        NoCompiler,      ///< `path` is the program that needs it.
        NoPython,        ///< The same.
        NoSuchCompiler,  ///< The one that the user named.
        BrokenTool,      ///< It fails on a program that is known to be good, and says `text`.
        NoTests,         ///< The folder has no `.in` file.
        BadTest,         ///< See `readError`.
        SeveralBoards,   ///< In one test.
        TestHasPins,
        TestHasBlocks,  ///< In the open task.
    };

    Kind kind = Kind::CannotRead;
    std::filesystem::path path;
    std::error_code error;
    std::string text;
    ReadError readError;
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
