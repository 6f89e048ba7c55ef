#include <algorithm>

#include "board_io/forms.h"

namespace bitqueens::board_file {
namespace {

constexpr View kBetweenNumbers = U" \t,;\"()";

View takeWord(View& rest, View between = kBetweenNumbers) {
    rest.remove_prefix(std::min(rest.find_first_not_of(between), rest.size()));
    const View word = rest.substr(0, rest.find_first_of(between));
    rest.remove_prefix(word.size());
    return word;
}

std::optional<NumberPair> takePair(View& rest) {
    const View firstText = takeWord(rest);
    const View secondText = takeWord(rest);
    const std::optional<int> first = integerOf(firstText);
    const std::optional<int> second = integerOf(secondText);
    if (!first || !second) return std::nullopt;
    return NumberPair{firstText, secondText, *first, *second};
}

/// A cursor over the words, numbers and punctuation of a file, without its `$` comments.
class Tokens {
public:
    explicit Tokens(View text) : rest_(text) { take(); }

    /// Empty at the end.
    View peek() const { return token_; }
    int line() const { return line_; }

    View take() {
        const View taken = token_;
        int lineEnds = 0;
        while (!rest_.empty() && isOneOf(rest_[0], U" \t\n$")) {
            if (rest_[0] == U'\n') ++lineEnds;
            rest_.remove_prefix(rest_[0] == U'$' ? std::min(rest_.find(U'\n'), rest_.size()) : 1);
        }
        if (!rest_.empty()) line_ += lineEnds;
        token_ = rest_.substr(0, std::max<std::size_t>(1, rest_.find_first_of(U" \t\n$=[](){},;")));
        rest_.remove_prefix(token_.size());
        return taken;
    }

    bool accept(View token) { return token_ == token && !take().empty(); }

    ReadError unexpected() const { return errorAt(line_, BadParameters, excerpt(token_)); }

private:
    View rest_;
    View token_;
    int line_ = 1;
};

/// Moves on to the value of the next `letting NAME =`, or to the end.
bool findValue(Tokens& tokens, View name) {
    while (!tokens.peek().empty()) {
        if (tokens.take() == U"letting" && tokens.accept(name) &&
            (tokens.accept(U"=") || tokens.accept(U"be"))) {
            return true;
        }
    }
    return false;
}

/// The first parameter that is neither the size nor the blocks.
std::optional<ReadError> otherParameterIn(View text) {
    for (Tokens tokens(text); !tokens.peek().empty();) {
        if (tokens.take() != U"letting" || tokens.peek() == U"n" || tokens.peek() == U"blocks")
            continue;
        const ReadError error{OtherProblem, tokens.line(), 0, 0, excerpt(tokens.take())};
        if (tokens.accept(U"=") || tokens.accept(U"be")) return error;
    }
    return std::nullopt;
}

/// A matrix may end with the range of its index, as in `[1,2; int(1..2)]`.
bool closeList(Tokens& tokens) {
    if (tokens.accept(U";")) {
        while (!tokens.peek().empty() && tokens.peek() != U"]") tokens.take();
    }
    return tokens.accept(U"]");
}

std::optional<ReadError> readBlock(Tokens& tokens, Board& board) {
    const int line = tokens.line();
    std::array<View, 2> numbers;
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        if (!tokens.accept(i == 0 ? U"[" : U",") || !integerOf(tokens.peek()))
            return tokens.unexpected();
        numbers[i] = tokens.take();
    }
    if (!closeList(tokens)) return tokens.unexpected();
    const Square square{*integerOf(numbers[0]) - 1, *integerOf(numbers[1]) - 1};
    if (!board.contains(square)) {
        return ReadError{OffBoard, line, board.size(), 1,
                         excerpt(numbers[0]) + ',' + excerpt(numbers[1])};
    }
    board.set(square, Cell::Blocked);
    return std::nullopt;
}

constexpr View kRowQuotes = U"\"'“”‘’";
constexpr View kListSpace = U" \t\n";

/// Where `[` first stands before a quoted row of these symbols.
std::size_t firstQuotedList(View text, View alphabet) {
    for (std::size_t at = text.find(U'['); at != View::npos; at = text.find(U'[', at + 1)) {
        const std::size_t quote = text.find_first_not_of(kListSpace, at + 1);
        if (quote == View::npos || !isOneOf(text[quote], kRowQuotes)) continue;
        const View row = text.substr(quote + 1, kMaxSize + 1);
        const std::size_t end = row.find_first_not_of(alphabet);
        if (end != View::npos && end > 0 && isOneOf(row[end], kRowQuotes)) return at;
    }
    return View::npos;
}

class QuotedRowsReader {
public:
    QuotedRowsReader(View text, std::size_t start, Symbols symbols)
        : rest_(text), symbols_(std::move(symbols)) {
        skip(start);
    }

