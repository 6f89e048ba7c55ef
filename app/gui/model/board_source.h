// From whatever was opened, dropped or pasted to boards.
#pragma once

#include <bitqueens/board_file.h>

#include <QStringList>
#include <atomic>
#include <map>
#include <system_error>

namespace bitqueens {

/// By file, the characters that mean blocked where those are not dots. Pasted text has no name.
using Readings = std::map<QString, std::string>;

struct BoardSource {
    /// Files and folders. With none, `pasted` is read.
    QStringList paths;
    QByteArray pasted;
    Readings readings;
    QStringList skippedFiles;
};

struct SourceBoard {
    /// The file's name, with the board's title or number where that tells it apart.
    QString name;
    QString file;
    /// Whether saving this board over `file` would lose something: other boards, a title, its form.
    bool isCopy = true;
    Board board;
    std::optional<std::string> otherReading;
    std::optional<Stray> stray;
};

struct SourceProblem {
    /// Empty for pasted text.
    QString file;
    std::variant<std::error_code, ReadError> cause;
};

struct SourceContents {
    std::vector<SourceBoard> boards;
    std::vector<SourceProblem> problems;
};

/// Open boards. Nothing unless every argument is a size or a range of sizes.
std::optional<BoardSource> sourceOfSizes(const QStringList& arguments);

/// It reads on past a bad file. This may take long, so keep it off the GUI thread.
SourceContents readSource(const BoardSource& source, const std::atomic<bool>& stop);

}  // namespace bitqueens
