#include "cli/option.h"

#include <charconv>
#include <sstream>

#include "io/files.h"

namespace bitqueens::cli {

Option flagOption(std::string name, std::string help, bool Request::*flag,
                  std::vector<std::string> excludes) {
    const auto store = [flag](std::string_view /*value*/, Request& request) {
        request.*flag = true;
        return true;
    };
    return {.name = std::move(name),
            .help = std::move(help),
            .store = store,
            .excludes = std::move(excludes)};
}

std::optional<Count> parsePositive(std::string_view text) {
    Count number = 0;
    const char* end = text.data() + text.size();
    if (std::from_chars(text.data(), end, number).ptr != end || number == 0) return std::nullopt;
    return number;
}

std::optional<double> parseSeconds(std::string_view text) {
    std::istringstream in{std::string(text)};
    in.imbue(std::locale::classic());
    double seconds = 0;
    return in >> seconds && in.eof() && seconds > 0 ? std::optional(seconds) : std::nullopt;
}

Option pathOption(std::string name, std::string valueName, std::string help,
                  std::filesystem::path& (*place)(Request&), std::vector<std::string> excludes) {
    const auto store = [place](std::string_view value, Request& request) {
        place(request) = pathFromUtf8(value);
        return !value.empty();
    };
    std::string expected = valueName == "DIR" ? "a folder's name" : "a file's name";
    return {.name = std::move(name),
            .valueName = std::move(valueName),
            .help = std::move(help),
            .store = store,
            .expected = std::move(expected),
            .excludes = std::move(excludes)};
}

}  // namespace bitqueens::cli
