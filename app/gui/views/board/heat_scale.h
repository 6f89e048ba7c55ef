#pragma once

#include "gui/common/theme.h"
#include "gui/views/board/finding.h"

namespace bitqueens {

/// The colours and labels of one heat map, and its extremes. Colours go by rank, since the figures
/// of a large board differ too little to be told apart by size.
class HeatScale {
public:
    /// The analysis must have a map, and outlive the scale.
    HeatScale(const Board& board, const Analysis& analysis);

    /// Squares of none or of all have their own look, and are not on the scale.
    bool isInAll(double figure) const;
    /// The figures on the scale, each once, from the lowest.
    const std::vector<double>& figures() const { return figures_; }
    /// The squares with the highest figure, and with the lowest. There are none in an estimate,
    /// where chance would choose them.
    std::vector<Square> highest() const;
    std::vector<Square> lowest() const;

    QColor colorOf(double figure, const Theme& theme) const;
    /// Whether the labels are shares of the solutions, as counts would all read alike.
    bool showsShares() const;
    QString labelOf(double figure) const;
    /// For what unblocking a square would add.
    QString labelOfGain(std::optional<double> gain, bool exact) const;

private:
    std::vector<Square> squaresAt(double figure) const;

    const HeatFigures& heat_;
    bool isChange_;
    std::vector<Square> open_;
    std::vector<double> figures_;
};

}  // namespace bitqueens
