#include "program/notation.h"

#include <algorithm>

namespace bitqueens {
namespace {

/// The words of C++ and Python, and those that a whole program takes from their libraries.
constexpr std::string_view kReservedWords =
    "and as asm assert async auto await bitand bitor bool break case catch char class compl const "
    "continue def default del delete do double elif else enum except explicit export extern False "
    "false finally float for friend from global goto if import in inline int is lambda long "
    "mutable namespace new None nonlocal not nullptr operator or pass private protected public "
    "raise register return short signed sizeof static struct switch template this throw True true "
    "try typedef typename union unsigned using virtual void volatile while with xor yield "
    "EOF FILE NULL Q cstdio abs bin div i8 i16 i32 i64 u8 u16 u32 encoding enumerate file freopen "
    "getc gets include main open print "
    "printf putc puts read remove rename rewind scanf split std stdin stdout sys u64";

std::string withWordsSwapped(std::string_view code, const Renamings& swaps) {
    std::string result;
    bool quoted = false;
    while (!code.empty()) {
        const std::string_view word =
            code.substr(0, std::max<std::ptrdiff_t>(
                               std::ranges::find_if_not(code, isWordCharacter) - code.begin(), 1));
        quoted = quoted != (word == "\"");
        const auto swap = quoted ? swaps.end() : swaps.find(word);
        result += swap != swaps.end() ? swap->second : word;
        code.remove_prefix(word.size());
    }
    return result;
}

std::string usualName(ListingStyle style, const std::string& taught) {
    const Renamings contest = {
        {"place", "NQueen"}, {"all", "upperlim"}, {"count", "sum"}, {"blocked", "a"}};
    // A global `count` would clash with std::count. Settings and lessons still store that name.
    const Renamings plain = {{"count", "total"}};
    return withWordsSwapped(taught, style == ListingStyle::Contest ? contest : plain);
}

}  // namespace

bool mentions(std::string_view code, std::string_view word) {
    return withWordsSwapped(code, {{std::string(word), ""}}) != code;
}

std::optional<NameProblem> problemWith(const Renamings& renamings, std::string_view taught) {
    const auto found = renamings.find(taught);
    if (found == renamings.end()) return std::nullopt;
    const std::string& name = found->second;
    if (name.empty() || name.front() <= '9' || !std::ranges::all_of(name, isWordCharacter))
        return NameProblem::NotAName;
    if (name.size() > kLongestName) return NameProblem::TooLong;
    if (mentions(kReservedWords, name)) return NameProblem::Reserved;
    if (std::ranges::count(renamings, name, &Renamings::value_type::second) > 1)
        return NameProblem::Repeated;
    return std::nullopt;
}

Notation::Notation(ListingStyle style, const Renamings& renamings) : style_(style) {
    const auto name = [this](const std::string& from, const std::string& to) {
        forward_[from] = to;
        backward_[to] = from;
    };
    for (const std::string taught : kTaughtNames) {
        if (renamings.contains(taught) && !problemWith(renamings, taught))
            name(taught, renamings.at(taught));
    }
    for (const std::string taught : kTaughtNames) {
        if (forward_.contains(taught)) continue;
        std::string usual = usualName(style, taught);
        // The teacher has given this name to something else.
        while (backward_.contains(usual)) usual += '_';
        name(taught, usual);
    }
    // Each new word takes the place of a taught name that has fallen out of use.
    for (const auto& [shown, taught] : Renamings(backward_)) {
        if (forward_.contains(shown)) continue;
        std::string unused = taught;
        while (backward_.contains(unused)) unused = backward_.at(unused);
        name(shown, unused);
    }
}

std::string Notation::renamed(std::string_view code) const {
    return withWordsSwapped(code, forward_);
}

std::string Notation::inTaughtNames(std::string_view code) const {
    return withWordsSwapped(code, backward_);
}

std::string Notation::expanded(std::string_view sentence) const {
    std::string result;
    for (std::size_t open = 0; (open = sentence.find('{')) != sentence.npos;) {
        const std::size_t close = sentence.find_first_of("{};", open + 1);
        if (close == sentence.npos) break;
        const std::string_view code = sentence.substr(open + 1, close - open - 1);
        const bool isCode =
            sentence[close] == '}' && !code.starts_with(' ') &&
            std::ranges::any_of(kTaughtNames, [&](auto name) { return mentions(code, name); });
        result += sentence.substr(0, isCode ? open : close);
        if (isCode) result += styled(code);
        sentence.remove_prefix(isCode ? close + 1 : close);
    }
    return result.append(sentence);
}

std::string Notation::styled(std::string_view code) const {
    // Where p is shifted first, a + would run before the shift.
    const bool shiftsP = code.find("p <<") != code.npos || code.find("p >>") != code.npos;
    const bool adds = style_ == ListingStyle::Contest && !shiftsP;
    return renamed(adds ? filledIn(code, {{"| p", "+ p"}}) : std::string(code));
}

}  // namespace bitqueens
