#include "board_file/lines.h"

#include <algorithm>

namespace bitqueens::board_file {
namespace {

/// With the no-break, zero-width and ideographic spaces, and the byte-order mark, which joining
/// two files leaves at the start of any line.
constexpr std::u32string_view kSpaces = U" \t\v\f\u00A0\u200B\u202F\u3000\uFEFF";

std::u32string_view trimmed(std::u32string_view text) {
    const std::size_t first = text.find_first_not_of(kSpaces);
    if (first == std::u32string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(kSpaces) - first + 1);
}

}  // namespace

Line Lines::take() {
    const Line taken = line_;
    advance();
    return taken;
}

void Lines::advance() {
    line_.text = {};
    while (line_.text.empty() && !rest_.empty()) {
        const std::size_t length = std::min(rest_.find(U'\n'), rest_.size());
        line_ = {line_.number + 1, trimmed(rest_.substr(0, length))};
        rest_.remove_prefix(std::min(length + 1, rest_.size()));
    }
}

}  // namespace bitqueens::board_file
