// Files are known by their paths, since a QString cannot hold a name that is not Unicode.
#pragma once

#include <QFileInfo>
#include <QMimeData>
#include <QUrl>
#include <algorithm>
#include <filesystem>
#include <vector>

namespace bitqueens {

using File = std::filesystem::path;

inline File toPath(const QString& file) {
    return QFileInfo(file).filesystemAbsoluteFilePath();
}

inline std::vector<File> toPaths(const QStringList& files) {
    std::vector<File> paths;
    std::ranges::transform(files, std::back_inserter(paths), toPath);
    return paths;
}

/// The local files and folders of a drop.
inline std::vector<File> droppedFiles(const QMimeData& dropped) {
    std::vector<File> files;
    for (const QUrl& url : dropped.urls()) {
        if (url.isLocalFile()) files.push_back(toPath(url.toLocalFile()));
    }
    return files;
}

inline QString textOf(const File& file) {
    return QFileInfo(file).filePath();
}

inline QString nameOf(const File& file) {
    return textOf(file.filename());
}

}  // namespace bitqueens
