#include "count_export.h"

#include <bitqueens/count.h>

#include "files.h"
#include "table_format.h"

namespace bitqueens {

void CountExport::start(std::vector<Table> tables, Format format) {
    format_ = format;
    job_.start([this, tables = std::move(tables), format](const Job::Run& run) mutable {
        for (auto table = tables.begin(); table != tables.end(); ++table) {
            std::error_code error = checkWritable(table->file);
            if (!error && !countAll(*table, run)) return;
            const auto write = [&](std::ostream& out) {
                std::vector<CountRow> rows;
                for (const Item& item : table->items) rows.push_back(item.row);
                writeCounts(out, rows, format);
                return !*run.stop();
            };
            if (!error) error = writeWholeFile(table->file, write);
            if (!error && table + 1 != tables.end()) continue;
            return run.post([this, rest = std::vector(table, tables.end()), error] {
                unwritten_ = rest;
                emit finished(rest.front().file, error);
            });
        }
    });
}

void CountExport::retry(const File& instead) {
    if (!instead.empty()) unwritten_.front().file = instead;
    start(std::exchange(unwritten_, {}),
          instead.empty() ? format_ : tableFormatOf(instead, format_));
}

bool CountExport::countAll(Table& table, const Job::Run& run) {
    for (Item& item : table.items) {
        CountRow& row = item.row;
        const auto report = [&, clock = Stopwatch()](double share) {
            const Progress progress{share, clock.seconds()};
            run.post([this, name = QString::fromStdString(row.name), progress] {
                emit progressed(name, progress);
            });
        };
        const Shown shown{row.board, item.rules, item.program};
        const auto count = item.counted
                               ? row.solutions
                               : countOf(shown, {.stop = run.stop(), .onProgress = report});
        if (!count) {
            // Nothing is delivered from a run that was stopped.
            run.post([this] { emit halted(); });
            return false;
        }
        row.solutions = *count;
        item.counted = true;
        if (*count > 0 && !shown.isAltered()) row.note.clear();
    }
    return true;
}

}  // namespace bitqueens
