#pragma once

#include <filesystem>
#include <fstream>
#include <random>
#include <string>

namespace bitqueens::test {

/// A name for tests/data/programs/by_name.cpp that no test running beside this one has.
inline std::string uniqueName(const std::string& behaviour) {
    return behaviour + '-' + std::to_string(std::random_device()());
}

/// The process id that a program being checked has noted in its scratch folder, or 0.
inline int childNotedBy(const std::string& program) {
    namespace fs = std::filesystem;
    int id = 0;
    for (const auto& entry : fs::directory_iterator(fs::temp_directory_path())) {
        if (std::ifstream(entry.path() / (program + ".child")) >> id) break;
    }
    return id;
}

}  // namespace bitqueens::test
