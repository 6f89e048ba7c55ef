#pragma once

#include <system_error>
#include <vector>

#include "count_table.h"
#include "job.h"
#include "progress.h"

namespace bitqueens {

/// Counts some boards in the background and writes their tables, each whole or not at all.
class CountExport : public QObject {
    Q_OBJECT

public:
    struct Item {
        /// Its note is kept only if the board has no solution.
        CountRow row;
        bool counted = false;
    };

    struct Table {
        QString file;
        std::vector<Item> items;
    };

    void start(std::vector<Table> tables, Format format);
    void cancel() { job_.cancel(); }

signals:
    void progressed(const QString& board, bitqueens::Progress progress);
    /// `file` is the last that was written, or the one that could not be.
    void finished(const QString& file, std::error_code error);

private:
    /// On the job's thread. Nothing if it is stopped.
    std::optional<std::vector<CountRow>> rowsOf(const Table& table, const Job::Run& run);

    Job job_;
};

}  // namespace bitqueens
