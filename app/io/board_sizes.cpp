#include "io/board_sizes.h"

#include <bitqueens/bits.h>

#include <charconv>
#include <utility>

namespace bitqueens {
namespace {

/// A lone size is both ends of its range.
std::pair<std::string_view, std::string_view> endsOf(std::string_view text) {
    const std::size_t dots = text.find("..");
    if (dots == std::string_view::npos) return {text, text};
    return {text.substr(0, dots), text.substr(dots + 2)};
}

bool looksLikeInteger(std::string_view text) {
    if (text.starts_with('-')) text.remove_prefix(1);
    return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

}  // namespace

std::optional<SizeRange> parseSizes(std::string_view text) {
    const auto ends = endsOf(text);
    const auto first = parseInteger(ends.first);
    const auto last = parseInteger(ends.second);
    if (!first || !last || *first < 1 || *first > *last || *last > kMaxSize) return std::nullopt;
    return SizeRange{*first, *last};
}

bool looksLikeSizes(std::string_view text) {
    const auto [first, last] = endsOf(text);
    return looksLikeInteger(first) && looksLikeInteger(last);
}

std::optional<int> parseInteger(std::string_view text) {
    int value = 0;
    const char* end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, value);
    if (error != std::errc{} || stop != end) return std::nullopt;
    return value;
}

}  // namespace bitqueens
