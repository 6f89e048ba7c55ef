#include <bitqueens/count.h>

#include "count/search_tasks.h"

namespace bitqueens {
namespace {

counting::Kernel kernelFor(Method method, int size) {
    const bool plain = method == Method::Plain || size > counting::kMaxBatchSize;
    return plain ? counting::countPlain : counting::countBatch;
}

}  // namespace

std::optional<Count> countSolutions(const Board& board, const CountOptions& options) {
    if (options.stop != nullptr && *options.stop) return std::nullopt;
    const counting::OpenSquares open(board);
    if (open.hasEmptyRowOrColumn()) return 0;
    const counting::Kernel kernel = kernelFor(options.method, board.size());
    return counting::sumOf(counting::searchTasks(open, kernel), options);
}

}  // namespace bitqueens
