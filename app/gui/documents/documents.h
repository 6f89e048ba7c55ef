#pragma once

#include "board_list.h"
#include "document.h"

namespace bitqueens {

/// What one window has open.
struct Documents {
    Document board{Board()};
    Document lesson{Lesson()};
    BoardList list;

    /// Whether any of the three came from that file, by whatever name.
    bool holds(const File& file) const {
        std::error_code ignored;
        const File* last = nullptr;
        const auto isIt = [&](const Origin& origin) {
            if (last != nullptr && *last == origin.file) return false;
            last = &origin.file;
            return equivalent(origin.file, file, ignored);
        };
        return isIt(board.origin()) || isIt(lesson.origin()) ||
               std::ranges::any_of(list.boards(), isIt, &SourceBoard::origin);
    }

    Document& like(const Content& content) {
        return std::holds_alternative<Lesson>(content) ? lesson : board;
    }
};

}  // namespace bitqueens
