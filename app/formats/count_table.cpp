#include "count_table.h"

#include <algorithm>
#include <array>

#include "table_writer.h"

namespace bitqueens {
namespace {

bool isAscii(const CountRow& row) {
    return std::ranges::all_of(row.name + row.note, [](unsigned char byte) { return byte < 0x80; });
}

void writeCountsAlone(std::ostream& out, std::span<const CountRow> rows, Format format) {
    TableWriter table(out, format, {"solutions"});
    for (const CountRow& row : rows) table.add(Field(row.solutions));
    table.finish();
}

}  // namespace

void writeCounts(std::ostream& out, std::span<const CountRow> rows, Format format) {
    if (format == Format::Text || format == Format::Cases) {
        writeCountsAlone(out, rows, format);
        return;
    }
    // Excel needs the byte-order mark to see UTF-8. Scripts trip on it, so ASCII goes without.
    if (format == Format::Csv && !std::ranges::all_of(rows, isAscii)) out << "\xEF\xBB\xBF";

    TableWriter table(out, format, {"board", "size", "blocked", "pinned", "solutions", "note"});
    for (const CountRow& row : rows) {
        table.add(std::array<Field, 6>{row.name, static_cast<Count>(row.board.size()),
                                       static_cast<Count>(row.board.countOf(Cell::Blocked)),
                                       static_cast<Count>(row.board.countOf(Cell::Pinned)),
                                       row.solutions, row.note});
    }
    table.finish();
}

}  // namespace bitqueens