    ReadResult read() && {
        std::vector<ReadBoard> boards;
        for (int rows = 0; !rest_.empty() && rest_[0] == U'['; skipAny(U" \t\n,]")) {
            skipAny(U" \t\n[");
            OneBoard one = takeBoard();
            if (auto* error = std::get_if<ReadError>(&one)) return std::move(*error);
            boards.push_back(std::get<ReadBoard>(std::move(one)));
            rows += boards.back().board.size();
            if (std::ssize(boards) > kMostBoards || rows > kMostRows)
                return ReadError{.cause = TooManyBoards, .line = boards.back().line};
        }
        skipAny(U" \t\n`;");
        if (const auto error = leftOverIn(Lines(rest_, line_))) return *error;
        return boards;
    }

private:
    OneBoard takeBoard() {
        std::optional<ReadBoard> read;
        int rows = 0;
        for (; !rest_.empty() && isOneOf(rest_[0], kRowQuotes); ++rows, skipAny(U" \t\n,")) {
            const std::size_t end = rest_.find_first_of(kRowQuotes, 1);
            const View row = rest_.substr(1, end - 1);
            if (end == View::npos || row.empty() || isOneOf(U'\n', row)) return unexpected();
            const int length = static_cast<int>(row.size());
            if (!read && length > kMaxSize) return errorAt(line_, BadSize, std::to_string(length));
            if (!read) read = ReadBoard{Board(length), line_};
            const int size = read->board.size();
            if (length != size) return ReadError{RowLength, line_, size, length, excerpt(row)};
            if (rows == size) return ReadError{ExtraRow, line_, size, size + 1, excerpt(row)};
            if (!fill(read->board, rows, row)) return unexpected();
            skip(end + 1);
        }
        if (!read || rest_.empty() || rest_[0] != U']') return unexpected();
        if (rows < read->board.size())
            return ReadError{MissingRows, line_, read->board.size(), rows};
        return *read;
    }

    bool fill(Board& board, int row, View squares) const {
        for (int column = 0; column < board.size(); ++column) {
            const Cell cell = symbols_.cellOf(squares[column]);
            if (cell == Cell::Open && squares[column] != U'.' && !symbols_.named) return false;
            board.set({row, column}, cell);
        }
        return true;
    }

    void skip(std::size_t characters) {
        const View skipped = rest_.substr(0, characters);
        line_ += static_cast<int>(std::ranges::count(skipped, U'\n'));
        rest_.remove_prefix(skipped.size());
    }
    void skipAny(View set) { skip(rest_.find_first_not_of(set)); }
    ReadError unexpected() const {
        return errorAt(line_, BadQuotedRows, excerpt(rest_.substr(0, rest_.find(U'\n'))));
    }

    View rest_;
    Symbols symbols_;
    int line_ = 1;
};

}  // namespace

std::optional<NumberPair> pairOn(const Line& line) {
    View rest = line.text;
    const std::optional<NumberPair> pair = takePair(rest);
    return consistsOf(rest, kBetweenNumbers) ? pair : std::nullopt;
}

