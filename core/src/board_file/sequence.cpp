#include "board_file/sequence.h"

#include <utility>

#include "board_file/decode.h"
#include "board_file/grid.h"
#include "board_file/hole_list.h"
#include "board_file/pin_forms.h"
#include "board_file/titles.h"

namespace bitqueens::board_file {
namespace {

using enum ReadError::Cause;
using View = std::u32string_view;

ReadError notASize(const Line& line) {
    const View text = line.cells.content;
    return {.cause = integerOf(text) ? BadSize : ExpectedSize,
            .line = line.number,
            .text = excerpt(text)};
}

/// A grid that is only in doubt about its symbols has the right shape.
bool hasShape(const OneBoard& read) {
    const auto* error = std::get_if<ReadError>(&read);
    return error == nullptr || error->isDoubt();
}

/// Such as `-----`, or the end of a code block in Markdown.
bool isRule(const Line& line) {
    return line.text.size() >= 3 && consistsOf(line.text, U"`=-_~");
}

class SequenceReader {
public:
    SequenceReader(Lines lines, const Symbols& symbols)
        : lines_(std::move(lines)), symbols_(symbols), blocked_(symbols.blocked) {}

    ReadResult read() && {
        for (int rows = 0;;) {
            const std::optional<Line> firstTitle = takeTitles();
            const Lines next = lines_.atFilled();
            if (next.atEnd()) return finish(firstTitle);
            if (!boards_.empty() && endsFile(next.peek()))
                return withNotes(next.atNextFilled().peek());

            OneBoard one = takeBoard(firstTitle.has_value());
            if (auto* error = std::get_if<ReadError>(&one)) return std::move(*error);
            auto& board = std::get<ReadBoard>(one);
            rows += board.board.size();
            if (std::ssize(boards_) == kMostBoards || rows > kMostRows) {
                return ReadError{.cause = TooManyBoards, .line = board.line};
            }
            board.title = std::exchange(title_, {});
            if (skipped_) board.notes.push_back(*std::exchange(skipped_, std::nullopt));
            if (boards_.empty()) startsWithALoneSize_ = lastLine_ == board.line && gridEnd_ == 0;
            boards_.push_back(std::move(board));
        }
    }

private:
    static bool endsFile(const Line& line) {
        const std::optional<NumberPair> pair = pairOn(line);
        return line.size() == 0 || (pair && pair->first == 0 && pair->second == 0);
    }

    /// `rest` is the first line after the last board, and has no cells if there is none.
    ReadResult withNotes(const Line& rest) {
        ReadBoard& first = boards_.front();
        if (startsWithALoneSize_ && first.board.size() == std::ssize(boards_) - 1) {
            first.notes.push_back(
                {ReadNote::Kind::CaseCount, first.line, std::to_string(first.board.size())});
        }
        if (fromZero_ && !anyHoleAtZero_) first.notes.push_back(*fromZero_);
        if (skipped_ && skipped_->line < rest.number) boards_.back().notes.push_back(*skipped_);
        if (rest.cells.count > 0) {
            boards_.back().notes.push_back(
                {ReadNote::Kind::UnreadRest, rest.number, excerpt(rest.text)});
        }
        return std::move(boards_);
    }

    ReadResult finish(const std::optional<Line>& lastWords) {
        if (!boards_.empty()) {
            // Words or a rule may close a file, but a lone word may be a size gone wrong.
            const bool closing =
                !lastWords || !lastWords->cells.longCell.empty() || isRule(*lastWords);
            if (closing) return withNotes(firstWords_);
        } else if (lines_.peek().cells.count > 1) {
            const OneBoard emptySheet = readSizelessGrid(lines_, symbols_);
            if (const auto* read = std::get_if<ReadBoard>(&emptySheet);
                read != nullptr && lines_.atEnd()) {
                return std::vector{ReadBoard{read->board, read->line, title_}};
            }
        }
        return lastWords ? notASize(*lastWords) : ReadError{.cause = Empty};
    }

    /// A line of stars above or below a title.
    bool atBanner(const Lines& lines, bool belowTitle) const {
        const View text = lines.peek().text;
        if (text.size() < 3 || !consistsOf(text, U"*")) return false;
        const Line next = lines.atNextFilled().peek();
        return belowTitle ? next.size() > 0 : boards_.empty() && isProse(next);
    }

