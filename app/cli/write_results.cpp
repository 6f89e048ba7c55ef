#include "write_results.h"

#include <algorithm>

#include "output.h"

namespace bitqueens::cli {

ExitStatus writeResults(const Job& job, const ResultColumns& columns,
                        const std::function<void(const Input&, Results&)>& addBoard) {
    return writeOutput(job.request.output, job.console, [&](std::ostream& out) {
        Results results(out, job.request.format(), columns,
                        std::ranges::all_of(job.inputs, isAscii, &Input::name));
        for (const Input& input : job.inputs) {
            results.startBoard(input.name);
            addBoard(input, results);
            if (job.console.interrupted() || !out) return;
        }
        results.finish();
    });
}

}  // namespace bitqueens::cli
