#include "board_file/lines.h"

#include <algorithm>
#include <utility>

#include "board_file/decode.h"

namespace bitqueens::board_file {

std::optional<int> Line::size() const {
    if (cells.content.size() > 2 || !consistsOf(cells.content, U"0123456789")) return std::nullopt;
    return integerOf(cells.content);
}

ReadError errorAt(const Line& line, ReadError::Cause cause, std::vector<ReadOptions> readings) {
    return {cause, line.number, 0, 0, excerpt(line.text), std::move(readings)};
}

Line Lines::take() {
    Line taken = std::exchange(line_, Line{.number = line_.number});
    lastTaken_ = taken.number;
    advance();
    return taken;
}

Lines Lines::atFilled() const {
    Lines lines = *this;
    while (!lines.atEnd() && lines.peek().hasOnlyEmptyCells()) lines.take();
    return lines;
}

Lines Lines::atNextFilled() const {
    Lines lines = *this;
    lines.take();
    return lines.atFilled();
}

void Lines::advance() {
    while (atEnd() && !rest_.empty()) {
        const std::u32string_view text = rest_.substr(0, rest_.find(U'\n'));
        line_ = {line_.number + 1, trimmed(text), cellsOf(text)};
        rest_.remove_prefix(std::min(text.size() + 1, rest_.size()));
    }
}

}  // namespace bitqueens::board_file
