#include "grader/compiler_messages.h"

#include <utf8cpp/utf8.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "grader/printed_text.h"
#include "program/tokens.h"

namespace bitqueens::check {
namespace {

bool mentions(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

std::string_view lineAt(std::string_view text, int number) {
    for (; number > 1; --number) {
        const std::size_t end = text.find('\n');
        text.remove_prefix(end == std::string_view::npos ? text.size() : end + 1);
    }
    return text.substr(0, text.find('\n'));
}

/// Without its strings and its comment, in which any sign is allowed.
std::string bareCodeOf(std::string_view line) {
    std::string code;
    char quote = 0;
    for (std::size_t i = 0; i < line.size(); ++i) {
        const std::string_view rest = line.substr(i);
        if (quote != 0) {
            if (rest[0] == quote) quote = 0;
            if (rest[0] == '\\') ++i;
        } else if (rest[0] == '"' || rest[0] == '\'') {
            quote = rest[0];
        } else if (rest[0] == '#' || rest.starts_with("//") || rest.starts_with("/*")) {
            break;
        } else {
            code += rest[0];
        }
    }
    return code;
}

std::optional<char32_t> lookalikeIn(std::string_view text) {
    const std::u32string code = utf8::utf8to32(bareCodeOf(text));
    const auto first = std::ranges::find_if(code, lookalikeOf);
    if (first == code.end() || code.find(U"*/") != code.npos) return std::nullopt;
    return *first;
}

/// Dev-C++ saves in GBK. Only the signs are decoded, and any other character becomes U+FFFD.
std::string signsFromGbk(std::string_view line) {
    if (utf8::is_valid(line)) return std::string(line);
    constexpr std::u32string_view kFromA1A1 =
        U"\u3000、。·ˉˇ¨〃々—～‖…‘’“”〔〕〈〉《》「」『』〖〗【】";
    std::u32string text;
    for (std::size_t i = 0; i < line.size(); ++i) {
        const char32_t lead = static_cast<unsigned char>(line[i]);
        if (lead < 0x80 || i + 1 == line.size()) {
            text += lead;
            continue;
        }
        const char32_t trail = static_cast<unsigned char>(line[++i]);
        if (lead == 0xA3 && trail > 0xA0) {
            text += static_cast<char32_t>(0xFF00 + trail - 0xA0);
        } else {
            const std::size_t place = trail - std::size_t{0xA1};
            text += lead == 0xA1 && place < kFromA1A1.size() ? kFromA1A1[place] : U'\uFFFD';
        }
    }
    return utf8::utf32to8(text);
}

int numberAtStart(std::string_view text) {
    int number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return number;
}

/// What follows the first `mark`, or nothing.
std::string_view textAfter(std::string_view text, std::string_view mark) {
    const std::size_t start = text.find(mark);
    return start == std::string_view::npos ? "" : text.substr(start + mark.size());
}

/// The line of `file` that a message names, or 0.
int lineNamed(std::string_view message, const std::string& file) {
    const std::size_t start = message.find(file);
    if (start == std::string_view::npos) return 0;
    if (start > 0 && !mentions(" /\\\"", message.substr(start - 1, 1))) return 0;
    const std::string_view rest = message.substr(start + file.size());
    // Those of GCC, Free Pascal's compiler and Python, and then of a Pascal program.
    for (const std::string_view mark : {":", "(", "\", line "}) {
        if (rest.starts_with(mark)) return numberAtStart(rest.substr(mark.size()));
    }
    return numberAtStart(textAfter(message, " line "));
}

struct Mention {
    Place place;
    /// The whole line, with its indentation.
    std::string code;
};

Mention mentionIn(std::string_view message, std::span<const Source> sources) {
    for (const Source& source : sources) {
        const int line = lineNamed(message, source.name.substr(source.name.rfind('/') + 1));
        if (line <= 0) continue;
        const std::string code = signsFromGbk(lineAt(source.text, line));
        const std::vector<std::string_view> trimmed = linesOf(code);
        return {{line, printableLine(source.shownName),
                 trimmed.empty() ? "" : printableLine(trimmed[0])},
                code};
    }
    return {};
}

/// The linker's last line says only that it failed, so its own complaint is looked for too.
bool isError(std::string_view line) {
    return mentions(line, "error: ") || mentions(line, "undefined reference") ||
           mentions(line, "multiple definition") || mentions(line, "Error: ") ||
           mentions(line, "Fatal: ");
}

struct Symptom {
    std::string_view words;
    Slip::Kind kind{};
};

/// Gravest first, in the words of GCC and of Clang.
constexpr std::array<Symptom, 15> kWarnings{{
    {"control reaches end of non-void", Slip::Kind::NoReturn},
    {"no return statement in function", Slip::Kind::NoReturn},
    {"non-void function does not return", Slip::Kind::NoReturn},
    {"assignment used as truth value", Slip::Kind::AssignsInCondition},
    {"result of an assignment as a condition", Slip::Kind::AssignsInCondition},
    {"[-Wuninitialized]", Slip::Kind::Uninitialized},
    {"parentheses around comparison in operand", Slip::Kind::ComparesFirst},
    {"== will be evaluated first", Slip::Kind::ComparesFirst},
    {"shadows a global declaration", Slip::Kind::Shadows},
    {"shadows a variable in the global", Slip::Kind::Shadows},
    {"' inside '<<'", Slip::Kind::AddsBeforeShift},
    {"' inside '>>'", Slip::Kind::AddsBeforeShift},
    {"[-Wshift-op-parentheses]", Slip::Kind::AddsBeforeShift},
    {"statement has no effect", Slip::Kind::NoEffect},
    {"[-Wunused-comparison]", Slip::Kind::NoEffect},
}};

/// The first that fits counts.
constexpr std::array<Symptom, 12> kRunErrors{{
    {"end of a value-returning function", Slip::Kind::NoReturn},
    {"out of bounds for type", Slip::Kind::BadIndex},
    {"-buffer-overflow on", Slip::Kind::OutsideArray},
    {"-buffer-underflow on", Slip::Kind::OutsideArray},
    {"runtime error: division by zero", Slip::Kind::DividesByZero},
    {"runtime error: signed integer overflow", Slip::Kind::Overflows},
    {"runtime error: shift exponent", Slip::Kind::BadShift},
    {"runtime error: ", Slip::Kind::Undefined},
    {"AddressSanitizer: stack-overflow", Slip::Kind::EndlessRecursion},
    {"AddressSanitizer: SEGV", Slip::Kind::BadAddress},
    {"AddressSanitizer: heap-use-after-free", Slip::Kind::BadAddress},
    {"Runtime error 201", Slip::Kind::OutOfRange},
}};

/// A parameter or a loop's counter that hides a global is common, and seldom a slip.
bool isDeclaredInBrackets(std::string_view code, const std::string& name) {
    const std::string_view before = code.substr(0, code.find(' ' + name));
    return std::ranges::count(before, '(') > std::ranges::count(before, ')');
}

std::string quotedIn(std::string_view message) {
    const std::string_view rest = textAfter(message, "'");
    return printableLine(rest.substr(0, rest.find('\'')));
}

std::optional<Slip> exceptionIn(const std::vector<std::string_view>& lines,
                                std::span<const Source> sources) {
    // The end of the input is what a closing pause meets.
    if (lines.back().starts_with("EOFError")) return std::nullopt;
    for (auto line = lines.rbegin(); line != lines.rend(); ++line) {
        const Place place = mentionIn(*line, sources).place;
        if (place.line > 0)
            return Slip{Slip::Kind::Raises, place, printableLine(lines.back()), true};
    }
    return std::nullopt;
}

std::string detailOf(Slip::Kind kind, std::string_view message) {
    if (kind == Slip::Kind::BadIndex)
        return std::to_string(numberAtStart(textAfter(message, ": index ")));
    return kind == Slip::Kind::Undefined ? printableLine(textAfter(message, "runtime error: "))
                                         : "";
}

}  // namespace

Cause firstError(std::string_view messages, std::span<const Source> sources) {
    Cause cause{Cause::Kind::CompilerError};
    const std::vector<std::string_view> lines = linesOf(messages);
    if (lines.empty()) return cause;
    const auto found = std::ranges::find_if(lines, isError);
    std::string_view message = found != lines.end() ? *found : lines.front();

    const Mention mention = mentionIn(message, sources);
    cause.place = mention.place;
    for (const std::string_view lead : {"error: ", "Error: ", "Fatal: ", "): "}) {
        if (!mentions(message, lead)) continue;
        message = textAfter(message, lead);
        break;
    }
    cause.text = printableLine(message);
    if (const auto lookalike = lookalikeIn(mention.code)) {
        cause.kind = Cause::Kind::LookalikeSign;
        cause.text = utf8::utf32to8(std::u32string{*lookalike});
        cause.meant = lookalikeOf(*lookalike);
    }
    return cause;
}

std::optional<Slip> slipInWarnings(std::string_view messages, std::span<const Source> sources) {
    const std::vector<std::string_view> lines = linesOf(messages);
    for (const Symptom& symptom : kWarnings) {
        for (const std::string_view line : lines) {
            if (!mentions(line, "warning: ") || !mentions(line, symptom.words)) continue;
            const Mention mention = mentionIn(line, sources);
            const std::string name = quotedIn(line);
            const bool harmless =
                symptom.kind == Slip::Kind::Shadows && isDeclaredInBrackets(mention.code, name);
            if (mention.place.line > 0 && !harmless) return Slip{symptom.kind, mention.place, name};
        }
    }
    return std::nullopt;
}

std::optional<Slip> slipInRun(std::string_view errors, std::span<const Source> sources) {
    const std::vector<std::string_view> lines = linesOf(errors);
    if (mentions(errors, "Traceback (most recent call last)")) return exceptionIn(lines, sources);
    const auto symptom = std::ranges::find_if(
        kRunErrors, [&](const Symptom& each) { return mentions(errors, each.words); });
    if (symptom == kRunErrors.end()) return std::nullopt;
    // A large array overflows the stack too, but with few calls on it.
    if (symptom->kind == Slip::Kind::EndlessRecursion && !mentions(errors, "#100 ")) {
        return std::nullopt;
    }
    // The innermost call that is the student's own is the first to be named.
    const auto report = std::ranges::find_if(
        lines, [&](std::string_view line) { return mentions(line, symptom->words); });
    for (auto line = report; line != lines.end(); ++line) {
        const Place place = mentionIn(*line, sources).place;
        if (place.line > 0)
            return Slip{symptom->kind, place, detailOf(symptom->kind, *report), true};
    }
    return std::nullopt;
}

}  // namespace bitqueens::check
