#include "messages.h"

#include "files.h"

namespace bitqueens::cli {
namespace {

using std::to_string;

constexpr const char* kReadItAnyway =
    "; if it is a grid of squares, name the blocked ones with --blocked-char";

std::string sizeRule() {
    return "from 1 to " + to_string(kMaxSize);
}

std::string several(int number, const std::string& noun) {
    return to_string(number) + ' ' + noun + (number == 1 ? "" : "s");
}

std::string describeSymbol(const std::string& symbol) {
    return symbol == " " ? "empty cells" : "'" + symbol + "'";
}

std::string causeOf(const ReadError& error) {
    using enum ReadError::Cause;
    const std::string quoted = "'" + error.text + "'";
    const std::string needs =
        "a board of size " + to_string(error.expected) + " needs " + to_string(error.expected);
    switch (error.cause) {
        case Empty: return "the file is empty; it should start with a size " + sizeRule();
        case NotText:
            return "this is a binary file; a board file is plain text, or a sheet saved as CSV";
        case NotUtf8: return "the row is in an unknown encoding; save the file again as UTF-8";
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
            return "the grid has no dot, but both " + describeSymbol(error.symbols[0]) + " and " +
                   describeSymbol(error.symbols[1]) + "; say which is blocked with --blocked-char" +
                   (error.likelyQueen.empty()
                        ? ""
                        : ", or add --queen-char " + quotedForShell(error.likelyQueen) +
                              " if that is a queen");
        case ManySymbols:
            return "the grid has several kinds of open square (" + quoted +
                   "), like a puzzle of coloured regions, and not like a board" + kReadItAnyway;
        case NumberRows:
            return quoted +
                   " looks like a row of numbers, such as another task's pins, and not like a row "
                   "of squares (a list of the columns 1 to n is read only with no size above it)" +
                   kReadItAnyway;
        case BadQuotedRows:
            return (error.text.empty() ? "the list ends too soon" : "did not expect " + quoted) +
                   R"(; quoted rows are written as [".Q..","...Q","Q...","..Q."])";
        case OtherProblem:
            return "the parameter " + quoted +
                   " is of another CSPLib problem; only Blocked n-Queens, with 'letting blocks', "
                   "is read";
        case LongCell:
            return "the cell " + quoted + " is too long; a square is one character, such as * or .";
        case ExpectedHole:
            return "found " + quoted + " in a list of " + several(error.expected, "hole") +
                   "; each is a row and a column from 0, as in '2 3'";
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

}  // namespace

std::string describeReadError(const std::string& source, const ReadError& error) {
    const std::string line = error.line > 0 ? ", line " + to_string(error.line) : "";
    return source + line + ": " + causeOf(error);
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

std::string describeNote(const ReadNote& note) {
    const std::string line = "line " + to_string(note.line);
    const std::string quoted = "'" + note.text + "'";
    switch (note.kind) {
        case ReadNote::Kind::Stray:
            return line + ", column " + to_string(note.column) + ": " + quoted +
                   " is read as an open square; a blocked one is '.'";
        case ReadNote::Kind::Unread: return line + ": " + quoted + " was not read";
        case ReadNote::Kind::UnreadRest:
            return line + ": the rest of the file, from " + quoted + " on, was not read";
        case ReadNote::Kind::CaseCount:
            return line + ": " + quoted +
                   " is read as an open board; if it is the number of cases, delete that line";
        case ReadNote::Kind::Total:
            return line + ": " + quoted +
                   " is read as an open board; if it is the number of solutions, delete that line";
        case ReadNote::Kind::FromZero:
            return line + ": the pairs below " + quoted +
                   " are read as blocked squares, with rows and columns counted from 0";
    }
    return {};
}

std::string quotedForShell(const std::string& text) {
    std::string quoted = "'";
    for (const char character : text)
        quoted += character == '\'' ? "'\\''" : std::string(1, character);
    return quoted + '\'';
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
