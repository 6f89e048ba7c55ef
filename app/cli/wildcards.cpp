#include <algorithm>
#include <string_view>

#include "cli/command.h"
#include "cli/program.h"
#include "io/files.h"

namespace bitqueens::cli {
namespace {

namespace fs = std::filesystem;

bool isOptionWithValue(std::string_view word, std::span<const Command> commands) {
    return std::ranges::any_of(commands, [&](const Command& command) {
        return std::ranges::any_of(command.options, [&](const Option& option) {
            return option.takesValue() && option.isCalled(word);
        });
    });
}

bool hasWildcard(std::string_view text) {
    return text.find_first_of("*?") != std::string_view::npos;
}

std::u32string lowerCaseCharacters(const fs::path& name) {
    return pathFromUtf8(lowerCaseOf(name)).u32string();
}

bool matches(std::u32string_view pattern, std::u32string_view name) {
    // Only the latest `*` ever has to take more.
    std::u32string_view afterStar;
    std::u32string_view untaken;
    while (!name.empty()) {
        if (pattern.starts_with('*')) {
            afterStar = pattern = pattern.substr(1);
            untaken = name;
        } else if (pattern.starts_with('?') || pattern.starts_with(name[0])) {
            pattern.remove_prefix(1);
            name.remove_prefix(1);
        } else if (!untaken.empty()) {
            pattern = afterStar;
            name = untaken = untaken.substr(1);
        } else {
            return false;
        }
    }
    return pattern.find_first_not_of('*') == std::u32string_view::npos;
}

void addMatches(const fs::path& folder, const fs::path& part, std::vector<fs::path>& found) {
    std::error_code error;
    if (!hasWildcard(utf8Of(part))) {
        if (fs::exists(folder / part, error)) found.push_back(folder / part);
        return;
    }
    const std::u32string pattern = lowerCaseCharacters(part);
    for (fs::directory_iterator entry(folder.empty() ? "." : folder, error), end;
         !error && entry != end; entry.increment(error)) {
        const std::u32string name = lowerCaseCharacters(entry->path().filename());
        const bool hidden = name.starts_with('.') && !pattern.starts_with('.');
        if (!hidden && matches(pattern, name)) found.push_back(folder / entry->path().filename());
    }
}

/// The folders before the first wildcard, cut as text: MinGW's paths do not know \\server\share.
std::string_view fixedStartOf(std::string_view pattern) {
    constexpr std::string_view kLongPathMark = R"(\\?\)";
    constexpr std::string_view kFolderEnds = fs::path::preferred_separator == '/' ? "/" : R"(/\:)";
    const std::size_t wildcard =
        pattern.find_first_of("*?", pattern.starts_with(kLongPathMark) ? kLongPathMark.size() : 0);
    const std::size_t end = pattern.find_last_of(kFolderEnds, wildcard);
    return pattern.substr(0, end == std::string_view::npos ? 0 : end + 1);
}

std::vector<fs::path> pathsMatching(std::string_view pattern) {
    const std::string_view start = fixedStartOf(pattern);
    std::vector<fs::path> paths{pathFromUtf8(start)};
    for (const fs::path& part : pathFromUtf8(pattern.substr(start.size()))) {
        std::vector<fs::path> longer;
        for (const fs::path& folder : paths) addMatches(folder, part, longer);
        paths = std::move(longer);
    }
    std::ranges::sort(paths, naturallyBefore, utf8Of);
    return paths;
}

}  // namespace

std::vector<std::string> expandWildcards(std::span<const std::string> arguments) {
    Request unused;
    const std::vector<Command> commands = commandTable(unused);
    const auto named =
        std::ranges::find(commands, arguments.empty() ? "" : arguments[0], &Command::name);
    // There, * and ? are operators.
    if (named != commands.end() && named->operands == Operands::Code)
        return {arguments.begin(), arguments.end()};
    std::vector<std::string> expanded;
    bool isValue = false;
    for (const std::string& argument : arguments) {
        const bool isPattern = !isValue && !argument.starts_with('-') && hasWildcard(argument);
        const auto paths = isPattern ? pathsMatching(argument) : std::vector<fs::path>();
        for (const fs::path& path : paths) expanded.push_back(utf8Of(path));
        if (paths.empty()) expanded.push_back(argument);
        isValue = isOptionWithValue(argument, commands);
    }
    return expanded;
}

}  // namespace bitqueens::cli
