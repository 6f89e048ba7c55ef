#pragma once

#include <bitqueens/search.h>

#include <string>
#include <vector>

#include "program/listing.h"
#include "program/sandbox.h"

namespace bitqueens {

/// Empty at a step that works on no mask.
OperatorRows operatorRows(const Step& step, const Listing& listing, const Notation& notation);
/// A line for each operator that runs.
OperatorRows operatorRows(const Expression& expression, const Variables& variables,
                          const Notation& notation);
OperatorRows operatorRows(const Sandbox& sandbox);

}  // namespace bitqueens
