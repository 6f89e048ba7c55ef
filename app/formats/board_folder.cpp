#include "board_folder.h"

#include <algorithm>
#include <array>

#include "file_names.h"
#include "files.h"

namespace bitqueens {
namespace {

namespace fs = std::filesystem;

/// Answers lie beside their boards, and an answer of 19 would pass for a board of that size.
bool mayHoldBoards(const fs::directory_entry& entry) {
    constexpr std::array kOtherExtensions{".out", ".ans", ".md",  ".json", ".bqlesson", ".png",
                                          ".svg", ".pdf", ".gif", ".ini",  ".db"};
    const fs::path name = entry.path().filename();
    std::error_code ignored;
    return !entry.is_directory(ignored) && !entry.is_other(ignored) &&
           !utf8Of(name).starts_with('.') && lowerCaseOf(name.stem()) != "answers" &&
           std::ranges::count(kOtherExtensions, lowerCaseOf(name.extension())) == 0;
}

}  // namespace

std::variant<std::vector<fs::path>, std::error_code> boardFilesIn(const fs::path& folder) {
    std::error_code error;
    std::vector<fs::path> files;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        if (mayHoldBoards(*entry)) files.push_back(entry->path());
    }
    if (error) return error;
    std::ranges::sort(files, naturallyBefore, utf8Of);
    return files;
}

}  // namespace bitqueens
