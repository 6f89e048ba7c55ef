#pragma once

#include <functional>
#include <string>
#include <vector>

#include "command.h"
#include "table_writer.h"

namespace bitqueens::cli {

/// Streams the results of one board after another: lines in `text` and `cases`, and otherwise the
/// rows of one table whose first column names the board.
class Results {
public:
    Results(std::ostream& out, const Job& job, std::vector<std::string> columns);

    void startBoard(const Input& input);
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

/// Calls `addBoard` for each input, with the results going where the job says.
ExitStatus writeResults(const Job& job, const std::vector<std::string>& columns,
                        const std::function<void(const Input&, Results&)>& addBoard);

}  // namespace bitqueens::cli