OneBoard readHoleList(Lines& lines, const NumberPair& header, int origin) {
    const int size = header.first;
    const int holes = header.second;
    int lineNumber = lines.take().number;
    if (size < 1 || size > kMaxSize) {
        return errorAt(lineNumber, BadSize, excerpt(header.firstText));
    }
    if (holes < 0) {
        return errorAt(lineNumber, BadHoleCount, excerpt(header.secondText));
    }
    ReadBoard read{Board(size), lineNumber};
    for (int found = 0; found < holes;) {
        lines = lines.atFilled();
        if (lines.atEnd()) return ReadError{MissingHoles, lineNumber + 1, holes, found};
        const Line line = lines.take();
        lineNumber = line.number;
        for (View rest = line.text; !consistsOf(rest, kBetweenNumbers); ++found) {
            const View start = rest;
            const std::optional<NumberPair> hole = takePair(rest);
            if (!hole || found == holes) {
                return ReadError{ExpectedHole, lineNumber, holes, found, excerpt(line.text)};
            }
            const Square square{hole->first - origin, hole->second - origin};
            if (!read.board.contains(square)) {
                const View text =
                    trimmed(start.substr(0, start.size() - rest.size()), kBetweenNumbers);
                ReadError error{OffBoard, lineNumber, size - 1 + origin, origin, excerpt(text)};
                if (origin == 0 && read.board.contains({square.row - 1, square.column - 1}))
                    error.readings = {{.readAs = ReadAs::HolesFrom1}};
                return error;
            }
            read.board.set(square, Cell::Blocked);
        }
    }
    return read;
}

std::optional<ReadResult> readCsplib(View text) {
    if (text.find(U"letting") == View::npos) return std::nullopt;
    Tokens blocks(text);
    Tokens sizes(text);
    const bool hasBlocks = findValue(blocks, U"blocks");
    const bool hasSize = findValue(sizes, U"n");
    const std::optional<ReadError> otherParameter = otherParameterIn(text);
    if (!hasBlocks && !(hasSize && otherParameter)) return std::nullopt;

    if (!hasSize || !integerOf(sizes.peek())) return sizes.unexpected();
    const int size = *integerOf(sizes.peek());
    if (size < 1 || size > kMaxSize) {
        return errorAt(sizes.line(), BadSize, excerpt(sizes.peek()));
    }
    ReadBoard read{Board(size), sizes.line()};

    if (otherParameter) return *otherParameter;
    if (!blocks.accept(U"[")) return blocks.unexpected();
    while (blocks.peek() == U"[") {
        if (const auto error = readBlock(blocks, read.board)) return *error;
        if (!blocks.accept(U",")) break;
    }
    if (!closeList(blocks)) return blocks.unexpected();
    if (!blocks.peek().empty() && blocks.peek() != U"letting") return blocks.unexpected();
    // A file holds one board, and a second must not pass unseen.
    if (findValue(sizes, U"n")) return sizes.unexpected();
    if (findValue(blocks, U"blocks")) return blocks.unexpected();
    return std::vector{read};
}

std::optional<Board> boardOfColumns(std::span<const int> columns) {
    const int size = static_cast<int>(columns.size());
    if (size < 1 || size > kMaxSize) return std::nullopt;
    Board board(size);
    Mask used = 0;
    for (int row = 0; row < size; ++row) {
        const int column = columns[row] - 1;
        if (column < 0 || column >= size || hasBit(used, column)) return std::nullopt;
        used |= bitAt(column);
        board.set({row, column}, Cell::Pinned);
    }
    return board;
}

std::optional<Board> columnListOn(const Line& line) {
    constexpr View kBetween = U" \t,;\"[]()";
    std::vector<int> columns;
    for (View rest = line.text; !consistsOf(rest, kBetween);) {
        const std::optional<int> column = integerOf(takeWord(rest, kBetween));
        if (!column || std::ssize(columns) == kMaxSize) return std::nullopt;
        columns.push_back(*column);
    }
    return columns.size() < kFewestColumns ? std::nullopt : boardOfColumns(columns);
}

std::optional<ReadResult> readQuotedRows(View text, const ReadOptions& options) {
    Symbols symbols(options);
    if (!options.blockedCharacters) symbols.blocked.clear();
    const std::size_t start = firstQuotedList(text, U'.' + symbols.queens + symbols.blocked);
    if (start == View::npos) return std::nullopt;
    // Anything may lead up to the list on its own line, as in `Output: [[`, but only titles above
    // it.
    for (Lines above(text.substr(0, text.rfind(U'\n', start) + 1)); !above.atEnd(); above.take()) {
        const Line& line = above.peek();
        if (!isProse(line) && !isRule(line) && !consistsOf(line.text, U"["))
            return errorAt(line, LeftOver);
    }
    return QuotedRowsReader(text, start, std::move(symbols)).read();
}

}  // namespace bitqueens::board_file
