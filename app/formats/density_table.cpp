#include "density_table.h"

#include <array>
#include <iomanip>
#include <nlohmann/json.hpp>
#include <sstream>

#include "table_writer.h"

namespace bitqueens {
namespace {

constexpr std::array kColumns{"size",           "percent_blocked", "blocked",
                              "mean_solutions", "share_solvable",  "boards"};

/// Enough places for one board in kMostDensityBoards, and a point in every locale.
std::string decimal(double number) {
    std::ostringstream out;
    out.imbue(std::locale::classic());
    out << std::fixed << std::setprecision(6) << number;
    std::string text = out.str();
    text.erase(text.find_last_not_of('0') + 1);
    if (text.back() == '.') text.pop_back();
    return text;
}

using Row = std::array<std::string, kColumns.size()>;

std::vector<Row> rowsOf(std::span<const DensityCurve> curves) {
    std::vector<Row> rows;
    for (const DensityCurve& curve : curves) {
        for (const DensityPoint& point : curve.points) {
            rows.push_back({std::to_string(curve.size), std::to_string(point.percentBlocked),
                            std::to_string(squaresInPercent(curve.size, point.percentBlocked)),
                            decimal(curve.meanSolutions(point)),
                            decimal(curve.shareSolvable(point)), std::to_string(curve.boards)});
        }
    }
    return rows;
}

/// A TableWriter has no field for a fraction, and would put it in quotes.
void writeJson(std::ostream& out, const std::vector<Row>& rows) {
    using Json = nlohmann::ordered_json;
    out << '[';
    for (const Row& row : rows) {
        Json object;
        for (std::size_t i = 0; i < row.size(); ++i) object[kColumns[i]] = Json::parse(row[i]);
        out << (&row == rows.data() ? "\n  " : ",\n  ") << object.dump();
    }
    out << "\n]\n";
}

}  // namespace

void writeDensity(std::ostream& out, std::span<const DensityCurve> curves, Format format) {
    const std::vector<Row> rows = rowsOf(curves);
    if (format == Format::Json) {
        writeJson(out, rows);
        return;
    }
    TableWriter table(out, format, {kColumns.begin(), kColumns.end()});
    // Six bare numbers would not explain themselves.
    if (format == Format::Text) table.add(std::vector<Field>(kColumns.begin(), kColumns.end()));
    for (const Row& row : rows) table.add(std::vector<Field>(row.begin(), row.end()));
    table.finish();
}

}  // namespace bitqueens
