// The board file, read and written.
#pragma once

#include <bitqueens/board.h>

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace bitqueens {

/// The most that one file may hold. Three bytes ask for 64 rows, so its length is no bound.
inline constexpr int kMostBoards = 1'000'000;
inline constexpr int kMostRows = 10'000'000;

/// What a file's numbers mean, where its form does not say.
enum class ReadAs { Boards, Cases, HolesFrom0, HolesFrom1, Columns };
/// The values of --read-as, in the same order.
inline constexpr std::array kReadAsNames{"boards", "cases", "holes-0", "holes-1", "columns"};

/// What the user has said about a file. Characters are in UTF-8.
struct ReadOptions {
    /// The dot unless named. Once it is named, a grid is read whatever it looks like.
    std::optional<std::string> blockedCharacters;
    /// `Q` unless named.
    std::optional<std::string> queenCharacters;
    std::optional<ReadAs> readAs;
    /// The file lies where answers are kept, so bare numbers need `ReadAs::Boards`.
    bool mayBeAnswers = false;

    bool operator==(const ReadOptions&) const = default;
};

struct ReadBoard {
    Board board;
    /// The line on which the board starts, from 1.
    int line = 0;
    /// The words above it, if any, in UTF-8.
    std::string title;
    /// For a contest grid of mostly dots: the `blockedCharacters` that would make those the empty
    /// squares. Worth telling the user once the board turns out to have no solution.
    std::optional<std::string> otherReading;
};

/// Why some bytes are not a board file.
struct ReadError {
    enum class Cause {
        Empty,          ///< Nothing but white space.
        NotText,        ///< A binary file.
        ExpectedSize,   ///< `text` stands where a size should.
        BadSize,        ///< `text` is a number, but not one from 1 to 64.
        RowLength,      ///< A row has `found` squares, not `expected`.
        MissingRows,    ///< The board has `found` rows, not `expected`.
        ExtraRow,       ///< A further row follows the board's `expected` rows.
        NotUtf8,        ///< A row that is not valid UTF-8.
        TwoSymbols,     ///< A grid of the two symbols in `text`, and no dot: either may be blocked.
        ManySymbols,    ///< A grid of three or more open symbols, which are in `text`.
        StraySymbol,    ///< `text`, in the column `found`, may be open or blocked.
        DotsMayBeOpen,  ///< A grid that looks as if its dots were the empty squares.
        NumberRows,     ///< The numbers `text` stand where a row should.
        BadQuotedRows,  ///< `text`, or the end if that is empty, does not fit a list of rows.
        OtherProblem,   ///< A CSPLib file with the parameter `text`, which we do not read.
        LongCell,       ///< The cell `text` holds more than one character.
        ExpectedHole,   ///< `text` stands where a hole's row and column should.
        BadHoleCount,   ///< `text` is no number of holes.
        MissingHoles,   ///< The list has `found` holes, not `expected`.
        OffBoard,       ///< The square `text` is not within `found` to `expected`.
        BadParameters,  ///< `text`, or the end if that is empty, does not fit a CSPLib file.
        LeftOver,       ///< The line `text` belongs to no board.
        MayBeCases,     ///< The size `text` is also the number of boards that follow.
        MayBeTotal,     ///< The size `text` follows a list of solutions.
        MayBeColumns,   ///< The sizes are each of 1 to `found` once, like a solution.
        MayBeAnswers,   ///< Bare numbers, in a file that lies where answers are kept.
        MayCountFrom1,  ///< No hole of the list `text` lies in row or column 0.
        WrongCaseCount,  ///< `found` boards follow a count of `expected` cases.
        NotColumns,      ///< The `found` numbers are not each of 1 to `found` once.
        TooManyBoards,   ///< More than kMostBoards, or than kMostRows in all.
    };

    Cause cause = Cause::Empty;
    /// From 1; 0 where the whole file is meant.
    int line = 0;
    int expected = 0;
    int found = 0;
    /// A short excerpt, in UTF-8, free of control characters.
    std::string text;
    /// For a file in doubt: its candidate readings, each as the options to add that pick it. As a
    /// blocked character, a space stands for the empty cells of a sheet.
    std::vector<ReadOptions> readings;
};

/// At least one board, or the first error.
using ReadResult = std::variant<std::vector<ReadBoard>, ReadError>;

ReadResult readBoards(std::string_view bytes, const ReadOptions& options = {});

/// In the contest's form, which is never in doubt.
std::string writeBoard(const Board& board);

/// The options that pick a reading, as they are typed: `--blocked-char '#'`.
std::string optionsFor(const ReadOptions& reading);

}  // namespace bitqueens
