// Where to try a queen when none is forced.
#pragma once

#include <random>

#include "solve/unfilled_rows.h"

namespace bitqueens::solving {

/// A square of a row or column that has fewest, chosen to keep the whole search small.
Square bestGuess(const UnfilledRows& rows);

/// Any square of a row that has fewest.
Square randomGuess(const UnfilledRows& rows, std::minstd_rand& random);

}  // namespace bitqueens::solving
