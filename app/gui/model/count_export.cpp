#include "count_export.h"

#include <bitqueens/count.h>

#include "files.h"
#include "paths.h"

namespace bitqueens {

void CountExport::start(std::vector<Item> items, Format format, const QString& file) {
    job_.start([this, items = std::move(items), format, file](const Job::Run& run) mutable {
        std::vector<CountRow> rows;
        for (Item& item : items) {
            CountRow& row = rows.emplace_back(std::move(item.row));
            QElapsedTimer clock;
            clock.start();
            const auto report = [&](double share) {
                const Progress progress{share, static_cast<double>(clock.elapsed()) / 1000};
                run.post([this, n = row.board.size(), progress] { emit progressed(n, progress); });
            };
            const auto count =
                item.counted
                    ? row.solutions
                    : countSolutions(row.board, {.stop = run.stop(), .onProgress = report});
            if (!count) return;
            row.solutions = *count;
            if (*count > 0) row.note.clear();
        }
        const std::error_code error = writeWholeFile(toPath(file), [&](std::ostream& out) {
            writeCounts(out, rows, format);
            return !*run.stop();
        });
        run.post([this, error] { emit finished(error); });
    });
}

}  // namespace bitqueens
