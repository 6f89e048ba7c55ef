#pragma once

#include <string>
#include <vector>

#include "table_writer.h"

namespace bitqueens {

using ResultColumns = std::vector<std::string>;

/// Streams the results of one board after another: lines in `text` and `cases`, and otherwise the
/// rows of one table whose first column names the board.
class Results {
public:
    /// `allAscii` tells of the boards' names.
    Results(std::ostream& out, Format format, ResultColumns columns, bool allAscii);

    void startBoard(const std::string& name);
    /// Whether to call `addLine`, not `addRow`.
    bool wantsLines() const { return !isTable(format_); }
    void addLine(const std::string& line);
    void addRow(std::vector<Field> fields);
    /// For a result that is one list of numbers in every format.
    void addNumbers(Numbers numbers);
    void finish() { table_.finish(); }

    std::ostream& stream() const { return out_; }

private:
    std::ostream& out_;
    Format format_;
    TableWriter table_;
    std::string boardName_;
    Count boards_ = 0;
};

/// Whether a file starts with the header of one of our own CSV or TSV tables.
bool isTableOfResults(std::string_view bytes);

}  // namespace bitqueens
