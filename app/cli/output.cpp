#include "cli/output.h"

#include <algorithm>
#include <optional>
#include <sstream>

#include "io/files.h"

namespace bitqueens::cli {

namespace fs = std::filesystem;

ExitStatus writeOutput(const fs::path& file, const Console& console,
                       const std::function<void(std::ostream&)>& write) {
    std::error_code error;
    if (file.empty()) {
        write(console.out);
        if (!console.out.flush()) error = lastStreamError();
    } else {
        // The unfinished copy of a file has to be removed. A pipe has none, and may block.
        std::optional<DeferInterrupt> deferral;
        if (!isWrittenDirectly(file)) deferral.emplace(console.interrupt);
        error = writeWholeFile(file, [&](std::ostream& out) {
            write(out);
            return !console.interrupted();
        });
    }
    if (console.interrupted()) return ExitStatus::Interrupted;
    // A reader such as `head` has seen all that it wants.
    if (!error || error == std::errc::broken_pipe) return ExitStatus::Done;
    return console.refuse(
        {describeUnwritable(file.empty() ? "standard output" : utf8Of(file), error)});
}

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

void addBoardFile(Results& results, const Board& board) {
    std::istringstream file(writeBoard(board));
    std::string line;
    // Line 0 is the size, which a table has no use for.
    for (Count row = 0; std::getline(file, line); ++row) {
        if (results.wantsLines()) {
            results.addLine(line);
        } else if (row > 0) {
            results.addRow({row, line});
        }
    }
}

ExitStatus printBoards(const Job& job) {
    return writeResults(job, kBoardFileColumns, [](const Input& input, Results& results) {
        addBoardFile(results, input.board);
    });
}

}  // namespace bitqueens::cli
