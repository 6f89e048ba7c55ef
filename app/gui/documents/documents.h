#pragma once

#include <memory>

#include "gui/documents/document.h"

namespace bitqueens {

/// The boards that were last opened. If there are several, it counts them in the background.
class BoardList : public QObject {
    Q_OBJECT

public:
    void take(const Source& source, std::vector<SourceBoard> boards);
    /// If its file is among those opened, that file now holds this board alone.
    void noteSaved(const SourceBoard& saved);
    void stopCounting();
    /// Those that have no count yet, leaving out any that would take long.
    void startCounting();

    const Source& source() const { return source_; }
    const std::vector<SourceBoard>& boards() const { return *boards_; }
    /// One for each file.
    std::vector<Origin> origins() const;
    const std::vector<std::optional<Count>>& counts() const { return counts_; }
    bool counting() const { return counting_; }
    /// For the files in which a board that has no solution suggests another reading.
    const Readings& suggestedReadings() const { return suggestedReadings_; }

signals:
    /// Several boards have just been taken.
    void opened();
    void replaced();
    void counted();

private:
    using Results = std::vector<std::pair<std::size_t, Count>>;

    void record(const Results& results, bool done);

    Source source_;
    std::shared_ptr<const std::vector<SourceBoard>> boards_ =
        std::make_shared<std::vector<SourceBoard>>();
    std::vector<std::optional<Count>> counts_;
    Readings suggestedReadings_;
    bool counting_ = false;
    Job countJob_{[this] { record({}, true); }};
};

/// What one window has open.
struct Documents {
    Document board{Board()};
    Document lesson{Lesson()};
    BoardList list;

    /// Those that any of the three came from.
    std::vector<File> files() const {
        std::vector<File> all{board.origin().file, lesson.origin().file};
        for (const Origin& origin : list.origins()) all.push_back(origin.file);
        return all;
    }

    Document& like(const Content& content) {
        return std::holds_alternative<Lesson>(content) ? lesson : board;
    }
};

}  // namespace bitqueens
