#include "file_names.h"

#include <algorithm>
#include <compare>

#include "files.h"

namespace bitqueens {
namespace {

bool startsWithDigit(std::string_view text) {
    return text.front() >= '0' && text.front() <= '9';
}

/// Removes the digits at the front of `text`, and gives them without leading zeros.
std::string_view takeNumber(std::string_view& text) {
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(digits.size());
    return digits.substr(std::min(digits.find_first_not_of('0'), digits.size()));
}

std::weak_ordering compareNaturally(std::string_view one, std::string_view other) {
    while (!one.empty() && !other.empty()) {
        if (startsWithDigit(one) && startsWithDigit(other)) {
            const std::string_view left = takeNumber(one);
            const std::string_view right = takeNumber(other);
            if (left.size() != right.size()) return left.size() <=> right.size();
            if (left != right) return left <=> right;
        } else if (one.front() == other.front()) {
            one.remove_prefix(1);
            other.remove_prefix(1);
        } else {
            break;
        }
    }
    return one <=> other;
}

}  // namespace

std::string lowerCaseOf(const std::filesystem::path& name) {
    std::string text = utf8Of(name);
    for (char& letter : text) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return text;
}

bool naturallyBefore(std::string_view one, std::string_view other) {
    const std::weak_ordering order = compareNaturally(one, other);
    // b01 and b1 need a fixed order too.
    return std::is_eq(order) ? one < other : std::is_lt(order);
}

}  // namespace bitqueens
