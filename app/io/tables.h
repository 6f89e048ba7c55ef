#pragma once

#include <bitqueens/board.h>
#include <bitqueens/count.h>
#include <bitqueens/search.h>

#include <optional>
#include <ostream>
#include <span>
#include <string>
#include <vector>

#include "analysis/heat.h"
#include "generate/density.h"
#include "io/table_writer.h"

namespace bitqueens {

using ResultColumns = std::vector<std::string>;

/// Streams the results of one board after another: lines in `text` and `cases`, and otherwise the
/// rows of one table whose first column names the board, unless it is a bare grid.
class Results {
public:
    /// `allAscii` tells of the boards' names.
    Results(std::ostream& out, Format format, ResultColumns columns, bool allAscii);

    void startBoard(const std::string& name);
    /// Whether to call `addLine`, not `addRow`.
    bool wantsLines() const { return !isTable(format_); }
    bool isGrid() const { return table_.isGrid(); }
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

// The kinds of result that both programs write, each with its columns.

inline ResultColumns heatColumns(bool estimated) {
    return {"row", "column", estimated ? "estimate" : "solutions"};
}
/// For maps as rows of figures, one below the other.
inline ResultColumns gridColumns(int largestSize) {
    return ResultColumns(largestSize);
}
/// An unknown square is `?` in text, and empty in a table.
void addHeat(Results& results, const HeatFigures& heat);

inline const ResultColumns kSolutionColumns{"columns"};
void addSolution(Results& results, const Path& queens);

inline const ResultColumns kEstimateColumns{"estimate", "low", "high", "hits", "count_seconds"};
void addEstimate(Results& results, const Estimate& estimate, double secondsToCount);
void addCountAmongEstimates(Results& results, Count count);

/// "about 3 min".
std::string describeTime(double seconds);

/// The rows joined by slashes. An open board's size says it all.
std::string squaresOf(const Board& board);

struct CountRow {
    /// A file's name, or the size of a board that has none. UTF-8, like the note.
    std::string name;
    Board board;
    Count solutions = 0;
    std::string note;
};

/// What the rows' figures count, where that is not all of the solutions.
struct CountScope {
    /// Symmetric solutions count as one.
    bool classes = false;
    std::optional<Part> part;
};

void writeCounts(std::ostream& out, std::span<const CountRow> rows, Format format,
                 const CountScope& scope = {});

/// One row for each point of each curve.
void writeDensity(std::ostream& out, std::span<const DensityCurve> curves, Format format);

}  // namespace bitqueens
