#include <algorithm>
#include <utility>

#include "board_io/forms.h"

namespace bitqueens::board_file {
namespace {

// Telling the words between boards from their rows.

constexpr std::size_t kLongestTitle = 80;

bool isLetter(char32_t character) {
    if (character < 0x80) return (character | 0x20) >= U'a' && (character | 0x20) <= U'z';
    const bool symbol = character < 0xC0 || character == U'×' ||
                        (character >= 0x2000 && character < 0x3040) || character >= 0x1F000;
    return !symbol;
}

bool isDigit(char32_t character) {
    return character >= U'0' && character <= U'9';
}

/// Such as 8.5 or 1e20: a size gone wrong, which must not be passed over.
bool isNumeric(View text) {
    const auto asInADate = [](char32_t one, char32_t next) { return isDigit(one) && next == U'-'; };
    return consistsOf(text, U"0123456789 \t.,;+-^eE\"") && std::ranges::any_of(text, isDigit) &&
           std::ranges::adjacent_find(text, asInADate) == text.end();
}

bool isDrawing(View text, View blockedSymbols) {
    return std::ranges::all_of(text, [&](char32_t character) {
        return isOneOf(character, U"*.QxXoO#01 \t,;\"") || isOneOf(character, blockedSymbols);
    });
}

/// Whether the line is neither a number nor, as far as can be told, a row of some board.
bool atTitle(const Lines& lines, View blockedSymbols) {
    const Line& line = lines.peek();
    const View text = line.cells.content;
    if (lines.atEnd() || isNumeric(text)) return false;
    if (isProse(line)) return true;

    const Lines after = lines.atNextFilled();
    const Line& next = after.peek();
    if (isDrawing(text, blockedSymbols)) {
        return text.starts_with(U'#') && consistsOf(text, U"#") &&
               (isProse(next) || next.size() > 0);
    }
    const bool hasWords = std::ranges::any_of(text, isLetter) || std::ranges::any_of(text, isDigit);
    if (!hasWords && text.find_first_of(U"*.") != View::npos) return false;
    if (next.size() || isProse(next)) return true;
    // Unusual symbols make a row if the next line is as wide.
    return next.cells.count != line.cells.count || next.cells.style != line.cells.style;
}

/// Empty for a line that only decorates, or is not valid UTF-8.
std::string titleOn(const Line& line) {
    const View words = trimmed(line.cells.content, U" \t#/=-*~_,;`");
    // `sep=;` is Excel's way to name the delimiter.
    return words == U"sep" || isOneOf(kUndecoded, words) ? "" : excerpt(words, kLongestTitle);
}

// One board after another.

ReadError notASize(const Line& line) {
    const View text = line.cells.content;
    if (isOneOf(kUndecoded, text)) return {NotUtf8, line.number};
    return errorAt(line.number, integerOf(text) ? BadSize : ExpectedSize, excerpt(text));
}

/// A grid that is only in doubt about its symbols has the right shape.
bool hasShape(const OneBoard& read) {
    const auto* error = std::get_if<ReadError>(&read);
    return error == nullptr || error->cause == NumberRows || !error->readings.empty();
}

/// Sizes, each with its rows of `*`, `.` and `Q`, and nothing else.
bool isContestForm(Lines lines) {
    while (!lines.atEnd()) {
        const int size = lines.take().size().value_or(0);
        if (size == 0) return false;
        for (int row = 0; row < size; ++row) {
            const View text = lines.take().text;
            if (std::ssize(text) != size || !consistsOf(text, U"*.Q")) return false;
        }
    }
    return true;
}

class SequenceReader {
public:
    SequenceReader(Lines lines, const ReadOptions& options)
        : lines_(std::move(lines)), options_(options), symbols_(options) {
        symbols_.contest = isContestForm(lines_);
    }

