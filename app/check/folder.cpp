#include "folder.h"

#include <algorithm>

#include "file_names.h"
#include "files.h"

namespace bitqueens::check {

namespace fs = std::filesystem;

std::vector<fs::path> visibleFilesIn(const fs::path& folder) {
    std::error_code error;
    std::error_code ignored;
    std::vector<fs::path> files;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        const bool hidden = utf8Of(entry->path().filename()).starts_with('.');
        if (entry->is_regular_file(ignored) && !hidden) files.push_back(entry->path());
    }
    if (error) throw Problem{Problem::Kind::CannotRead, folder, error};
    std::ranges::sort(files, naturallyBefore, utf8Of);
    return files;
}

std::string bytesOf(const fs::path& file) {
    auto bytes = readWholeFile(file);
    if (const auto* error = std::get_if<std::error_code>(&bytes)) {
        throw Problem{Problem::Kind::CannotRead, file, *error};
    }
    return std::get<std::string>(std::move(bytes));
}

}  // namespace bitqueens::check
