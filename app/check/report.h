// What the checker found, as codes and values. Each program puts them in its own words.
#pragma once

#include <bitqueens/board.h>

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "mistake.h"

namespace bitqueens::check {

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

Verdict verdictOf(Cause::Kind kind);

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

}  // namespace bitqueens::check
