#include "count_table.h"

#include <algorithm>
#include <array>

#include "table_writer.h"

namespace bitqueens {
namespace {

bool hasAsciiText(const CountRow& row) {
    return isAscii(row.name) && isAscii(row.note);
}

void writeCountsAlone(std::ostream& out, std::span<const CountRow> rows, Format format) {
    TableWriter table(out, format, {"solutions"});
    for (const CountRow& row : rows) table.add(Field(row.solutions));
    table.finish();
}

}  // namespace

void writeCounts(std::ostream& out, std::span<const CountRow> rows, Format format) {
    if (!isTable(format)) {
        writeCountsAlone(out, rows, format);
        return;
    }
    TableWriter table(out, format, {"board", "size", "blocked", "pinned", "solutions", "note"},
                      std::ranges::all_of(rows, hasAsciiText));
    for (const CountRow& row : rows) {
        table.add(std::array<Field, 6>{row.name, static_cast<Count>(row.board.size()),
                                       static_cast<Count>(row.board.countOf(Cell::Blocked)),
                                       static_cast<Count>(row.board.countOf(Cell::Pinned)),
                                       row.solutions, row.note});
    }
    table.finish();
}

}  // namespace bitqueens
