#include "cli/no_solution.h"

#include <algorithm>

#include "cli/messages.h"

namespace bitqueens::cli {
namespace {

/// "row 2", or "rows 1-3, 7".
std::string describeLines(const std::string& noun, Mask lines) {
    std::string text = noun + (std::has_single_bit(lines) ? " " : "s ");
    while (lines != 0) {
        const int first = bitIndex(lines);
        const int end = first + std::countr_one(lines >> first);
        text += std::to_string(first + 1);
        if (end > first + 1) text += '-' + std::to_string(end);
        lines &= ~lowBits(end);
        if (lines != 0) text += ", ";
    }
    return text;
}

std::string givenPins(const std::vector<Square>& pins) {
    if (pins.empty()) return "";
    std::string text = pins.size() == 1 ? ", given the pin at" : ", given the pins at";
    for (const Square pin : pins) text += ' ' + describeSquare(pin);
    return text;
}

std::string describeFewLines(const PlainReason& reason, int size) {
    const auto isDiagonal = [](BoardLine line) { return line.direction >= Direction::Diagonal; };
    const std::string lines =
        std::to_string(reason.lines.size()) + (std::ranges::all_of(reason.lines, isDiagonal)
                                                   ? " diagonals"
                                                   : " rows, columns and diagonals");
    return std::to_string(size) + " queens cannot share " + lines + ", and " +
           (reason.unusable.empty() ? "no open square lies off those"
                                    : "a queen anywhere else would leave some row with no column");
}

}  // namespace

std::string describeReason(const PlainReason& reason, int size) {
    using Kind = PlainReason::Kind;
    const std::string rows = describeLines("row", reason.rows);
    const std::string columns = describeLines("column", reason.columns);
    const std::string given = givenPins(reason.pins);
    switch (reason.kind) {
        case Kind::PinsClash:
            return "the queens pinned at " + describeSquare(reason.pins[0]) + " and " +
                   describeSquare(reason.pins[1]) + " attack each other";
        case Kind::EmptyRow:
            return given.empty() ? rows + " is all blocked"
                                 : "no queen can stand in " + rows + given;
        case Kind::EmptyColumn: return "no queen can stand in " + columns + given;
        case Kind::CrowdedRows: return rows + " have only " + columns + " to share" + given;
        case Kind::FewLines: return describeFewLines(reason, size) + given;
        case Kind::Size: break;
    }
    return "no board of this size has a solution";
}

std::optional<std::string> plainObstacle(const Board& board) {
    const std::optional<PlainReason> reason = plainReason(board);
    if (!reason || reason->kind == PlainReason::Kind::Size) return std::nullopt;
    return describeReason(*reason, board.size());
}

std::string noteOnNoSolution(const Input& input) {
    if (!input.otherReading) return plainObstacle(input.board).value_or("");
    return "dots were read as blocked; if they are the empty squares, add " +
           optionsFor({input.otherReading});
}

}  // namespace bitqueens::cli