    ReadResult read() && {
        for (int rows = 0;;) {
            const Lines aboveTitles = lines_;
            const std::optional<Line> firstTitle = takeTitles();
            const Lines next = lines_.atFilled();
            if (next.atEnd()) return finish(firstTitle, aboveTitles);
            if (notATitle_) return *notATitle_;
            if (!boards_.empty() && endsFile(next.peek())) return finishAtZero(next);
            if (takeCaseCount(next)) continue;

            OneBoard one = takeBoard(firstTitle.has_value());
            if (auto* error = std::get_if<ReadError>(&one)) return std::move(*error);
            auto& board = std::get<ReadBoard>(one);
            rows += board.board.size();
            if (std::ssize(boards_) == kMostBoards || rows > kMostRows) {
                return ReadError{.cause = TooManyBoards, .line = board.line};
            }
            board.title = std::exchange(title_, {});
            boards_.push_back(std::move(board));
        }
    }

private:
    static bool endsFile(const Line& line) {
        const std::optional<NumberPair> pair = pairOn(line);
        return line.size() == 0 || (pair && pair->first == 0 && pair->second == 0);
    }

    bool told(ReadAs readAs) const { return options_.readAs == readAs; }

    /// Under `ReadAs::Cases`, the first number, unless it is the size of the rows below it.
    bool takeCaseCount(const Lines& at) {
        if (!told(ReadAs::Cases) || caseCount_ || !boards_.empty() || symbols_.contest)
            return false;
        const std::optional<int> number = integerOf(at.peek().cells.content);
        const Lines below = at.atNextFilled();
        const Line& next = below.peek();
        if (!number || below.atEnd() ||
            (next.cells.count == number && !next.size() && !pairOn(next) && !isProse(next)))
            return false;
        caseCount_ = at.peek();
        lines_ = below;
        return true;
    }

    ReadResult finishAtZero(const Lines& zero) {
        if (pairOn(zero.peek())) holesInDoubt_.reset();
        Lines rest = zero.atNextFilled();
        while (isRule(rest.peek())) rest = rest.atNextFilled();
        if (rest.atEnd() || told(ReadAs::Boards)) return settle();
        return errorAt(rest.peek(), LeftOver, {{.readAs = ReadAs::Boards}});
    }

    ReadResult finish(const std::optional<Line>& lastWords, const Lines& rest) {
        if (!boards_.empty()) {
            // Words or a rule may close a file, but a lone word may be a size gone wrong.
            if (lastWords && lastWords->cells.longCell.empty() && !isRule(*lastWords))
                return notASize(*lastWords);
            if (const auto error = leftOverIn(rest)) return *error;
            return notATitle_ ? ReadResult(*notATitle_) : settle();
        }
        if (lines_.peek().cells.count > 1 && !notATitle_) {
            const OneBoard emptySheet = readSizelessGrid(lines_, symbols_);
            if (const auto* read = std::get_if<ReadBoard>(&emptySheet);
                read != nullptr && lines_.atEnd()) {
                return std::vector{ReadBoard{read->board, read->line, title_}};
            }
        }
        return lastWords ? notASize(*lastWords) : ReadError{.cause = Empty};
    }

