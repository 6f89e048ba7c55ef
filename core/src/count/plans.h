// The methods behind one interface, and the choice between them.
#pragma once

#include <functional>
#include <limits>

#include "count/open_squares.h"
#include "count/tasks.h"

namespace bitqueens::counting {

/// One way to count one board.
struct Plan {
    Method method = Method::Plain;
    /// The predicted time on one thread of a processor with 256-bit vectors.
    double nanoseconds = 0;
    /// The same tasks on every machine. They may refer to the board, which must outlive them.
    std::function<Tasks(Part)> tasksOf;
    /// The board is counted in this image.
    Symmetry orientation = Symmetry::Identity;

    double secondsOnEveryCore() const;
};

inline constexpr double kNoTimeToBeat = std::numeric_limits<double>::infinity();

/// `toBeat` is the time of another plan, which limits what is worth spending on the sample.
Plan planBatch(const OpenSquares& open, double toBeat = kNoTimeToBeat);
Plan planTightest(const OpenSquares& open, double toBeat = kNoTimeToBeat);
/// For boards up to `kMaxHalvesSize`.
Plan planHalves(const OpenSquares& open);

/// The plan of that method or of its stand-in; for `Auto`, the one predicted to be quickest. With
/// `inParts` the choice is the same on every machine.
Plan choosePlan(const OpenSquares& open, Method method, bool inParts);

}  // namespace bitqueens::counting
