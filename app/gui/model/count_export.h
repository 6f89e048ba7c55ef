#pragma once

#include <QElapsedTimer>
#include <system_error>
#include <vector>

#include "count_table.h"
#include "job.h"
#include "progress.h"

namespace bitqueens {

/// Counts some boards in the background and writes their table. Cancelling writes nothing.
class CountExport : public QObject {
    Q_OBJECT

public:
    struct Item {
        /// Its note is kept only if the board has no solution.
        CountRow row;
        bool counted = false;
    };

    void start(std::vector<Item> items, Format format, const QString& file);
    void cancel() { job_.cancel(); }

signals:
    void progressed(int boardSize, bitqueens::Progress progress);
    void finished(std::error_code error);

private:
    Job job_;
};

}  // namespace bitqueens
