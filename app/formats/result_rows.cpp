#include "result_rows.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <iomanip>
#include <sstream>

namespace bitqueens {
namespace {

std::string withDigits(double number, int digits) {
    std::ostringstream text;
    text.imbue(std::locale::classic());
    text << std::setprecision(digits) << number;
    return text.str();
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
    return whole >= 0 && whole < kTooLongForDigits ? Field(static_cast<Count>(whole)) : whole;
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
        for (int column = 0; column < heat.size; ++column) {
            const std::optional<double> figure = heat.at({row, column});
            if (results.wantsLines()) {
                line += (column > 0 ? " " : "") + wordOfFigure(figure);
            } else {
                results.addRow({static_cast<Count>(row) + 1, static_cast<Count>(column) + 1,
                                fieldOfFigure(figure)});
            }
        }
        if (results.wantsLines()) results.addLine(line);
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

}  // namespace bitqueens
