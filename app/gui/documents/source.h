// From whatever was opened, dropped or pasted to boards and lessons.
#pragma once

#include <QByteArray>
#include <QString>
#include <atomic>
#include <map>
#include <optional>
#include <set>
#include <system_error>
#include <variant>

#include "board_io/board_file.h"
#include "course/lesson_file.h"
#include "gui/common/paths.h"

namespace bitqueens {

/// What a file can hold. Its kind is told by its bytes, never by its name.
using Content = std::variant<Board, Lesson>;

using Reading = std::variant<std::vector<ReadBoard>, Lesson, ReadError, LessonError>;

Reading readContent(const std::string& bytes, const ReadOptions& options = {});

std::string writeContent(const Content& content);

/// Where a document's content came from.
struct Origin {
    enum class Kind {
        Repeatable,  ///< From a file, a size or an example, and so to be had again.
        Pasted,
        Puzzle,
        AnsweredPuzzle,
    };

    File file;
    /// The file's name, with what tells a board from others in its file.
    QString name;
    /// What the file held. Set only if saving over it would lose nothing, such as other boards, a
    /// title or its form; without it, the document is a copy.
    std::optional<std::string> bytes;
    Kind kind = Kind::Repeatable;
    /// When the file had last been written, as it was read.
    std::optional<std::filesystem::file_time_type> written;

    bool hasChangedSince() const {
        std::error_code ignored;
        return written && written != last_write_time(file, ignored);
    }
};

/// All of a document but its history.
struct DocumentState {
    Content content;
    Origin origin;
    /// As it was opened, or last saved.
    Content stored = content;
};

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
