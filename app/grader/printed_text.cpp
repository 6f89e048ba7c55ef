#include "grader/printed_text.h"

#include <utf8cpp/utf8.h>

#include <algorithm>
#include <array>

namespace bitqueens::check {
namespace {

constexpr std::string_view kDigits = "0123456789";
constexpr std::size_t kNumbersKept = 4;
constexpr std::size_t kLongestLine = 200;

/// Removes the run of `characters` at the front of `text`, and gives it.
std::string_view takeRun(std::string_view& text, std::string_view characters) {
    const std::string_view run = text.substr(0, text.find_first_not_of(characters));
    text.remove_prefix(run.size());
    return run;
}

/// Removes `mark` and the digits after it, if there are some.
bool takeMarkAndDigits(std::string_view& text, std::string_view mark) {
    if (!text.starts_with(mark) || text.substr(mark.size(), 1).find_first_of(kDigits) != 0) {
        return false;
    }
    text.remove_prefix(mark.size());
    takeRun(text, kDigits);
    return true;
}

/// In "total = -5" it is a sign, but in "1-13" and "total--5" a dash.
bool endsInMinusSign(std::string_view before) {
    if (!before.ends_with('-')) return false;
    before.remove_suffix(1);
    return before.empty() || std::string_view(" \t\r\n=:").find(before.back()) != std::string::npos;
}

bool startsWithUnitOfTime(std::string_view text) {
    constexpr std::array kWords{"s",
                                "ms",
                                "us",
                                "ns",
                                "sec",
                                "secs",
                                "msec",
                                "second",
                                "seconds",
                                "millisecond",
                                "milliseconds",
                                "microsecond",
                                "microseconds",
                                "nanoseconds",
                                "min",
                                "minutes",
                                "ticks",
                                "clocks"};
    // The last three are the first three in GBK.
    constexpr std::array kSigns{"秒",
                                "毫秒",
                                "微秒",
                                "纳秒",
                                "µs",
                                "μs",
                                "\xC3\xEB",
                                "\xBA\xC1\xC3\xEB",
                                "\xCE\xA2\xC3\xEB"};
    takeRun(text, " \t(");
    if (std::ranges::any_of(kSigns, [&](const char* sign) { return text.starts_with(sign); })) {
        return true;
    }
    std::string word(takeRun(text, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"));
    for (char& letter : word) letter |= 'a' - 'A';
    return std::ranges::count(kWords, word) > 0;
}

std::string wholeNumber(std::string_view digits, bool negative) {
    takeRun(digits, "0");
    if (digits.empty()) return "0";
    return (negative ? "-" : "") + std::string(digits.substr(0, kLongestLine));
}

}  // namespace

std::vector<std::string> lastWholeNumbers(std::string_view text) {
    std::vector<std::string> numbers;
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view before = text.substr(0, text.size() - rest.size());
        const std::string_view digits = takeRun(rest, kDigits);
        if (digits.empty()) {
            // A terminal's colour code, such as ESC[0m, has digits that nobody sees.
            const bool isCode = rest.starts_with("\033[");
            rest.remove_prefix(isCode ? 2 : 1);
            if (isCode) takeRun(rest, "0123456789;?");
            continue;
        }
        const bool hasFraction = takeMarkAndDigits(rest, ".");
        const bool hasExponent = takeMarkAndDigits(rest, "e-") || takeMarkAndDigits(rest, "e+");
        if (hasFraction || hasExponent || startsWithUnitOfTime(rest)) continue;
        if (numbers.size() == kNumbersKept) numbers.erase(numbers.begin());
        numbers.push_back(wholeNumber(digits, endsInMinusSign(before)));
    }
    return numbers;
}

std::vector<std::string_view> linesOf(std::string_view text) {
    std::vector<std::string_view> lines;
    for (takeRun(text, " \t\r\n"); !text.empty(); takeRun(text, " \t\r\n")) {
        lines.push_back(text.substr(0, text.find_first_of("\r\n")));
        text.remove_prefix(lines.back().size());
    }
    return lines;
}

std::string printable(std::string_view text) {
    std::u32string line = utf8::utf8to32(utf8::replace_invalid(text));
    std::ranges::replace_if(
        line, [](char32_t code) { return code < 0x20 || (code >= 0x7F && code < 0xA0); }, U' ');
    return utf8::utf32to8(line);
}

std::vector<std::string> sourceLines(std::string_view text) {
    constexpr std::size_t kTabWidth = 4;
    if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
    std::vector<std::string> lines(1);
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] == '\t') {
            lines.back().append(kTabWidth - lines.back().size() % kTabWidth, ' ');
        } else if (text[i] != '\r' && text[i] != '\n') {
            lines.back() += text[i];
        } else if (text.substr(i, 2) != "\r\n" && i + 1 < text.size()) {
            lines.emplace_back();
        }
    }
    std::ranges::transform(lines, lines.begin(), printable);
    return lines;
}

std::string printableLine(std::string_view text) {
    if (text.size() <= kLongestLine) return printable(text);
    return printable(text.substr(0, kLongestLine)) + "...";
}

}  // namespace bitqueens::check
