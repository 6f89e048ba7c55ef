#pragma once

#include <optional>
#include <string_view>

namespace bitqueens {

/// Both ends included.
struct SizeRange {
    int first = 0;
    int last = 0;

    bool operator==(const SizeRange&) const = default;
};

/// Reads "8" or "1..13". Nothing unless 1 <= first <= last <= kMaxSize.
std::optional<SizeRange> parseSizes(std::string_view text);

/// Whether the text is written as a size or a range, allowed or not: "65", "-3", "9..4".
bool looksLikeSizes(std::string_view text);

/// All of `text` as a decimal number.
std::optional<int> parseInteger(std::string_view text);

}  // namespace bitqueens