    /// Returns the first of them.
    std::optional<Line> takeTitles() {
        std::optional<Line> first;
        firstWords_ = {};
        for (Lines next = lines_.atFilled();
             atTitle(next, blocked_) || atBanner(next, first.has_value());
             next = lines_.atFilled()) {
            if ((!first && isExtraRow(next)) || pinsOn(next.peek())) break;
            Line line = next.take();
            if (firstWords_.cells.count == 0 && !titleOn(line).empty()) firstWords_ = line;
            if (!skipped_ && isNumberRow(line))
                skipped_ = {ReadNote::Kind::Unread, line.number, excerpt(line.text)};
            if (title_.empty()) title_ = titleOn(line);
            if (!first) first = std::move(line);
            lines_ = std::move(next);
        }
        return first;
    }

    /// Whether the line would continue the grid above it, whatever its symbols.
    bool isExtraRow(const Lines& lines) const {
        const Line& line = lines.peek();
        return gridEnd_ == line.number && line.text != U"```" &&
               line.cells.count == boards_.back().board.size() && line.cells.longCell.empty() &&
               !(lines.atNextFilled().peek().size() > 0);
    }

    /// With named symbols, the same line is a row of a grid.
    std::optional<Board> pinsOn(const Line& line) const {
        return symbols_.named ? std::nullopt : columnListOn(line);
    }

    OneBoard takeBoard(bool titled) {
        const Lines next = lines_.atFilled();
        const Line& line = next.peek();
        const bool afterGrid = std::exchange(gridEnd_, 0) != 0 && !titled;
        const bool afterSolution = std::exchange(afterSolution_, false);
        if (const std::optional<Board> pins = pinsOn(line)) {
            lines_ = next;
            afterSolution_ = true;
            return ReadBoard{*pins, lines_.take().number};
        }
        const std::optional<NumberPair> pair = pairOn(line);
        if (line.size() || pair) {
            if (auto sheet = takeSheetOfMarks(line)) return *std::move(sheet);
            if (afterGrid && pair && boards_.back().board.size() == 2 &&
                consistsOf(line.text, U"01 \t,;")) {
                return extraRow(line);
            }
            lines_ = next;
            if (!pair) return takeSized(*line.size(), afterSolution);
            return atRowsAndColumns(*pair) ? takeSized(pair->first, false) : takeHoles(line, *pair);
        }
        // A board with no size needs something to set it apart from the one above.
        const bool apart = boards_.empty() || titled || line.number > lastLine_ + 1;
        OneBoard read = takeSizeless();
        if (hasShape(read) && apart && (line.cells.count > 1 || boards_.empty())) return read;

        const auto* error = std::get_if<ReadError>(&read);
        if (error != nullptr && error->cause == NumberRows && line.cells.count > 1) return read;
        const bool likeNext = next.atNextFilled().peek().cells.count == line.cells.count;
        if (afterGrid && (!apart || !likeNext) && !isMisspeltSize(line)) return extraRow(line);
        if (hasShape(read) || (!likeNext && isMisspeltSize(line))) return notASize(line);
        return read;
    }

    bool isMisspeltSize(const Line& line) const {
        const View text = line.cells.content;
        const bool asWideAsTheLast =
            !boards_.empty() && line.cells.count == boards_.back().board.size();
        return text.find_first_of(U"0123456789") != View::npos && !isOneOf(U'*', text) &&
               !(asWideAsTheLast && consistsOf(text, U"01 \t,;"));
    }

    ReadError extraRow(const Line& line) const {
        const int size = boards_.back().board.size();
        return {ExtraRow, line.number, size, size + 1, excerpt(line.text)};
    }

    /// A first row such as `,1,,` or `1,,1,` looks like a size, or like `N M`.
    std::optional<OneBoard> takeSheetOfMarks(const Line& line) {
        const Cells& cells = line.cells;
        if (!boards_.empty() || !cells.delimited() || cells.count < 3 ||
            !consistsOf(cells.symbols, U"01 ")) {
            return std::nullopt;
        }
        OneBoard read = takeSizeless();
        if (hasShape(read)) return read;
        gridEnd_ = 0;
        return std::nullopt;
    }

    /// `8 8` above a grid is its height and width.
    bool atRowsAndColumns(const NumberPair& pair) const {
        const Line next = lines_.atNextFilled().peek();
        return pair.first == pair.second && pair.first <= kMaxSize &&
               next.cells.count == pair.first && !pairOn(next) &&
               (next.cells.style == Cells::Style::Compact ||
                next.text.find_first_of(U"23456789") == View::npos);
    }

