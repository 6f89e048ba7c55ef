#include "board_io/forms.h"

#include <algorithm>

#include "analysis/explain.h"
#include "board_io/lines.h"
#include "generate/generate.h"

namespace bitqueens::board_file {
namespace {

using enum ReadError::Cause;
using View = std::u32string_view;

/// Mazes and judges draw their walls with these, and their floor with dots.
constexpr View kWalls = U"#Xx×■█";

/// One of the characters that were taken for open squares.
struct OpenSymbol {
    char32_t symbol = 0;
    int count = 0;
    Mask inRows = 0;
    /// Where it is first seen.
    int line = 0;
    int column = 0;

    std::string text() const { return excerpt(View(&symbol, 1)); }
    bool mayBeQueen() const { return count == std::popcount(inRows) && symbol != kEmptyCell; }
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

/// Those that `wanted` holds for.
std::string textOf(const OpenSymbols& open, bool (*wanted)(char32_t)) {
    std::string text;
    for (const OpenSymbol& kind : open) text += wanted(kind.symbol) ? kind.text() : "";
    return text;
}

bool isWall(char32_t symbol) {
    return isOneOf(symbol, kWalls);
}

/// Nobody draws the open squares in two ways, or as walls: some mark was meant to block, or is a
/// queen.
std::optional<ReadError> doubtAboutMarks(std::span<const SymbolRow> rows, OpenSymbols open,
                                         int dots) {
    if (open.empty()) return std::nullopt;
    const Line& top = rows.front().line;
    const ReadOptions asWritten{"."};
    const std::string all = textOf(open, [](char32_t) { return true; });
    const std::string strays = textOf(open, [](char32_t symbol) { return symbol != U'*'; });
    const bool hasStars = strays != all;
    const OpenSymbol odd = std::ranges::min(open, {}, [](const OpenSymbol& kind) {
        return std::pair(kind.symbol == U'*', kind.count);
    });
    std::vector<ReadOptions> readings;
    if (open.size() == 2 && dots == 0) {
        std::ranges::sort(open, {}, &OpenSymbol::symbol);
        readings = {{open[0].text()}, {open[1].text()}};
        const OpenSymbol rarer = std::ranges::min(open, {}, &OpenSymbol::count);
        if (rarer.mayBeQueen()) readings.push_back({.queenCharacters = rarer.text()});
        if (hasStars) readings.push_back(asWritten);
        return ReadError{TwoSymbols, hasStars ? odd.line : top.number, 0, 0, all, readings};
    }
    if (all != " " && std::ranges::all_of(rows, [](const SymbolRow& row) {
            return isNumberRow(row.line) || row.line.hasOnlyEmptyCells();
        })) {
        return errorAt(top, NumberRows, {asWritten});
    }
    if (open.size() == 1 && (dots > 0 || !isWall(odd.symbol))) return std::nullopt;
    std::string blocks = hasStars ? '.' + strays : textOf(open, isWall);
    if (blocks.empty() && open.size() == 2) blocks = '.' + odd.text();
    if (!blocks.empty()) readings.push_back({blocks});
    if (odd.symbol == U'q') readings.push_back({".", "Qq"});
    readings.push_back(asWritten);
    if (open.size() > 2) return ReadError{ManySymbols, top.number, 0, 0, all, readings};
    return ReadError{StraySymbol, odd.line, 0, odd.column, odd.text(), readings};
}

/// On UVa, CSES and LeetCode, and in mazes, the dot is the empty square.
std::optional<ReadError> doubtAboutDots(const ReadBoard& read, const OpenSymbols& open,
                                        const Symbols& symbols) {
    const int dots = read.board.countOf(Cell::Blocked);
    const std::string walls = textOf(open, isWall);
    const OpenSymbol mark =
        open.empty() ? OpenSymbol{isOneOf(U'*', symbols.queens) ? U'#' : U'*'} : open[0];
    const bool mostlyDots = dots > read.board.countOf(Cell::Open) && mark.symbol != kEmptyCell;
    if (dots == 0 || (walls.empty() && !mostlyDots)) return std::nullopt;
    std::vector<ReadOptions> readings{{walls.empty() ? mark.text() : walls}};
    if (!symbols.named && mark.mayBeQueen() && mark.count == read.board.size() &&
        mark.symbol != U'#')
        readings.push_back({"#", mark.text()});
    readings.push_back({"."});
    return ReadError{.cause = DotsMayBeOpen, .line = read.line, .readings = readings};
}

/// Judges that write empty squares as dots mark only a few squares. A crowded board of ours has
/// more stars than that.
bool looksInverted(const Board& board) {
    constexpr int kSquaresForEachMark = 6;
    const int size = board.size();
    const int stars = board.countOf(Cell::Open);
    return board.countOf(Cell::Blocked) > 0 &&
           (stars <= size || stars * kSquaresForEachMark <= size * size) &&
           !plainReason(inverted(board));
}

}  // namespace

Symbols::Symbols(const ReadOptions& options)
    : blocked(decodeSymbols(options.blockedCharacters.value_or("."))),
      queens(decodeSymbols(options.queenCharacters.value_or("Q"))),
      named(options.blockedCharacters || options.queenCharacters),
      blockedNamed(options.blockedCharacters) {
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
    if (symbols.blockedNamed) return read;
    if (symbols.contest && !isOneOf(U'*', symbols.queens)) {
        if (looksInverted(read.board)) read.otherReading.emplace(1, '*');
        return read;
    }
    std::optional<ReadError> doubt;
    if (!symbols.named) doubt = doubtAboutMarks(rows, open, read.board.countOf(Cell::Blocked));
    if (!doubt) doubt = doubtAboutDots(read, open, symbols);
    if (doubt) return *doubt;
    return read;
}

}  // namespace bitqueens::board_file
