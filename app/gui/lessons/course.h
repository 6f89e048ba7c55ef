#pragma once

#include <vector>

#include "lesson.h"

namespace bitqueens {

/// The lessons that are built into the program, in teaching order.
const std::vector<Lesson>& shippedCourse();

}  // namespace bitqueens
