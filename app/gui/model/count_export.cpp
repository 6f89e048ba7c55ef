#include "count_export.h"

#include <bitqueens/count.h>

#include "files.h"
#include "paths.h"

namespace bitqueens {

void CountExport::start(std::vector<Table> tables, Format format) {
    job_.start([this, tables = std::move(tables), format](const Job::Run& run) {
        for (const Table& table : tables) {
            const auto rows = rowsOf(table, run);
            if (!rows) return;
            const auto error = writeWholeFile(toPath(table.file), [&](std::ostream& out) {
                writeCounts(out, *rows, format);
                return !*run.stop();
            });
            if (error || &table == &tables.back())
                return run.post([this, file = table.file, error] { emit finished(file, error); });
        }
    });
}

std::optional<std::vector<CountRow>> CountExport::rowsOf(const Table& table, const Job::Run& run) {
    std::vector<CountRow> rows;
    for (const Item& item : table.items) {
        CountRow& row = rows.emplace_back(item.row);
        const auto report = [&, clock = Stopwatch()](double share) {
            const Progress progress{share, clock.seconds()};
            run.post([this, name = QString::fromStdString(row.name), progress] {
                emit progressed(name, progress);
            });
        };
        const auto count =
            item.counted ? row.solutions
                         : countSolutions(row.board, {.stop = run.stop(), .onProgress = report});
        if (!count) return std::nullopt;
        row.solutions = *count;
        if (*count > 0) row.note.clear();
    }
    return rows;
}

}  // namespace bitqueens
