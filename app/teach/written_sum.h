#pragma once

#include <bitqueens/search.h>

#include <string>
#include <vector>

#include "listing.h"
#include "sandbox.h"

namespace bitqueens {

/// Empty at a step that works on no mask.
WrittenSum writtenSum(const Step& step, const Listing& listing, const Notation& notation);
/// A line for each operator that runs.
WrittenSum writtenSum(const Expression& expression, const Variables& variables,
                      const Notation& notation);
WrittenSum writtenSum(const Sandbox& sandbox);

}  // namespace bitqueens
