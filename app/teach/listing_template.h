#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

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

}  // namespace bitqueens
