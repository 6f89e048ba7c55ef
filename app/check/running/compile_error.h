#pragma once

#include <string>
#include <string_view>

#include "report.h"

namespace bitqueens::check {

/// Picks the first error out of a compiler's `messages` about `source`, which it knew as `name`.
Cause firstError(std::string_view messages, const std::string& name, std::string_view source);

}  // namespace bitqueens::check
