#include "board_file/grid.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "board_file/decode.h"

namespace bitqueens::board_file {
namespace {

using enum ReadError::Cause;

bool isDigits(std::u32string_view text) {
    return !text.empty() && text.find_first_not_of(U"0123456789") == std::u32string_view::npos;
}

bool isInteger(std::u32string_view text) {
    return isDigits(text.starts_with(U'-') ? text.substr(1) : text);
}

/// A lone number of one or two digits, which is never a row.
std::optional<int> sizeOn(const Line& line) {
    if (line.text.size() > 2 || !isDigits(line.text)) return std::nullopt;
    int size = 0;
    for (const char32_t digit : line.text) size = size * 10 + static_cast<int>(digit - U'0');
    return size;
}

int squaresOn(const Line& line) {
    return static_cast<int>(line.text.size());
}

bool atBoardEnd(const Lines& lines) {
    return lines.atEnd() || sizeOn(lines.peek());
}

/// Whether rows follow a size. In a list of sizes, 100 or -3 is a bad size and not a bad row.
bool atFirstRow(Lines lines, int size) {
    if (atBoardEnd(lines)) return false;
    const Line first = lines.take();
    return !isInteger(first.text) || squaresOn(first) == size || !atBoardEnd(lines);
}

ReadError notASize(const Line& line) {
    return {.cause = isInteger(line.text) ? BadSize : ExpectedSize,
            .line = line.number,
            .text = excerpt(line.text)};
}

/// Notes the different symbols that were taken for open squares; three are enough to tell.
void noteSymbol(std::u32string& symbols, char32_t symbol) {
    if (symbols.size() < 3 && symbols.find(symbol) == std::u32string::npos) symbols += symbol;
}

std::optional<ReadError> readRows(Lines& lines, std::u32string_view blockedSymbols, Board& board) {
    const int size = board.size();
    const int firstLine = lines.peek().number;
    int lastLine = firstLine;
    std::u32string openSymbols;
    for (int row = 0; row < size; ++row) {
        if (atBoardEnd(lines)) return ReadError{MissingRows, lastLine + 1, size, row};
        const Line line = lines.take();
        lastLine = line.number;
        if (squaresOn(line) != size) {
            return ReadError{RowLength, line.number, size, squaresOn(line), excerpt(line.text)};
        }
        for (int column = 0; column < size; ++column) {
            const char32_t symbol = line.text[column];
            if (blockedSymbols.find(symbol) != std::u32string_view::npos) {
                board.set({row, column}, Cell::Blocked);
            } else if (symbol == U'Q') {
                board.set({row, column}, Cell::Pinned);
            } else {
                noteSymbol(openSymbols, symbol);
            }
        }
    }
    if (const Line& next = lines.peek(); !atBoardEnd(lines) && squaresOn(next) == size) {
        return ReadError{ExtraRow, next.number, size, size + 1, excerpt(next.text)};
    }
    // Nobody draws an open board in two symbols: one of them was meant to block.
    if (blockedSymbols == U"." && openSymbols.size() == 2 && board.countOf(Cell::Blocked) == 0) {
        return ReadError{.cause = TwoSymbols, .line = firstLine, .text = excerpt(openSymbols)};
    }
    return std::nullopt;
}

}  // namespace

ReadResult readGrids(Lines lines, std::u32string_view blockedSymbols) {
    if (lines.atEnd()) return ReadError{.cause = Empty};
    std::vector<ReadBoard> boards;
    while (!lines.atEnd()) {
        const Line line = lines.take();
        const std::optional<int> size = sizeOn(line);
        if (size == 0 && !boards.empty()) break;
        if (!size || *size < 1 || *size > kMaxSize) return notASize(line);

        Board board(*size);
        if (atFirstRow(lines, *size)) {
            if (auto error = readRows(lines, blockedSymbols, board)) return *std::move(error);
        }
        boards.push_back({std::move(board), line.number});
    }
    return boards;
}

}  // namespace bitqueens::board_file
