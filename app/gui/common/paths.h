// Files are known by their paths, since a QString cannot hold a name that is not Unicode.
#pragma once

#include <QFileInfo>
#include <filesystem>

namespace bitqueens {

using File = std::filesystem::path;

inline File toPath(const QString& file) {
    return QFileInfo(file).filesystemAbsoluteFilePath();
}

inline QString textOf(const File& file) {
    return QFileInfo(file).filePath();
}

inline QString nameOf(const File& file) {
    return textOf(file.filename());
}

}  // namespace bitqueens
