#include "count_table.h"

#include <bitqueens/board_file.h>

#include <algorithm>
#include <vector>

#include "table_writer.h"

namespace bitqueens {
namespace {

bool hasAsciiText(const CountRow& row) {
    return isAscii(row.name) && isAscii(row.note);
}

/// The rows joined by slashes. An open board's size says it all.
std::string squaresOf(const Board& board) {
    if (board == Board(board.size())) return "";
    const std::string file = writeBoard(board);
    std::string squares = file.substr(file.find('\n') + 1);
    squares.pop_back();
    std::ranges::replace(squares, '\n', '/');
    return squares;
}

std::string partText(Part part) {
    return std::to_string(part.index + 1) + " of " + std::to_string(part.of);
}

void writeCountsAlone(std::ostream& out, std::span<const CountRow> rows, Format format) {
    TableWriter table(out, format, {"solutions"});
    for (const CountRow& row : rows) table.add(Field(row.solutions));
    table.finish();
}

}  // namespace

void writeCounts(std::ostream& out, std::span<const CountRow> rows, Format format,
                 const CountScope& scope) {
    if (!isTable(format)) {
        writeCountsAlone(out, rows, format);
        return;
    }
    std::vector<std::string> columns{
        "board", "size",   "blocked", "pinned", scope.classes ? "classes" : "solutions",
        "note",  "squares"};
    if (scope.part) columns.emplace_back("part");
    TableWriter table(out, format, columns, std::ranges::all_of(rows, hasAsciiText));
    for (const CountRow& row : rows) {
        std::vector<Field> fields{row.name,
                                  static_cast<Count>(row.board.size()),
                                  static_cast<Count>(row.board.countOf(Cell::Blocked)),
                                  static_cast<Count>(row.board.countOf(Cell::Pinned)),
                                  row.solutions,
                                  row.note,
                                  squaresOf(row.board)};
        if (scope.part) fields.emplace_back(partText(*scope.part));
        table.add(fields);
    }
    table.finish();
}

}  // namespace bitqueens
