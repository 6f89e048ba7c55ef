#include "format.h"

#include <string>

namespace bitqueens {

Format formatOf(const std::filesystem::path& file) {
    std::u8string extension = file.extension().u8string();
    for (char8_t& letter : extension) {
        if (letter >= u8'A' && letter <= u8'Z') letter += u8'a' - u8'A';
    }
    if (extension == u8".csv") return Format::Csv;
    if (extension == u8".json") return Format::Json;
    if (extension == u8".md" || extension == u8".markdown") return Format::Markdown;
    return Format::Text;
}

}  // namespace bitqueens
