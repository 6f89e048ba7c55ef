#include <algorithm>
#include <optional>
#include <span>
#include <sstream>
#include <utility>

#include "analysis/estimate.h"
#include "analysis/solution_list.h"
#include "cli/command.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "io/files.h"
#include "io/table_writer.h"
#include "io/tables.h"

namespace bitqueens::cli {
namespace {

/// Nothing if interrupted.
std::optional<Count> countWithProgress(const Input& input, const Job& job) {
    ProgressLine progress(job.console);
    const CountOptions options = countingOptions(input, job, progress);
    if (job.request.unique) return countUnique(input.board, options);
    return countSolutions(input.board, options);
}

/// Hands on each board's row, until `take` returns false or the user interrupts.
void countEach(std::span<const Input> inputs, const Job& job,
               const std::function<bool(CountRow)>& take) {
    for (const Input& input : inputs) {
        const std::optional<Count> solutions = countWithProgress(input, job);
        if (!solutions || job.console.interrupted()) return;
        // An empty part says nothing about the board.
        const bool unsolvable = *solutions == 0 && job.request.part.value_or(Part()).of == 1;
        const std::string note =
            unsolvable ? noteOnNoSolution(input.board, input.otherReading) : "";
        job.console.note(input.name, note);
        if (!take({input.name, input.board, *solutions, note})) return;
    }
}

/// The boards' counts as a whole table. It is cut short by an interrupt.
std::string tableOfCounts(std::span<const Input> inputs, const Job& job) {
    std::vector<CountRow> rows;
    countEach(inputs, job, [&](CountRow row) {
        rows.push_back(std::move(row));
        return true;
    });
    std::ostringstream table;
    writeCounts(table, rows, job.request.format(), {job.request.unique, job.request.part});
    return table.str();
}

ExitStatus saveTable(const std::filesystem::path& file, const std::string& table, const Job& job) {
    if (job.console.interrupted()) return ExitStatus::Interrupted;
    return writeOutput(file, job.console, [&](std::ostream& out) { out << table; });
}

bool holdsSomethingElse(const std::filesystem::path& file, const std::string& bytes) {
    std::error_code ignored;
    return is_regular_file(file, ignored) && readRegularFile(file) != bytes;
}

/// The boards of each source. Slow sources come last, so that they hold up no other's answer.
std::vector<std::span<const Input>> sourcesInTurn(std::span<const Input> inputs) {
    std::vector<std::span<const Input>> sources;
    for (auto first = inputs.begin(); first != inputs.end();) {
        const auto end = std::ranges::find_if(first + 1, inputs.end(), &Input::firstOfSource);
        sources.emplace_back(std::exchange(first, end), end);
    }
    std::ranges::stable_partition(sources, [](std::span<const Input> boards) {
        return std::ranges::all_of(
            boards, [](const Input& input) { return expectedCountSeconds(input.board) < 1; });
    });
    return sources;
}

ExitStatus countIntoFolder(const std::filesystem::path& folder, const Job& job) {
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error) {
        return job.console.refuse(
            {utf8Of(folder) + ": cannot make the folder: " + error.message()});
    }
    ExitStatus outcome = ExitStatus::Done;
    for (const std::span<const Input> boards : sourcesInTurn(job.inputs)) {
        const auto file = answerFileOf(folder, pathFromUtf8(boards.front().source));
        const std::string table = tableOfCounts(boards, job);
        if (!job.console.interrupted() && !job.request.force && holdsSomethingElse(file, table)) {
            outcome = job.console.refuse(
                {utf8Of(file) + ": holds something else, and is kept; add --force to replace it"});
        } else if (const ExitStatus status = saveTable(file, table, job);
                   status != ExitStatus::Done) {
            return status;
        }
    }
    return outcome;
}

}  // namespace

ExitStatus runCount(const Job& job) {
    if (!job.request.outDir.empty()) return countIntoFolder(job.request.outDir, job);
    if (!job.request.output.empty() || isTable(job.request.format()))
        return saveTable(job.request.output, tableOfCounts(job.inputs, job), job);
    // In 1..20, the small boards show while the large ones are still being counted.
    return writeOutput({}, job.console, [&](std::ostream& out) {
        TableWriter lines(out, job.request.format(), {"solutions"});
        countEach(job.inputs, job, [&](const CountRow& row) {
            lines.add(Field(row.solutions));
            return out.flush().good();
        });
    });
}

}  // namespace bitqueens::cli
