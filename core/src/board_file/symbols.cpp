#include "board_file/symbols.h"

#include <bitqueens/explain.h>
#include <bitqueens/making.h>

#include <algorithm>

#include "board_file/decode.h"

namespace bitqueens::board_file {
namespace {

using enum ReadError::Cause;
using View = std::u32string_view;

/// One of the characters that were taken for open squares.
struct OpenSymbol {
    char32_t symbol = 0;
    int count = 0;
    Mask inRows = 0;
    /// Where it is first seen.
    int line = 0;
    int column = 0;

    std::string text() const { return excerpt(View(&symbol, 1)); }
};

using OpenSymbols = std::vector<OpenSymbol>;

void tally(OpenSymbols& open, const OpenSymbol& seen) {
    constexpr std::size_t kMostKinds = 8;
    auto known = std::ranges::find(open, seen.symbol, &OpenSymbol::symbol);
    if (known == open.end() && open.size() < kMostKinds) return open.push_back(seen);
    if (known == open.end()) --known;
    ++known->count;
    known->inRows |= seen.inRows;
}

std::string textOfAll(const OpenSymbols& open) {
    std::string text;
    for (const OpenSymbol& kind : open) text += kind.text();
    return text;
}

/// Whether the open squares are stars, but for so few that those may be slips.
bool isStarsWithSlips(const OpenSymbols& open) {
    constexpr int kStarsForEach = 5;
    int spareStars = 0;
    for (const OpenSymbol& kind : open) {
        if (kind.symbol != kEmptyCell)
            spareStars += kind.symbol == U'*' ? kind.count : -kStarsForEach * kind.count;
    }
    return spareStars >= 0;
}

std::optional<ReadError> doubtAbout(std::span<const SymbolRow> rows, const OpenSymbols& open,
                                    const Board& board) {
    const Line& top = rows.front().line;
    const auto marks = std::ranges::count_if(
        open, [](const OpenSymbol& kind) { return kind.symbol != kEmptyCell; });
    const bool starsAlone = marks == 1 && isStarsWithSlips(open);
    // Nobody draws an open board in two symbols: one of them was meant to block, or is a queen.
    if (board.countOf(Cell::Blocked) == 0 && open.size() == 2 && !starsAlone) {
        const OpenSymbol rarer = std::ranges::min(open[0], open[1], {}, &OpenSymbol::count);
        const bool oneARow =
            rarer.count == std::popcount(rarer.inRows) && rarer.symbol != kEmptyCell;
        return ReadError{.cause = TwoSymbols,
                         .line = top.number,
                         .text = textOfAll(open),
                         .symbols = {open[0].text(), open[1].text()},
                         .likelyQueen = oneARow ? rarer.text() : ""};
    }
    if (marks > 0 && std::ranges::all_of(rows, [](const SymbolRow& row) {
            return isNumberRow(row.line) || row.line.hasOnlyEmptyCells();
        })) {
        return ReadError{.cause = NumberRows, .line = top.number, .text = excerpt(top.text)};
    }
    if (open.size() >= 3 && !isStarsWithSlips(open))
        return ReadError{.cause = ManySymbols, .line = top.number, .text = textOfAll(open)};
    return std::nullopt;
}

void noteStray(ReadBoard& read, OpenSymbols open) {
    std::erase_if(open, [](const OpenSymbol& kind) { return kind.symbol == kEmptyCell; });
    if (open.size() < 2) return;
    open.erase(std::ranges::max_element(open, {}, &OpenSymbol::count));
    read.notes.push_back({ReadNote::Kind::Stray, open[0].line, open[0].text(), open[0].column});
}

/// Judges that write empty squares as dots mark only a few squares, or mark walls with `#`. A
/// crowded board of ours has more stars than that.
void offerOtherReading(ReadBoard& read, const OpenSymbols& open) {
    constexpr int kSquaresForEachMark = 6;
    const int size = read.board.size();
    if (read.board.countOf(Cell::Blocked) == 0 || open.size() > 1) return;
    const OpenSymbol mark = open.empty() ? OpenSymbol{U'*'} : open[0];
    const bool oneARow = mark.count == size && mark.inRows == lowBits(size);
    const bool few = mark.count <= size || mark.count * kSquaresForEachMark <= size * size;
    if (mark.symbol == kEmptyCell || (!few && mark.symbol != U'#')) return;
    if (plainReason(inverted(read.board))) return;
    read.otherReading = mark.text();
    read.mayBeQueens = oneARow && mark.symbol != U'#';
}

}  // namespace

Symbols::Symbols(const ReadOptions& options)
    : blocked(decodeSymbols(options.blockedCharacters.value_or("."))),
      queens(decodeSymbols(options.queenCharacters.value_or("Q"))),
      named(options.blockedCharacters || options.queenCharacters) {
    if (options.queenCharacters)
        std::erase_if(blocked, [this](char32_t symbol) { return isOneOf(symbol, queens); });
}

Cell Symbols::cellOf(char32_t symbol) const {
    if (isOneOf(symbol, blocked)) return Cell::Blocked;
    return isOneOf(symbol, queens) ? Cell::Pinned : Cell::Open;
}

bool isNumberRow(const Line& line) {
    constexpr View kDigits = U"0123456789";
    const View text = line.text;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const bool beforeDigit = i + 1 < text.size() && isOneOf(text[i + 1], kDigits);
        const bool isPoint =
            text[i] == U'.' && beforeDigit && i > 0 && isOneOf(text[i - 1], kDigits);
        const bool isSign = text[i] == U'-' && beforeDigit;
        if (!isPoint && !isSign && !isOneOf(text[i], U"0123456789 \t,;\"()[]")) return false;
    }
    return text.find_first_of(kDigits) != View::npos;
}

OneBoard boardOfSymbols(std::span<const SymbolRow> rows, const Symbols& symbols) {
    const int size = static_cast<int>(rows.size());
    ReadBoard read{Board(size), rows.front().line.number};
    OpenSymbols open;
    for (int row = 0; row < size; ++row) {
        for (int column = 0; column < size; ++column) {
            const char32_t symbol = rows[row].squares[column];
            const Cell cell = symbols.cellOf(symbol);
            if (cell != Cell::Open)
                read.board.set({row, column}, cell);
            else
                tally(open, {symbol, 1, bitAt(row), rows[row].line.number, column + 1});
        }
    }
    if (symbols.named) return read;
    if (const std::optional<ReadError> doubt = doubtAbout(rows, open, read.board)) return *doubt;
    noteStray(read, open);
    offerOtherReading(read, open);
    return read;
}

}  // namespace bitqueens::board_file
