#include "running/compile_error.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>

#include "running/printed_text.h"

namespace bitqueens::check {
namespace {

struct Lookalike {
    std::string_view sign;
    char meant = 0;
};

/// What a web page or a Chinese keyboard puts in place of a sign.
constexpr std::array<Lookalike, 23> kLookalikes{{
    {"—", '-'},  {"–", '-'},  {"−", '-'},  {"－", '-'}, {"（", '('}, {"）", ')'},
    {"；", ';'}, {"，", ','}, {"：", ':'}, {"“", '"'},  {"”", '"'},  {"‘", '\''},
    {"’", '\''}, {"！", '!'}, {"～", '~'}, {"＆", '&'}, {"｜", '|'}, {"＝", '='},
    {"【", '['}, {"】", ']'}, {"｛", '{'}, {"｝", '}'}, {"＋", '+'},
}};

std::string_view lineAt(std::string_view text, int number) {
    for (; number > 1; --number) {
        const std::size_t end = text.find('\n');
        text.remove_prefix(end == std::string_view::npos ? text.size() : end + 1);
    }
    return text.substr(0, text.find('\n'));
}

/// Looks only up to the first string or comment, in which any sign is allowed.
std::optional<Lookalike> lookalikeIn(std::string_view line) {
    line = line.substr(0, std::min({line.find_first_of("\"'#"), line.find("//"), line.find("/*")}));
    if (line.find("*/") != std::string_view::npos) return std::nullopt;
    const auto placeOf = [&](const Lookalike& each) { return line.find(each.sign); };
    const Lookalike first = std::ranges::min(kLookalikes, {}, placeOf);
    if (placeOf(first) == std::string_view::npos) return std::nullopt;
    return first;
}

/// The linker's last line says only that it failed, so its own complaint is looked for too.
bool isError(std::string_view line) {
    return line.find("error: ") != std::string_view::npos ||
           line.find("undefined reference") != std::string_view::npos;
}

}  // namespace

Cause firstError(std::string_view messages, const std::string& name, std::string_view source) {
    Cause cause{Cause::Kind::CompilerError};
    const std::vector<std::string_view> lines = linesOf(messages);
    if (lines.empty()) return cause;
    const auto found = std::ranges::find_if(lines, isError);
    std::string_view message = found != lines.end() ? *found : lines.front();

    if (message.starts_with(name + ':')) {
        std::from_chars(message.data() + name.size() + 1, message.data() + message.size(),
                        cause.number);
    }
    for (const std::string_view lead : {"error: ", "): "}) {
        const std::size_t start = message.find(lead);
        if (start == std::string_view::npos) continue;
        message.remove_prefix(start + lead.size());
        break;
    }
    cause.text = printableLine(message);
    if (cause.number == 0) return cause;
    if (const auto lookalike = lookalikeIn(lineAt(source, cause.number))) {
        cause.kind = Cause::Kind::LookalikeSign;
        cause.text = lookalike->sign;
        cause.meant = lookalike->meant;
    }
    return cause;
}

}  // namespace bitqueens::check
