#pragma once

#include <bitqueens/density.h>

#include <ostream>
#include <span>

#include "format.h"

namespace bitqueens {

/// One row for each point of each curve.
void writeDensity(std::ostream& out, std::span<const DensityCurve> curves, Format format);

}  // namespace bitqueens
