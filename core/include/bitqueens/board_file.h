// The board file, read and written. Internal: not installed.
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

/// Both in UTF-8. Once either is named, a grid is read whatever it looks like.
struct ReadOptions {
    /// The dot unless named.
    std::optional<std::string> blockedCharacters;
    /// `Q` unless named.
    std::optional<std::string> queenCharacters;

    bool operator==(const ReadOptions&) const = default;
};

/// Something that may not have been read as it was meant.
struct ReadNote {
    enum class Kind {
        Stray,       ///< `text`, in the board's `column`, is not the usual open symbol.
        Unread,      ///< The line `text` was passed over.
        UnreadRest,  ///< So was all from the line `text` on.
        CaseCount,   ///< The size `text` is also the number of boards that follow.
        Total,       ///< The size `text` closes a list of solutions.
        FromZero,    ///< No hole of the list `text` lies in row or column 0, so they may count
                     ///< from 1.
    };

    Kind kind = Kind::Stray;
    int line = 0;
    /// A short excerpt, in UTF-8.
    std::string text;
    /// From 1.
    int column = 0;
};

struct ReadBoard {
    Board board;
    /// The line on which the board starts, from 1.
    int line = 0;
    /// The words above it, if any, in UTF-8.
    std::string title;
    /// Set where the grid looks as if its dots were the empty squares: the `blockedCharacters` of
    /// that other reading. Worth telling the user once the board turns out to have no solution.
    std::optional<std::string> otherReading;
    /// Each row has one of those characters, so they may as well be queens.
    bool mayBeQueens = false;
    std::vector<ReadNote> notes;
};

/// Why some bytes are not a board file. Each program puts it in its own words.
struct ReadError {
    enum class Cause {
        Empty,          ///< Nothing but white space.
        NotText,        ///< A binary file.
        ExpectedSize,   ///< `text` stands where a size should.
        BadSize,        ///< `text` is a number, but not one from 1 to 64.
        RowLength,      ///< A row has `found` squares, not `expected`.
        MissingRows,    ///< The board has `found` rows, not `expected`.
        ExtraRow,       ///< A further row follows the board's `expected` rows.
        NotUtf8,        ///< A row in an unknown encoding.
        TwoSymbols,     ///< A grid of the two symbols in `text`, and no dot: either may be blocked.
        ManySymbols,    ///< A grid of three or more open symbols, which are in `text`.
        NumberRows,     ///< The numbers `text` stand where a row should.
        BadQuotedRows,  ///< `text`, or the end if that is empty, does not fit a list of rows.
        OtherProblem,   ///< A CSPLib file with the parameter `text`, and no blocks.
        LongCell,       ///< The cell `text` holds more than one character.
        ExpectedHole,   ///< `text` stands where a hole's row and column should.
        BadHoleCount,   ///< `text` is no number of holes.
        MissingHoles,   ///< The list has `found` holes, not `expected`.
        OffBoard,       ///< The square `text` is not within `found` to `expected`.
        BadParameters,  ///< `text`, or the end if that is empty, does not fit a CSPLib file.
        TooManyBoards,  ///< More than kMostBoards, or than kMostRows in all.
    };

    Cause cause = Cause::Empty;
    /// From 1; 0 where the whole file is meant.
    int line = 0;
    int expected = 0;
    int found = 0;
    /// A short excerpt, in UTF-8, free of control characters.
    std::string text;
    /// For TwoSymbols. A space stands for the empty cells of a sheet.
    std::array<std::string, 2> symbols;
    /// For TwoSymbols: the one that is rare enough to be the queens, if either is.
    std::string likelyQueen;

    /// Whether naming the blocked characters may get the file read.
    bool isDoubt() const {
        return cause == Cause::TwoSymbols || cause == Cause::ManySymbols ||
               cause == Cause::NumberRows;
    }
};

/// At least one board, or the first error.
using ReadResult = std::variant<std::vector<ReadBoard>, ReadError>;

ReadResult readBoards(std::string_view bytes, const ReadOptions& options = {});

std::string writeBoard(const Board& board);

}  // namespace bitqueens
