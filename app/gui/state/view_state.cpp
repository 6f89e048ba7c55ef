#include "gui/state/view_state.h"

#include "program/typed_execution.h"

namespace bitqueens {

std::unique_ptr<Execution> ViewState::execution() const {
    if (recording) return recording->clone();
    if (!program) return std::make_unique<TaughtExecution>(board, rules);
    return std::make_unique<TypedExecution>(
        runProgram(*program, board, rules.bit0, nullptr, kFirstCalls), comparison);
}

std::unique_ptr<Execution> ViewState::wholeExecution(const std::atomic<bool>* stop) const {
    if (recording || !program) return execution();
    const auto run = runProgram(*program, board, rules.bit0, stop);
    return run ? std::make_unique<TypedExecution>(run, comparison) : nullptr;
}

std::optional<Count> countOf(const ViewState& shown, const CountOptions& options) {
    if (shown.program) {
        const auto run = runProgram(*shown.program, shown.board, shown.rules.bit0, options.stop);
        return run && !run->halt ? std::optional(run->solutions) : std::nullopt;
    }
    if (!shown.isAltered()) return countSolutions(shown.board, options);
    constexpr Count kCallsBetweenReports = 1 << 22;
    Search search(shown.board, shown.rules);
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
