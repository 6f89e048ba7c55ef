#include <algorithm>
#include <optional>
#include <span>
#include <utility>

#include "analysis/explain.h"
#include "board_io/forms.h"
#include "generate/generate.h"

namespace bitqueens::board_file {
namespace {

// What the symbols of a grid mean, and whether they look like a board at all.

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

// From lines to a square of symbols.

bool endsRows(const Lines& lines, int size) {
    return lines.atEnd() || endsBoard(lines.peek(), size);
}

/// Whether lines such as `,,,` are rows of this board, and not blank lines.
bool hasEmptyRows(const Lines& lines, int size) {
    Lines ahead = lines.atFilled();
    if (endsRows(ahead, size)) return true;
    if (!ahead.peek().cells.delimited()) return false;
    if (ahead.peek().cells.filled < size) return true;
    for (int row = 0; row < size; ++row, ahead = ahead.atNextFilled()) {
        if (endsRows(ahead, size) || isProse(ahead.peek())) return true;
    }
    return false;
}

/// Up to `size` of them.
std::vector<Line> takeRows(Lines& lines, int size) {
    const bool keepEmpty = hasEmptyRows(lines, size);
    std::vector<Line> rows;
    rows.reserve(size);
    while (std::ssize(rows) < size && !endsRows(lines, size)) {
        // A title in place of a row is the next board's.
        if (!rows.empty() && !lines.peek().cells.longCell.empty() && isProse(lines.peek())) break;
        Line line = lines.take();
        const bool strayTabs = line.text.empty() && line.cells.count < size;
        if (!line.hasOnlyEmptyCells() || (keepEmpty && !strayTabs)) rows.push_back(std::move(line));
    }
    return rows;
}

/// The column in which a sheet's board starts: below its size, unless the cells reach further.
int firstColumnOf(std::span<const Line> rows, int size, int sizeColumn) {
    int column = sizeColumn;
    int latest = kMaxSize;
    for (const Line& row : rows) {
        if (!row.cells.delimited()) continue;
        latest = std::min(latest, row.cells.count - size);
        if (row.hasOnlyEmptyCells()) continue;
        column = std::max(column, row.cells.last + 1 - size);
        latest = std::min(latest, row.cells.first);
    }
    return std::max(0, std::min(column, latest));
}

/// The width of the sheet around the board: that of its narrowest row which is wide enough.
int sheetWidthOf(std::span<const Line> rows, int size) {
    int width = 0;
    for (const Line& row : rows) {
        const int count = row.cells.count;
        if (row.cells.delimited() && count >= size && (width == 0 || count < width)) width = count;
    }
    return width;
}

/// Turns each row into one symbol a square.
class RowCutter {
public:
    RowCutter(std::span<const Line> rows, int size, int sizeColumn)
        : size_(size),
          column_(firstColumnOf(rows, size, sizeColumn)),
          sheetWidth_(sheetWidthOf(rows, size)),
          anyCompact_(std::ranges::any_of(rows,
                                          [](const Line& row) {
                                              return row.cells.style == Cells::Style::Compact ||
                                                     !row.cells.longCell.empty();
                                          })),
          anySeparated_(std::ranges::any_of(rows, [this](const Line& row) {
              return row.cells.style != Cells::Style::Compact && row.cells.count == size_ &&
                     row.cells.longCell.empty();
          })) {}

    std::variant<View, ReadError> squaresOf(const Line& row) const {
        const Cells& cells = row.cells;
        if (isOneOf(kUndecoded, row.text)) return ReadError{NotUtf8, row.number};
        if (cells.longCell.empty() && fits(cells)) {
            return View(cells.symbols).substr(cells.delimited() ? column_ : 0, size_);
        }
        // Where nothing stands between squares, a comma or a space is "any other character".
        if (anyCompact_ && !anySeparated_ && std::ssize(row.text) == size_) return row.text;
        if (!cells.longCell.empty() && cells.count == size_) {
            return errorAt(row.number, LongCell, excerpt(cells.longCell));
        }
        const bool split = cells.longCell.empty() || anySeparated_;
        const int found = split ? cells.count : static_cast<int>(row.text.size());
        return ReadError{RowLength, row.number, size_, found, excerpt(row.text)};
    }

private:
    bool fits(const Cells& cells) const {
        if (!cells.delimited()) return cells.count == size_;
        if (cells.count < column_ + size_ || cells.last >= column_ + size_) return false;
        // Among empty cells, one delimiter too many may have moved the rest of the row.
        return cells.filled == size_ || cells.count == sheetWidth_;
    }

