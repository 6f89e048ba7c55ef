#include "format.h"

#include <algorithm>
#include <array>

#include "file_names.h"

namespace bitqueens {

Format formatOf(const std::filesystem::path& file) {
    const std::string extension = lowerCaseOf(file.extension());
    if (extension == ".csv") return Format::Csv;
    if (extension == ".json") return Format::Json;
    if (extension == ".md" || extension == ".markdown") return Format::Markdown;
    if (extension == ".tsv") return Format::Tsv;
    if (extension == ".tex") return Format::Latex;
    return Format::Text;
}

bool isNamedLikePicture(const std::filesystem::path& file) {
    constexpr std::array kPictures{".png", ".svg", ".pdf", ".gif", ".jpg", ".jpeg"};
    return std::ranges::count(kPictures, lowerCaseOf(file.extension())) > 0;
}

bool promisesOtherFormat(const std::filesystem::path& file) {
    constexpr std::array kOthers{".xlsx", ".xls", ".ods", ".html", ".jsonl"};
    return isNamedLikePicture(file) ||
           std::ranges::count(kOthers, lowerCaseOf(file.extension())) > 0;
}

}  // namespace bitqueens
