#include "gui/documents/content.h"

#include <QString>

namespace bitqueens {

Reading readContent(const std::string& bytes, const ReadOptions& options) {
    const auto asReading = [](auto&& value) -> Reading {
        return std::forward<decltype(value)>(value);
    };
    if (bytes.find("\"bitqueens-lesson\"") != std::string::npos)
        return std::visit(asReading, readLesson(bytes));
    ReadResult boards = readBoards(bytes, options);
    // A board's title may start with a brace too, so only a file that is no board is taken for
    // JSON.
    const bool isJson = std::holds_alternative<ReadError>(boards) &&
                        QString::fromStdString(bytes.substr(0, 64)).trimmed().startsWith('{');
    return isJson ? std::visit(asReading, readLesson(bytes))
                  : std::visit(asReading, std::move(boards));
}

std::string writeContent(const Content& content) {
    const auto* board = std::get_if<Board>(&content);
    return board != nullptr ? writeBoard(*board) : writeLesson(std::get<Lesson>(content));
}

}  // namespace bitqueens