    int size_;
    int column_;
    int sheetWidth_;
    bool anyCompact_;
    bool anySeparated_;
};

OneBoard boardOf(std::span<const Line> rows, int size, int sizeColumn, const Symbols& symbols) {
    const RowCutter cutter(rows, size, sizeColumn);
    std::vector<SymbolRow> cut;
    std::optional<ReadError> misfit;
    for (const Line& row : rows) {
        const auto squares = cutter.squaresOf(row);
        if (const auto* error = std::get_if<ReadError>(&squares)) {
            misfit = *error;
            break;
        }
        cut.push_back({row, std::get<View>(squares)});
    }
    if (std::ssize(cut) == size) return boardOfSymbols(cut, symbols);
    // Numbers that are not just 0 and 1 were never meant as a grid, so its shape is beside the
    // point.
    const Line& top = rows.front();
    if (!symbols.named && std::ranges::all_of(rows, isNumberRow) &&
        top.cells.style != Cells::Style::Compact &&
        top.text.find_first_of(U"23456789") != View::npos) {
        return errorAt(top, NumberRows);
    }
    return misfit.value_or(
        ReadError{MissingRows, rows.back().number + 1, size, static_cast<int>(rows.size())});
}

/// With an empty row at either end of a sheet that is too tall, either may be the spare one.
bool mayStartLower(std::span<const Line> rows, const Lines& rest) {
    return rows.front().hasOnlyEmptyCells() &&
           !std::ranges::all_of(rows, &Line::hasOnlyEmptyCells) &&
           rest.peek().cells.count == rows.front().cells.count && rest.atFilled().atEnd();
}

/// Whether a full square of cells starts here, some of them stars, so that empty cells only pad it.
bool atPaddedSquare(Lines lines) {
    const Cells top = lines.peek().cells;
    if (top.filled < 2 || top.filled > kMaxSize || top.last - top.first + 1 != top.filled)
        return false;
    bool anyStar = false;
    for (int row = 0; row < top.filled; ++row) {
        const Cells cells = lines.take().cells;
        if (cells.filled != top.filled) return false;
        anyStar = anyStar || isOneOf(U'*', cells.symbols);
    }
    return anyStar;
}

/// The width of the first row, unless the next two agree on another.
int widthAt(const Lines& lines, View blockedSymbols) {
    const Lines first = lines.atFilled();
    if (first.atEnd()) return lines.peek().cells.count;
    const Cells& top = first.peek().cells;
    if (top.delimited() && !isOneOf(U'*', blockedSymbols) && atPaddedSquare(first))
        return top.filled;
    const Lines second = first.atNextFilled();
    const int next = second.peek().cells.count;
    const bool outvoted =
        top.count > 2 && next > 2 && next == second.atNextFilled().peek().cells.count;
    return outvoted ? next : top.count;
}

}  // namespace

Symbols::Symbols(const ReadOptions& options)
    : blocked(decodeUtf8(options.blockedCharacters.value_or("."))),
      queens(decodeUtf8(options.queenCharacters.value_or("Q"))),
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

bool endsBoard(const Line& line, int size) {
    const std::optional<int> number = line.size();
    // In a sheet of marks, `,1,,` is a row.
    const bool sheetRow = line.cells.delimited() && size > 2 && line.cells.count >= size;
    return number && (*number > 1 || !sheetRow);
}

OneBoard readGrid(Lines& lines, int size, int sizeColumn, const Symbols& symbols) {
    const int firstLine = lines.peek().number;
    const std::vector<Line> rows = takeRows(lines, size);
    if (rows.empty()) return ReadError{MissingRows, firstLine, size, 0};
    OneBoard read = boardOf(rows, size, sizeColumn, symbols);
    if (std::holds_alternative<ReadBoard>(read) && mayStartLower(rows, lines)) {
        return ReadError{ExtraRow, lines.peek().number, size, size + 1, excerpt(lines.peek().text)};
    }
    return read;
}

OneBoard readSizelessGrid(Lines& lines, const Symbols& symbols) {
    const int size = widthAt(lines, symbols.blocked);
    if (size < 1 || size > kMaxSize) {
        return errorAt(lines.atFilled().peek().number, BadSize, std::to_string(size));
    }
    return readGrid(lines, size, 0, symbols);
}

}  // namespace bitqueens::board_file
