#include "density_table.h"

#include <array>
#include <cmath>

#include "table_writer.h"

namespace bitqueens {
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
