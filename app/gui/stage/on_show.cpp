#include "on_show.h"

namespace bitqueens {

std::optional<Count> countOf(const Shown& shown, const CountOptions& options) {
    if (!shown.isBroken()) return countSolutions(shown.board, options);
    constexpr Count kCallsBetweenReports = 1 << 22;
    Search search = shown.search();
    Count solutions = 0;
    for (Count calls = 1; search.nextCall(); ++calls) {
        if (options.stop != nullptr && *options.stop) return std::nullopt;
        if (search.depth() == search.size()) ++solutions;
        // It cannot tell how far it has come.
        if (calls % kCallsBetweenReports == 0 && options.onProgress) options.onProgress(0);
    }
    return solutions;
}

}  // namespace bitqueens
