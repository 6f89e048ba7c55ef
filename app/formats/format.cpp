#include "format.h"

#include "file_names.h"

namespace bitqueens {

Format formatOf(const std::filesystem::path& file) {
    const std::string extension = lowerCaseOf(file.extension());
    if (extension == ".csv") return Format::Csv;
    if (extension == ".json") return Format::Json;
    if (extension == ".md" || extension == ".markdown") return Format::Markdown;
    return Format::Text;
}

}  // namespace bitqueens
