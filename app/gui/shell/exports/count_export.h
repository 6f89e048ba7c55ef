#pragma once

#include <system_error>
#include <vector>

#include "count_table.h"
#include "job.h"
#include "on_show.h"
#include "paths.h"
#include "progress.h"

namespace bitqueens {

/// Counts some boards in the background and writes their tables, each whole or not at all.
class CountExport : public QObject {
    Q_OBJECT

public:
    struct Item {
        /// Its note is kept only if the board has no solution, or the search is altered.
        CountRow row;
        bool counted = false;
        Rules rules;
        std::optional<SearchProgram> program;
    };

    struct Table {
        File file;
        std::vector<Item> items;
    };

    void start(std::vector<Table> tables, Format format);
    /// Goes on after a failure, with the counts that were made; to another file, if one is given.
    void retry(const File& instead = {});
    void cancel() { job_.cancel(); }

signals:
    void progressed(const QString& board, bitqueens::Progress progress);
    /// `file` is the last that was written, or the one that could not be.
    void finished(const bitqueens::File& file, std::error_code error);
    void failed();
    /// A typed program could not be run to its end.
    void halted();

private:
    /// On the job's thread. False if it is stopped.
    bool countAll(Table& table, const Job::Run& run);

    std::vector<Table> unwritten_;
    Format format_ = Format::Text;
    Job job_{[this] { emit failed(); }};
};

}  // namespace bitqueens
