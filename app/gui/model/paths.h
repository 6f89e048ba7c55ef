#pragma once

#include <QString>
#include <filesystem>

namespace bitqueens {

inline std::filesystem::path toPath(const QString& file) {
    return file.toStdU16String();
}

}  // namespace bitqueens