    /// The boards, unless the file's numbers can be read in another way too.
    ReadResult settle() {
        const int count = static_cast<int>(boards_.size());
        const ReadBoard& first = boards_.front();
        const bool onlySizes = count > 1 && loneSizes_.size() == boards_.size();
        const ReadOptions asBoards{.readAs = ReadAs::Boards};
        if (holesInDoubt_ && !anyHoleAtZero_) return *holesInDoubt_;
        if (told(ReadAs::Boards)) return std::move(boards_);
        if (options_.mayBeAnswers && std::ssize(loneSizes_) + solutions_ == count)
            return ReadError{.cause = MayBeAnswers, .line = first.line, .readings = {asBoards}};
        if (total_) return *total_;
        if (caseCount_) {
            const int cases = integerOf(caseCount_->cells.content).value_or(0);
            if (cases != count) return ReadError{WrongCaseCount, caseCount_->number, cases, count};
            return std::move(boards_);
        }
        const std::optional<Board> solution = onlySizes ? boardOfColumns(loneSizes_) : std::nullopt;
        if (onlySizes && told(ReadAs::Columns)) {
            if (!solution) return ReadError{NotColumns, first.line, 0, count};
            return std::vector{ReadBoard{*solution, first.line, first.title}};
        }
        ReadError doubt{MayBeCases, first.line, 0, count, std::to_string(first.board.size())};
        if (startsWithALoneSize_ && first.board.size() == count - 1)
            doubt.readings.push_back({.readAs = ReadAs::Cases});
        if (solution && boards_.size() >= kFewestColumns && !std::ranges::is_sorted(loneSizes_)) {
            doubt.cause = MayBeColumns;
            doubt.readings.push_back({.readAs = ReadAs::Columns});
        }
        if (doubt.readings.empty()) return std::move(boards_);
        doubt.readings.push_back(asBoards);
        return doubt;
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
        int undecoded = 0;
        for (Lines next = lines_.atFilled();
             atTitle(next, symbols_.blocked) || atBanner(next, first.has_value());
             next = lines_.atFilled()) {
            if ((!first && isExtraRow(next)) || pinsOn(next.peek())) break;
            Line line = next.take();
            const bool mayBeADate = boards_.empty() && line.text.find(U'-', 1) != View::npos;
            if (!notATitle_ && isNumberRow(line) && !mayBeADate)
                notATitle_ = errorAt(line, LeftOver);
            // So many lines that cannot be read are more likely a grid than a title.
            constexpr int kLongestUndecodedTitle = 3;
            if (isOneOf(kUndecoded, line.text) && ++undecoded > kLongestUndecodedTitle &&
                !notATitle_)
                notATitle_ = ReadError{NotUtf8, line.number - kLongestUndecodedTitle};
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
            ++solutions_;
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
        OneBoard read = readHoleList(lines_, pair, told(ReadAs::HolesFrom1) ? 1 : 0);
        if (told(ReadAs::HolesFrom0) || told(ReadAs::HolesFrom1)) return read;
        if (const auto* holed = std::get_if<ReadBoard>(&read);
            holed != nullptr && pair.second > 0) {
            if (!holesInDoubt_)
                holesInDoubt_ =
                    errorAt(header, MayCountFrom1,
                            {{.readAs = ReadAs::HolesFrom0}, {.readAs = ReadAs::HolesFrom1}});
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
            if (afterSolution && !total_)
                total_ = errorAt(line, MayBeTotal, {{.readAs = ReadAs::Boards}});
            if (boards_.empty()) startsWithALoneSize_ = true;
            loneSizes_.push_back(size);
            return ReadBoard{Board(size), line.number};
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
        if (isOneOf(U'*', line.text) || !atTitle(first, symbols_.blocked)) return true;
        if (std::ssize(line.text) == size && !isProse(line)) return true;
        if (atTitle(next, symbols_.blocked)) next = next.atNextFilled();
        return !(next.peek().size() > 0);
    }

    Lines lines_;
    const ReadOptions& options_;
    Symbols symbols_;
    std::vector<ReadBoard> boards_;
    std::string title_;
    std::optional<Line> caseCount_;
    /// A line that was passed over as a title, but may be data.
    std::optional<ReadError> notATitle_;

    // What `settle` goes by.
    std::optional<ReadError> total_;
    std::optional<ReadError> holesInDoubt_;
    std::vector<int> loneSizes_;
    int solutions_ = 0;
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

bool isProse(const Line& line) {
    const View text = line.cells.content;
    if (isNumeric(text) && !line.cells.delimited()) return false;
    std::u32string different;
    for (const char32_t character : text) {
        const bool wordLike =
            isLetter(character) || isDigit(character) || isOneOf(character, U"=:");
        if (character == kUndecoded && !isOneOf(U'*', text) && text.size() > 1) return true;
        if (wordLike && character != U'Q' && !isOneOf(character, different)) different += character;
        if (different.size() == 3) return true;
    }
    return false;
}

bool isRule(const Line& line) {
    return line.text.size() >= 3 && consistsOf(line.text, U"`=-_~");
}

std::optional<ReadError> leftOverIn(Lines lines) {
    for (; !lines.atEnd(); lines.take()) {
        const Line& line = lines.peek();
        const bool words = isProse(line) && std::ranges::none_of(line.text, isDigit);
        if (!words && !isRule(line) && !line.hasOnlyEmptyCells()) return errorAt(line, LeftOver);
    }
    return std::nullopt;
}

ReadResult readSequence(const Lines& lines, const ReadOptions& options) {
    ReadResult result = SequenceReader(lines, options).read();
    auto* error = std::get_if<ReadError>(&result);
    if (error == nullptr) return result;
    // --read-as takes one value, so a second doubt has to be mended in the file.
    if (options.readAs)
        std::erase_if(error->readings, [](const ReadOptions& reading) { return reading.readAs; });
    return Symbols(options).named || error->cause == NotUtf8
               ? *error
               : asSquareOfLetters(lines).value_or(*error);
}

}  // namespace bitqueens::board_file
