#pragma once

#include "count/kernels.h"
#include "count/tasks.h"

namespace bitqueens::counting {

/// Cuts the row-by-row search into tasks for `kernel`. The cut depends on the board alone, not on
/// the machine or the threads. `open` must outlive the tasks.
Tasks searchTasks(const OpenSquares& open, Kernel kernel);

}  // namespace bitqueens::counting
