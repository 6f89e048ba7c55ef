#include "running/scratch_folder.h"

#include <fstream>
#include <random>

#include "files.h"
#include "problem.h"

namespace bitqueens::check {

namespace fs = std::filesystem;

ScratchFolder::ScratchFolder() {
    const fs::path parent = fs::absolute(fs::temp_directory_path());
    do {
        path_ = parent / ("bitqueens-check-" + std::to_string(std::random_device()()));
    } while (!fs::create_directory(path_));
    fs::permissions(path_, fs::perms::owner_all);
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

void putScratchFile(const fs::path& file, std::string_view bytes) {
    std::ofstream out(file, std::ios::binary);
    if (!(out << bytes << std::flush)) {
        throw Problem{Problem::Kind::CannotWrite, file, lastStreamError()};
    }
}

std::string scratchFileText(const fs::path& file) {
    std::error_code ignored;
    if (!fs::is_regular_file(file, ignored)) return {};
    auto bytes = readWholeFile(file);
    auto* text = std::get_if<std::string>(&bytes);
    return text != nullptr ? std::move(*text) : "";
}

}  // namespace bitqueens::check
