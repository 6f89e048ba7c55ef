#include "on_show.h"

namespace bitqueens {

Search Shown::search() const {
    if (!program) return Search(board, rules);
    return Search::of(runProgram(*program, board, rules.bit0, nullptr, kFirstCalls));
}

std::optional<Search> Shown::wholeSearch(const std::atomic<bool>* stop) const {
    if (!program) return search();
    const auto run = runProgram(*program, board, rules.bit0, stop);
    return run ? std::optional(Search::of(run)) : std::nullopt;
}

std::optional<Count> countOf(const Shown& shown, const CountOptions& options) {
    if (shown.program) {
        const auto run = runProgram(*shown.program, shown.board, shown.rules.bit0, options.stop);
        return run && !run->halt ? std::optional(run->solutions) : std::nullopt;
    }
    if (!shown.isAltered()) return countSolutions(shown.board, options);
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
