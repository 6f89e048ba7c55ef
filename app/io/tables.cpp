#include "io/tables.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>
#include <vector>

#include "board_io/board_file.h"
#include "io/table_writer.h"

namespace bitqueens {
namespace {

ResultColumns withBoardFirst(ResultColumns columns) {
    if (!columns.back().empty()) columns.insert(columns.begin(), "board");
    return columns;
}

}  // namespace

Results::Results(std::ostream& out, Format format, ResultColumns columns, bool allAscii)
    : out_(out),
      format_(format),
      table_(out, format, withBoardFirst(std::move(columns)), allAscii) {}

void Results::startBoard(const std::string& name) {
    boardName_ = name;
    ++boards_;
}

void Results::addLine(const std::string& line) {
    if (format_ == Format::Cases) out_ << "Case " << std::to_string(boards_) << ": ";
    out_ << line << '\n';
}

void Results::addRow(std::vector<Field> fields) {
    if (!isGrid()) fields.emplace(fields.begin(), boardName_);
    table_.add(fields);
}

void Results::addNumbers(Numbers numbers) {
    if (wantsLines()) {
        addLine(spaced(numbers));
    } else {
        addRow({std::move(numbers)});
    }
}

bool isTableOfResults(std::string_view bytes) {
    constexpr std::array kHeaders{"board,size,blocked,",   "board,row,",      "board,columns",
                                  "board,estimate,",       "board,step,",     "board,calls",
                                  "size,percent_blocked,", "program,verdict,"};
    constexpr std::string_view kMark = "\xEF\xBB\xBF";
    if (bytes.starts_with(kMark)) bytes.remove_prefix(kMark.size());
    constexpr std::size_t kLongestHeader = 32;
    std::string start(bytes.substr(0, kLongestHeader));
    std::ranges::replace(start, '\t', ',');
    return std::ranges::any_of(kHeaders,
                               [&](const char* header) { return start.starts_with(header); });
}

namespace {

std::string withDigits(double number, int digits) {
    return fmt::format("{:.{}g}", number, digits);
}

constexpr int kDigitsOfAnEstimate = 4;
constexpr int kDigitsOfAWholeNumber = 15;
constexpr double kTooLongForDigits = 1e15;

/// A square that a sample has reached is in at least one solution, and so never rounds to 0.
double wholeNumberOf(double figure) {
    return figure == 0 ? 0 : std::copysign(std::max(1.0, std::round(std::abs(figure))), figure);
}

std::string wordOfFigure(std::optional<double> figure) {
    if (!figure) return "?";
    const bool whole = std::abs(*figure) < kTooLongForDigits;
    return withDigits(wholeNumberOf(*figure), whole ? kDigitsOfAWholeNumber : kDigitsOfAnEstimate);
}

Field fieldOfFigure(std::optional<double> figure) {
    if (!figure) return nullptr;
    const double whole = wholeNumberOf(*figure);
    return std::abs(whole) < kTooLongForDigits ? Field(static_cast<std::int64_t>(whole)) : whole;
}

std::string describeEstimate(const Estimate& estimate) {
    if (estimate.hits == 0) return "unknown (no sample reached a solution)";
    const auto rough = [](double number) { return withDigits(number, kDigitsOfAnEstimate); };
    return rough(estimate.count) + " (95% interval " + rough(estimate.low) + " to " +
           rough(estimate.high) + ')';
}

}  // namespace

void addHeat(Results& results, const HeatFigures& heat) {
    for (int row = 0; row < heat.size; ++row) {
        std::string line;
        std::vector<Field> fields;
        for (int column = 0; column < heat.size; ++column) {
            const std::optional<double> figure = heat.at({row, column});
            if (results.wantsLines()) {
                line += (column > 0 ? " " : "") + wordOfFigure(figure);
            } else if (results.isGrid()) {
                fields.push_back(fieldOfFigure(figure));
            } else {
                results.addRow({static_cast<Count>(row) + 1, static_cast<Count>(column) + 1,
                                fieldOfFigure(figure)});
            }
        }
        if (!line.empty()) results.addLine(line);
        if (!fields.empty()) results.addRow(std::move(fields));
    }
}

void addSolution(Results& results, const Path& queens) {
    Numbers columns(queens.begin(), queens.end());
    for (Count& column : columns) ++column;
    results.addNumbers(std::move(columns));
}

void addEstimate(Results& results, const Estimate& estimate, double secondsToCount) {
    if (results.wantsLines()) {
        return results.addLine(
            describeEstimate(estimate) + "; an exact count takes " +
            (secondsToCount < 1 ? "under a second" : describeTime(secondsToCount)));
    }
    const auto figure = [&](double number) { return estimate.hits > 0 ? Field(number) : nullptr; };
    results.addRow({figure(estimate.count), figure(estimate.low), figure(estimate.high),
                    estimate.hits, secondsToCount});
}

void addCountAmongEstimates(Results& results, Count count) {
    if (results.wantsLines()) return results.addLine(std::to_string(count));
    results.addRow({count, count, count, nullptr, nullptr});
}

std::string describeTime(double seconds) {
    struct Unit {
        const char* name;
        double seconds;
    };
    constexpr double kYear = 365.25 * 86400;
    constexpr std::array kUnits{Unit{"years", kYear}, Unit{"days", 86400}, Unit{"h", 3600},
                                Unit{"min", 60}};
    if (seconds > 1000 * kYear) return "over 1000 years";
    for (const Unit& unit : kUnits) {
        if (seconds < 2 * unit.seconds) continue;
        return "about " + std::to_string(std::lround(seconds / unit.seconds)) + ' ' + unit.name;
    }
    return "about " + std::to_string(std::max(std::lround(seconds), 1L)) + " s";
}

std::string squaresOf(const Board& board) {
    if (board == Board(board.size())) return "";
    const std::string file = writeBoard(board);
    std::string squares = file.substr(file.find('\n') + 1);
    squares.pop_back();
    std::ranges::replace(squares, '\n', '/');
    return squares;
}

namespace {

bool hasAsciiText(const CountRow& row) {
    return isAscii(row.name) && isAscii(row.note);
}

std::string partText(Part part) {
    return std::to_string(part.index + 1) + " of " + std::to_string(part.of);
}

}  // namespace

void writeCounts(std::ostream& out, std::span<const CountRow> rows, Format format,
                 const CountScope& scope) {
    if (!isTable(format)) {
        TableWriter table(out, format, {"solutions"});
        for (const CountRow& row : rows) table.add(Field(row.solutions));
        return table.finish();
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

namespace {

constexpr std::array kColumns{"size",           "percent_blocked", "blocked",
                              "mean_solutions", "share_solvable",  "boards"};

/// To just enough places for one board in the most that can be counted.
Field rounded(double number) {
    if (number == std::floor(number)) return static_cast<Count>(number);
    return std::nearbyint(number * kMostDensityBoards) / kMostDensityBoards;
}

std::array<Field, kColumns.size()> rowOf(const DensityCurve& curve, const DensityPoint& point) {
    return {static_cast<Count>(curve.size),
            static_cast<Count>(point.percentBlocked),
            static_cast<Count>(squaresInPercent(curve.size, point.percentBlocked)),
            rounded(curve.meanSolutions(point)),
            rounded(curve.shareSolvable(point)),
            static_cast<Count>(curve.boards)};
}

}  // namespace

void writeDensity(std::ostream& out, std::span<const DensityCurve> curves, Format format) {
    TableWriter table(out, format, {kColumns.begin(), kColumns.end()});
    // Six bare numbers would not explain themselves.
    if (format == Format::Text) table.add(std::vector<Field>(kColumns.begin(), kColumns.end()));
    for (const DensityCurve& curve : curves) {
        for (const DensityPoint& point : curve.points) table.add(rowOf(curve, point));
    }
    table.finish();
}

}  // namespace bitqueens
