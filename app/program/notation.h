#pragma once

#include <array>
#include <initializer_list>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "io/message.h"

namespace bitqueens {

struct Blank {
    std::string_view name;
    std::string_view text;
};

/// Fills the blanks in their order, so the text of one may hold the name of a later one.
inline std::string filledIn(std::string_view pattern, std::initializer_list<Blank> blanks) {
    std::string result(pattern);
    for (const auto& [name, text] : blanks) {
        for (std::size_t at = result.find(name); at != std::string::npos;
             at = result.find(name, at + text.size())) {
            result.replace(at, name.size(), text);
        }
    }
    return result;
}

// How a teacher writes the program. Inside BitQueens all code is in the taught names, and is put
// into the teacher's only to be shown.

/// `Contest` is C++ as Chinese contest articles write it. Its recursive call has `+` for `|`, which
/// is the same there: p is a free square, so no mask holds its bit and nothing carries.
enum class ListingStyle { Cpp, Python, Contest };

inline constexpr std::array kListingStyles = {ListingStyle::Cpp, ListingStyle::Python,
                                              ListingStyle::Contest};

inline constexpr std::array kTaughtNames = {"place", "n",   "all", "count", "row",    "ld",
                                            "rd",    "pos", "p",   "k",     "blocked"};
inline constexpr int kLongestName = 12;

/// From a taught name to the teacher's.
using Renamings = std::map<std::string, std::string, std::less<>>;

enum class NameProblem { NotAName, TooLong, Reserved, Repeated };

/// Why the new name for `taught` cannot be used.
std::optional<NameProblem> problemWith(const Renamings& renamings, std::string_view taught);

class Notation {
public:
    /// A renaming that has a problem is left out.
    explicit Notation(ListingStyle style = ListingStyle::Cpp, const Renamings& renamings = {});

    ListingStyle style() const { return style_; }

    /// Swaps whole words, outside quotes. No two words become one, so `inTaughtNames` undoes it
    /// exactly: where `all` becomes `upperlim`, `upperlim` becomes `all`.
    std::string renamed(std::string_view code) const;
    std::string inTaughtNames(std::string_view code) const;

    /// A line of ours as this style writes it: renamed, and with `+ p` where that means the same.
    std::string styled(std::string_view code) const;

    /// Puts each `{pos}` or `{(ld | p) << 1}` of a sentence into this notation, and takes its
    /// braces off. Other braces stay. Do it before filling placeholders, so that a user's text
    /// stays as it is.
    std::string expanded(std::string_view sentence) const;

    /// The same, and then fills its placeholders.
    template <class... Values>
    std::string say(std::string_view sentence, const Values&... values) const {
        return formatted(expanded(sentence), values...);
    }

    bool operator==(const Notation&) const = default;

private:
    ListingStyle style_;
    Renamings forward_;
    Renamings backward_;
};

constexpr bool isWordCharacter(char c) {
    return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
}

/// Whether `word` stands in `code` as a whole word.
bool mentions(std::string_view code, std::string_view word);

}  // namespace bitqueens
