// From whatever was opened, dropped or pasted to boards and lessons.
#pragma once

#include <QByteArray>
#include <atomic>
#include <map>
#include <set>
#include <system_error>

#include "gui/documents/content.h"

namespace bitqueens {

/// By file, how it is read where that is not the usual way. Pasted text has no name.
using Readings = std::map<File, ReadOptions>;

struct Source {
    /// Files and folders. With none, `pasted` is read.
    std::vector<File> paths;
    QByteArray pasted;
    Readings readings;
    std::set<File> skippedFiles;
};

struct SourceBoard {
    Origin origin;
    Board board;
    std::optional<std::string> otherReading;
};

/// Call it for a board that has turned out to have no solution: its dots may be the empty squares.
void suggestOtherReading(Readings& readings, const SourceBoard& entry);

struct SourceProblem {
    /// Empty for pasted text.
    File file;
    std::variant<std::error_code, ReadError, LessonError> cause;
};

struct SourceContents {
    std::vector<SourceBoard> boards;
    std::vector<DocumentState> lessons;
    std::vector<SourceProblem> problems;
};

/// Open boards. Nothing unless every argument is a size or a range of sizes.
std::optional<Source> sourceOfSizes(const QStringList& arguments);

/// It reads on past a bad file. This may take for ever, so keep it off the GUI thread.
SourceContents readSource(const Source& source, const std::atomic<bool>& stop);

}  // namespace bitqueens
