#pragma once

#include <QString>
#include <optional>
#include <variant>

#include "board_io/board_file.h"
#include "course/lesson_file.h"
#include "gui/common/paths.h"

namespace bitqueens {

// What a file can hold. Its kind is told by its bytes, never by its name.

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

}  // namespace bitqueens
