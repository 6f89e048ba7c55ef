#include "option.h"

#include <charconv>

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

}  // namespace bitqueens::cli
