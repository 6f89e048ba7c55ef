#pragma once

#include <memory>

#include "board_source.h"
#include "job.h"

namespace bitqueens {

/// The boards that were last opened. If there are several, it counts them in the background.
class BoardList : public QObject {
    Q_OBJECT

public:
    using Boards = std::shared_ptr<const std::vector<SourceBoard>>;

    /// Changes nothing yet: the answer is `wasRead` or `refused`.
    void read(const BoardSource& source);
    void take(const BoardSource& source, Boards boards);
    /// If that file is among those opened, it now holds `board` alone.
    void noteSaved(const QString& file, const Board& board);
    void stopCounting();
    /// Those that have no count yet, leaving out any that would take long.
    void startCounting();

    const BoardSource& source() const { return source_; }
    const std::vector<SourceBoard>& boards() const { return *boards_; }
    const std::vector<std::optional<Count>>& counts() const { return counts_; }
    bool counting() const { return counting_; }
    /// For the files in which a board that has no solution suggests another reading.
    const Readings& suggestedReadings() const { return suggestedReadings_; }

signals:
    void wasRead(const bitqueens::BoardSource& source, const bitqueens::BoardList::Boards& boards);
    /// No problems means that there was no board file at all.
    void refused(const bitqueens::BoardSource& source,
                 const std::vector<bitqueens::SourceProblem>& problems);
    void replaced();
    void counted();

private:
    using Results = std::vector<std::pair<std::size_t, Count>>;

    void record(const Results& results, bool done);

    BoardSource source_;
    Boards boards_ = std::make_shared<std::vector<SourceBoard>>();
    std::vector<std::optional<Count>> counts_;
    Readings suggestedReadings_;
    bool counting_ = false;
    Job readJob_;
    Job countJob_;
};

}  // namespace bitqueens
