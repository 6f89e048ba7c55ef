#include "io/board_sentences.h"

#include <fmt/format.h>

#include <algorithm>

#include "io/message.h"

namespace bitqueens {
namespace {

std::string several(int number, const std::string& one, const std::string& many) {
    return formatted(number == 1 ? one : many, number);
}

std::string describeSymbol(const std::string& symbol) {
    return symbol == " " ? Msg::tr("an empty cell") : formatted(Msg::tr("'{0}'"), symbol);
}

std::string causeOf(const ReadError& error) {
    using enum ReadError::Cause;
    const std::string& text = error.text;
    const int found = error.found;
    const int expected = error.expected;
    const auto holes = [](int number) {
        return several(number, Msg::tr("{0} hole"), Msg::tr("{0} holes"));
    };
    const auto unexpected = [&](const std::string& atTheEnd) {
        return text.empty() ? atTheEnd : formatted(Msg::tr("did not expect '{0}'"), text);
    };
    switch (error.cause) {
        case Empty:
            return formatted(
                Msg::tr("the file is empty; it should start with a size from 1 to {0}"), kMaxSize);
        case NotText:
            return Msg::tr(
                "this is a binary file, or UTF-16 with no byte-order mark; save a board as UTF-8 "
                "text, or a sheet as CSV");
        case NotUtf8:
            return Msg::tr(
                "the row is not valid UTF-8; save the file again as UTF-8 (in Notepad: Save As, "
                "Encoding; in Excel: CSV UTF-8)");
        case ExpectedSize:
            return formatted(Msg::tr("found '{0}' where a size should be: a number from 1 to {1}, "
                                     "alone on its line"),
                             text, kMaxSize);
        case BadSize:
            return formatted(Msg::tr("'{0}' is not a board size; sizes run from 1 to {1}"), text,
                             kMaxSize);
        case RowLength:
            return formatted(
                Msg::tr("the row '{0}' has {1}; a board of size {2} needs {2}, one character each"),
                text, several(found, Msg::tr("{0} square"), Msg::tr("{0} squares")), expected);
        case MissingRows:
            return formatted(Msg::tr("the board ends after {0}; a board of size {1} needs {1}"),
                             several(found, Msg::tr("{0} row"), Msg::tr("{0} rows")), expected);
        case ExtraRow:
            return formatted(
                Msg::tr("the row '{0}' is one too many; a board of size {1} needs {1}"), text,
                expected);
        case TwoSymbols:
            return formatted(Msg::tr("the grid has two symbols ('{0}') and no dot, so either may "
                                     "be the blocked one"),
                             text);
        case ManySymbols:
            return formatted(Msg::tr("the grid has several kinds of open square ('{0}'), like a "
                                     "puzzle of coloured regions, and not like a board"),
                             text);
        case StraySymbol:
            return formatted(Msg::tr("{0} in column {1} may be open or blocked; an open square is "
                                     "'*', and a blocked one is '.'"),
                             describeSymbol(text), found);
        case DotsMayBeOpen:
            return Msg::tr(
                "the dots of this grid may be its empty squares, though in a board file they are "
                "blocked");
        case NumberRows:
            return formatted(Msg::tr("'{0}' looks like a row of numbers, such as another task's "
                                     "pins, and not like a row of squares (a list of the columns 1 "
                                     "to n is read only with no size above it)"),
                             text);
        case LeftOver:
            return formatted(Msg::tr("'{0}' belongs to no board; delete what is left over"), text);
        case MayBeCases:
            return formatted(Msg::tr("'{0}' may be a size, or the number of cases that follow"),
                             text);
        case MayBeTotal:
            return formatted(Msg::tr("'{0}' may be a size, or the number of solutions above it; if "
                                     "it is that number, delete it"),
                             text);
        case MayBeColumns:
            return formatted(
                Msg::tr(
                    "the numbers are each of 1 to {0} once, so they may be sizes, or one solution"),
                found);
        case MayBeAnswers:
            return Msg::tr(
                "the file holds only numbers, and may be answers; if so, move it out of the "
                "folder, or end its name in .out");
        case MayCountFrom1:
            return formatted(Msg::tr("the holes below '{0}' may count from 0 or from 1; a list "
                                     "that counts from 0 ends in '0 0'"),
                             text);
        case WrongCaseCount:
            return formatted(Msg::tr("the file promises {0}, but holds {1}"),
                             several(expected, Msg::tr("{0} case"), Msg::tr("{0} cases")),
                             several(found, Msg::tr("{0} board"), Msg::tr("{0} boards")));
        case NotColumns:
            return formatted(
                Msg::tr(
                    "the numbers are not one solution, which has each column from 1 to {0} once"),
                found);
        case BadQuotedRows:
            return formatted(Msg::tr("{0}; quoted rows are written as {1}"),
                             unexpected(Msg::tr("the list ends too soon")),
                             R"([".Q..","...Q","Q...","..Q."])");
        case OtherProblem:
            return formatted(Msg::tr("the parameter '{0}' is of another CSPLib problem; only "
                                     "Blocked n-Queens, with just 'n' and 'blocks', is read"),
                             text);
        case LongCell:
            return formatted(
                Msg::tr("the cell '{0}' is too long; a square is one character, such as * or ."),
                text);
        case ExpectedHole:
            return formatted(
                Msg::tr("found '{0}' in a list of {1}; each is a row and a column, as in '2 3'"),
                text, holes(expected));
        case BadHoleCount:
            return formatted(
                Msg::tr("'{0}' is not a number of holes; 'N M' needs an M of 0 or more"), text);
        case MissingHoles:
            return formatted(Msg::tr("the list ends after {0}; its line 'N M' promises {1}"),
                             holes(found), expected);
        case OffBoard:
            return formatted(
                Msg::tr(
                    "the square '{0}' is off the board; here rows and columns run from {1} to {2}"),
                text, found, expected);
        case BadParameters:
            return formatted(Msg::tr("{0}; a CSPLib file has one 'letting n = 4' and one 'letting "
                                     "blocks = [[1,2],[3,4]]'"),
                             unexpected(Msg::tr("the file ends too soon")));
        case TooManyBoards:
            return formatted(Msg::tr("too many boards; a file holds at most {0}, with {1} rows in "
                                     "all, so split it here"),
                             kMostBoards, kMostRows);
    }
    return {};
}

/// `one` is for a single line, such as "row 2", and `many` for "rows 1-3, 7".
std::string describeLines(Mask lines, const std::string& one, const std::string& many) {
    const std::string& words = std::has_single_bit(lines) ? one : many;
    std::vector<std::string> runs;
    while (lines != 0) {
        const int first = bitIndex(lines);
        const int end = first + std::countr_one(lines >> first);
        runs.push_back(end > first + 1 ? fmt::format("{}-{}", first + 1, end)
                                       : std::to_string(end));
        lines &= ~lowBits(end);
    }
    return formatted(words, fmt::format("{}", fmt::join(runs, ", ")));
}

std::string givenPins(const std::vector<Square>& pins) {
    if (pins.empty()) return "";
    std::string squares;
    for (const Square pin : pins) squares += ' ' + describeSquare(pin);
    return formatted(
        pins.size() == 1 ? Msg::tr(", given the pin at{0}") : Msg::tr(", given the pins at{0}"),
        squares);
}

std::string describeFewLines(const PlainReason& reason, int size) {
    const auto isDiagonal = [](BoardLine line) { return line.direction >= Direction::Diagonal; };
    return formatted(
        std::ranges::all_of(reason.lines, isDiagonal)
            ? Msg::tr("{0} queens cannot share {1} diagonals, and {2}")
            : Msg::tr("{0} queens cannot share {1} rows, columns and diagonals, and {2}"),
        size, reason.lines.size(),
        reason.unusable.empty()
            ? Msg::tr("no open square lies off those")
            : Msg::tr("a queen anywhere else would leave some row with no column"));
}

}  // namespace

std::string messageOf(const ReadError& error) {
    return error.line > 0 ? formatted(Msg::tr("line {0}: {1}"), error.line, causeOf(error))
                          : causeOf(error);
}

std::string messageOf(std::error_code error) {
    using std::errc;
    if (error == errc::device_or_resource_busy)
        return Msg::tr("another program has it open; close it there, or choose another name");
    // The system's own words, spelt out so that they can be translated.
    if (error == errc::no_such_file_or_directory) return Msg::tr("No such file or directory");
    if (error == errc::permission_denied) return Msg::tr("Permission denied");
    if (error == errc::read_only_file_system) return Msg::tr("Read-only file system");
    if (error == errc::is_a_directory) return Msg::tr("Is a directory");
    if (error == errc::no_space_on_device) return Msg::tr("No space left on device");
    if (error == errc::file_too_large) return Msg::tr("File too large");
    return error.message();
}

std::string describeReading(const ReadError& error, const ReadOptions& reading) {
    const std::array meanings{Msg::tr("each lone number is a size, up to a closing 0"),
                              Msg::tr("the first number counts the boards"),
                              Msg::tr("rows and columns count from 0"),
                              Msg::tr("rows and columns count from 1"),
                              Msg::tr("the numbers are the columns of one solution")};
    if (reading.readAs) return meanings.at(static_cast<int>(*reading.readAs));
    const std::string blocked = reading.blockedCharacters.value_or("");
    const std::string dots =
        error.cause == ReadError::Cause::DotsMayBeOpen ? Msg::tr("dots are empty, and ") : "";
    if (reading.queenCharacters)
        return dots +
               formatted(Msg::tr("{0} is a queen"), describeSymbol(*reading.queenCharacters));
    if (blocked == ".") return Msg::tr("only dots are blocked");
    if (blocked.starts_with('.'))
        return formatted(Msg::tr("{0} is blocked, as dots are"), describeSymbol(blocked.substr(1)));
    return dots + formatted(Msg::tr("{0} is blocked"), describeSymbol(blocked));
}

std::string describeReadError(const std::string& source, const ReadError& error) {
    std::string message = source + (error.line > 0 ? ", " : ": ") + messageOf(error);
    for (const ReadOptions& reading : error.readings) {
        message += "\n  ";
        message += formatted(Msg::tr("if {0}, add {1}"), describeReading(error, reading),
                             optionsFor(reading));
    }
    return message;
}

std::string describeUnwritable(const std::string& name, std::error_code error) {
    const bool noFolder = error == std::errc::no_such_file_or_directory;
    return formatted(Msg::tr("{0}: cannot write it: {1}"), name,
                     noFolder ? Msg::tr("its folder does not exist") : messageOf(error));
}

std::string describeSquare(Square square) {
    return fmt::format("{},{}", square.row + 1, square.column + 1);
}

std::string describeReason(const PlainReason& reason, int size) {
    using Kind = PlainReason::Kind;
    const std::string rows = describeLines(reason.rows, Msg::tr("row {0}"), Msg::tr("rows {0}"));
    const std::string columns =
        describeLines(reason.columns, Msg::tr("column {0}"), Msg::tr("columns {0}"));
    const std::string given = givenPins(reason.pins);
    switch (reason.kind) {
        case Kind::PinsClash:
            return formatted(Msg::tr("the queens pinned at {0} and {1} attack each other"),
                             describeSquare(reason.pins[0]), describeSquare(reason.pins[1]));
        case Kind::EmptyRow:
            return formatted(given.empty() ? Msg::tr("{0} is all blocked")
                                           : Msg::tr("no queen can stand in {0}"),
                             rows) +
                   given;
        case Kind::EmptyColumn:
            return formatted(Msg::tr("no queen can stand in {0}"), columns) + given;
        case Kind::CrowdedRows:
            return formatted(Msg::tr("{0} have only {1} to share"), rows, columns) + given;
        case Kind::FewLines: return describeFewLines(reason, size) + given;
        case Kind::Size: break;
    }
    return Msg::tr("no board of this size has a solution");
}

std::optional<std::string> plainObstacle(const Board& board) {
    const std::optional<PlainReason> reason = plainReason(board);
    if (!reason || reason->kind == PlainReason::Kind::Size) return std::nullopt;
    return describeReason(*reason, board.size());
}

std::string noteOnNoSolution(const Board& board, const std::optional<std::string>& otherReading) {
    if (!otherReading) return plainObstacle(board).value_or("");
    return formatted(Msg::tr("dots were read as blocked; if they are the empty squares, add {0}"),
                     optionsFor({otherReading}));
}

}  // namespace bitqueens