    OneBoard takeSizeless() {
        OneBoard read = readSizelessGrid(lines_, symbols_);
        noteGridEnd();
        return read;
    }

    OneBoard takeHoles(const Line& header, const NumberPair& pair) {
        OneBoard read = readHoleList(lines_, pair);
        if (const auto* holed = std::get_if<ReadBoard>(&read);
            holed != nullptr && pair.second > 0) {
            if (!fromZero_)
                fromZero_ = {ReadNote::Kind::FromZero, header.number, excerpt(header.text)};
            for (const Square hole : holed->board.squaresWith(Cell::Blocked))
                anyHoleAtZero_ = anyHoleAtZero_ || hole.row == 0 || hole.column == 0;
        }
        return read;
    }

    OneBoard takeSized(int size, bool afterSolution) {
        const Line line = lines_.take();
        if (size < 1 || size > kMaxSize) return notASize(line);
        lastLine_ = line.number;
        if (!atFirstRow(size)) {
            ReadBoard open{Board(size), line.number};
            if (afterSolution)
                open.notes.push_back({ReadNote::Kind::Total, line.number, std::to_string(size)});
            return open;
        }
        OneBoard read = readGrid(lines_, size, line.cells.contentColumn, symbols_);
        noteGridEnd();
        if (auto* board = std::get_if<ReadBoard>(&read)) board->line = line.number;
        return read;
    }

    void noteGridEnd() {
        lastLine_ = lines_.lastTaken();
        gridEnd_ = lastLine_ + 1;
    }

    /// Whether rows follow a size, and not the next board.
    bool atFirstRow(int size) const {
        const Lines first = lines_.atFilled();
        const Line& line = first.peek();
        if (first.atEnd() || endsBoard(line, size)) return false;
        if (line.cells.count == size && line.cells.longCell.empty()) return true;
        // In a list of sizes, 100 or -3 is a bad size and not a bad row.
        Lines next = first.atNextFilled();
        if (integerOf(line.cells.content)) return !next.atEnd() && !next.peek().size();
        if (isOneOf(U'*', line.text) || !atTitle(first, blocked_)) return true;
        if (std::ssize(line.text) == size && !isProse(line)) return true;
        if (atTitle(next, blocked_)) next = next.atNextFilled();
        return !(next.peek().size() > 0);
    }

    Lines lines_;
    const Symbols& symbols_;
    View blocked_;
    std::vector<ReadBoard> boards_;
    std::string title_;
    /// The first line of words since the last board, and the first of numbers among such lines.
    Line firstWords_;
    std::optional<ReadNote> skipped_;
    std::optional<ReadNote> fromZero_;
    bool anyHoleAtZero_ = false;
    bool afterSolution_ = false;
    bool startsWithALoneSize_ = false;
    /// The last line of the last board, and the line after it if that board had rows (or else 0).
    int lastLine_ = 0;
    int gridEnd_ = 0;
};

/// Rows such as `AABBC` pass for titles, and so the error would be about some other line.
std::optional<ReadError> asSquareOfLetters(Lines lines) {
    constexpr int kSmallestSize = 4;
    const int size = lines.peek().cells.count;
    if (size < kSmallestSize || size > kMaxSize) return std::nullopt;
    std::vector<Line> rows;
    while (std::ssize(rows) < size) {
        const Line& row = rows.emplace_back(lines.take());
        if (row.cells.count != size || !row.cells.longCell.empty()) return std::nullopt;
    }
    std::vector<SymbolRow> cut;
    cut.reserve(size);
    for (const Line& row : rows) cut.push_back({row, row.cells.symbols});
    const OneBoard read = boardOfSymbols(cut, Symbols(ReadOptions{}));
    const auto* error = std::get_if<ReadError>(&read);
    return error != nullptr && error->cause == ManySymbols ? std::optional(*error) : std::nullopt;
}

}  // namespace

ReadResult readSequence(const Lines& lines, const Symbols& symbols) {
    ReadResult result = SequenceReader(lines, symbols).read();
    if (symbols.named || !std::holds_alternative<ReadError>(result)) return result;
    return asSquareOfLetters(lines).value_or(std::get<ReadError>(result));
}

}  // namespace bitqueens::board_file
