#include "cli/messages.h"

#include "io/files.h"

namespace bitqueens::cli {
namespace {

using std::to_string;

std::string sizeRule() {
    return "from 1 to " + to_string(kMaxSize);
}

std::string several(int number, const std::string& noun) {
    return to_string(number) + ' ' + noun + (number == 1 ? "" : "s");
}

std::string describeSymbol(const std::string& symbol) {
    return symbol == " " ? "an empty cell" : "'" + symbol + "'";
}

std::string causeOf(const ReadError& error) {
    using enum ReadError::Cause;
    const std::string quoted = "'" + error.text + "'";
    const std::string needs =
        "a board of size " + to_string(error.expected) + " needs " + to_string(error.expected);
    switch (error.cause) {
        case Empty: return "the file is empty; it should start with a size " + sizeRule();
        case NotText:
            return "this is a binary file, or UTF-16 with no byte-order mark; save a board as "
                   "UTF-8 text, or a sheet as CSV";
        case NotUtf8:
            return "the row is not valid UTF-8; save the file again as UTF-8 (in Notepad: Save As, "
                   "Encoding; in Excel: CSV UTF-8)";
        case ExpectedSize:
            return "found " + quoted + " where a size should be: a number " + sizeRule() +
                   ", alone on its line";
        case BadSize: return quoted + " is not a board size; sizes run " + sizeRule();
        case RowLength:
            return "the row " + quoted + " has " + several(error.found, "square") + "; " + needs +
                   ", one character each";
        case MissingRows:
            return "the board ends after " + several(error.found, "row") + "; " + needs;
        case ExtraRow: return "the row " + quoted + " is one too many; " + needs;
        case TwoSymbols:
            return "the grid has two symbols (" + quoted +
                   ") and no dot, so either may be the blocked one";
        case ManySymbols:
            return "the grid has several kinds of open square (" + quoted +
                   "), like a puzzle of coloured regions, and not like a board";
        case StraySymbol:
            return describeSymbol(error.text) + " in column " + to_string(error.found) +
                   " may be open or blocked; an open square is '*', and a blocked one is '.'";
        case DotsMayBeOpen:
            return "the dots of this grid may be its empty squares, though in a board file they "
                   "are blocked";
        case NumberRows:
            return quoted +
                   " looks like a row of numbers, such as another task's pins, and not like a row "
                   "of squares (a list of the columns 1 to n is read only with no size above it)";
        case LeftOver: return quoted + " belongs to no board; delete what is left over";
        case MayBeCases: return quoted + " may be a size, or the number of cases that follow";
        case MayBeTotal:
            return quoted +
                   " may be a size, or the number of solutions above it; if it is that number, "
                   "delete it";
        case MayBeColumns:
            return "the numbers are each of 1 to " + to_string(error.found) +
                   " once, so they may be sizes, or one solution";
        case MayBeAnswers:
            return "the file holds only numbers, and may be answers; if so, move it out of the "
                   "folder, or end its name in .out";
        case MayCountFrom1:
            return "the holes below " + quoted +
                   " may count from 0 or from 1; a list that counts from 0 ends in '0 0'";
        case WrongCaseCount:
            return "the file promises " + several(error.expected, "case") + ", but holds " +
                   several(error.found, "board");
        case NotColumns:
            return "the numbers are not one solution, which has each column from 1 to " +
                   to_string(error.found) + " once";
        case BadQuotedRows:
            return (error.text.empty() ? "the list ends too soon" : "did not expect " + quoted) +
                   R"(; quoted rows are written as [".Q..","...Q","Q...","..Q."])";
        case OtherProblem:
            return "the parameter " + quoted +
                   " is of another CSPLib problem; only Blocked n-Queens, with just 'n' and "
                   "'blocks', "
                   "is read";
        case LongCell:
            return "the cell " + quoted + " is too long; a square is one character, such as * or .";
        case ExpectedHole:
            return "found " + quoted + " in a list of " + several(error.expected, "hole") +
                   "; each is a row and a column, as in '2 3'";
        case BadHoleCount:
            return quoted + " is not a number of holes; 'N M' needs an M of 0 or more";
        case MissingHoles:
            return "the list ends after " + several(error.found, "hole") +
                   "; its line 'N M' promises " + to_string(error.expected);
        case OffBoard:
            return "the square " + quoted + " is off the board; here rows and columns run from " +
                   to_string(error.found) + " to " + to_string(error.expected);
        case BadParameters:
            return (error.text.empty() ? "the file ends too soon" : "did not expect " + quoted) +
                   "; a CSPLib file has one 'letting n = 4' and one 'letting blocks = "
                   "[[1,2],[3,4]]'";
        case TooManyBoards:
            return "too many boards; a file holds at most " + to_string(kMostBoards) + ", with " +
                   to_string(kMostRows) + " rows in all, so split it here";
    }
    return {};
}

std::string meaningOf(const ReadOptions& reading, ReadError::Cause cause) {
    constexpr std::array kMeanings{"each lone number is a size, up to a closing 0",
                                   "the first number counts the boards",
                                   "rows and columns count from 0", "rows and columns count from 1",
                                   "the numbers are the columns of one solution"};
    if (reading.readAs) return kMeanings.at(static_cast<int>(*reading.readAs));
    const std::string blocked = reading.blockedCharacters.value_or("");
    const std::string dots = cause == ReadError::Cause::DotsMayBeOpen ? "dots are empty, and " : "";
    if (reading.queenCharacters)
        return dots + describeSymbol(*reading.queenCharacters) + " is a queen";
    if (blocked == ".") return "only dots are blocked";
    if (blocked.starts_with('.'))
        return describeSymbol(blocked.substr(1)) + " is blocked, as dots are";
    return dots + describeSymbol(blocked) + " is blocked";
}

}  // namespace

std::string describeReadError(const std::string& source, const ReadError& error) {
    const std::string line = error.line > 0 ? ", line " + to_string(error.line) : "";
    std::string message = source + line + ": " + causeOf(error);
    for (const ReadOptions& reading : error.readings)
        message += "\n  if " + meaningOf(reading, error.cause) + ", add " + optionsFor(reading);
    return message;
}

std::string describeUnreadable(const std::string& source, std::error_code error) {
    if (error == std::errc::file_too_large) {
        return source + ": too large; a board file holds at most " +
               to_string(kLargestInput >> 20) + " MB";
    }
    if (error == std::errc::no_such_file_or_directory) {
        return source + ": no such file or folder; a BOARD is a size (8), a range (1..13), " +
               "a file, a folder or -";
    }
    return source + ": cannot read it: " + error.message();
}

std::string describeBadSizes(const std::string& argument) {
    const bool range = argument.find("..") != std::string::npos;
    return argument + ": sizes run " + sizeRule() +
           (range ? ", and a range gives the smaller first, as in 1..13" : "");
}

std::string describeBadEdit(const Edit& edit, const std::string& boardName, const Board& board) {
    const std::string start = (edit.cell == Cell::Pinned ? "--pin " : "--block ") +
                              describeSquare(edit.square) + ": on board " + boardName;
    if (!board.contains(edit.square)) {
        return start + ", rows and columns run from 1 to " + to_string(board.size());
    }
    return start + ", that square is already " +
           (edit.cell == Cell::Pinned ? "blocked" : "pinned") + ", and it cannot be both";
}

std::string describeSquare(Square square) {
    return to_string(square.row + 1) + ',' + to_string(square.column + 1);
}

}  // namespace bitqueens::cli
