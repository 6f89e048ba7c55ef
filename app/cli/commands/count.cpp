#include <bitqueens/solution_list.h>

#include <algorithm>
#include <optional>
#include <span>

#include "command.h"
#include "count_table.h"
#include "counting_options.h"
#include "files.h"
#include "no_solution.h"
#include "output.h"
#include "progress.h"
#include "table_writer.h"

namespace bitqueens::cli {
namespace {

constexpr const char* kExamples = R"(  bitqueens-cli count 8                          92
  bitqueens-cli count 8 --block 1,1              88
  bitqueens-cli count 8 --pin 5,2 --pin 4,4      2
  bitqueens-cli count 8 --unique                 12
  bitqueens-cli count queens.in -o queens.out    a contest's task
  bitqueens-cli count 1..13 -o counts.csv        a table for a spreadsheet
  bitqueens-cli count boards --out-dir answers   one NAME.out for each NAME.in
  bitqueens-cli count 20 --part 3/100            a share of a long count
)";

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
        const bool unsolvable = *solutions == 0 && job.request.counting.part.of == 1;
        const std::string note = unsolvable ? noteOnNoSolution(input) : "";
        if (!note.empty()) job.console.say(input.name + ": note: " + note);
        if (!take({input.name, input.board, *solutions, note})) return;
    }
}

ExitStatus countInto(const std::filesystem::path& file, std::span<const Input> inputs,
                     const Job& job) {
    const Format format = job.request.format();
    if (file.empty() && (format == Format::Text || format == Format::Cases)) {
        // In 1..20, the small boards show while the large ones are still being counted.
        return writeOutput(file, job.console, [&](std::ostream& out) {
            TableWriter lines(out, format, {"solutions"});
            countEach(inputs, job, [&](const CountRow& row) {
                lines.add(Field(row.solutions));
                return out.flush().good();
            });
        });
    }
    std::vector<CountRow> rows;
    countEach(inputs, job, [&](CountRow row) {
        rows.push_back(std::move(row));
        return true;
    });
    if (job.console.interrupted()) return ExitStatus::Interrupted;
    return writeOutput(file, job.console,
                       [&](std::ostream& out) { writeCounts(out, rows, format); });
}

ExitStatus countIntoFolder(const std::filesystem::path& folder, const Job& job) {
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error) {
        return job.console.refuse(
            {utf8Of(folder) + ": cannot make the folder: " + error.message()});
    }
    for (auto first = job.inputs.begin(); first != job.inputs.end();) {
        const auto end = std::ranges::find_if(first + 1, job.inputs.end(), &Input::firstOfSource);
        const ExitStatus status = countInto(outFileOf(folder, *first), {first, end}, job);
        if (status != ExitStatus::Done) return status;
        first = end;
    }
    return ExitStatus::Done;
}

ExitStatus run(const Job& job) {
    if (!job.request.outDir.empty()) return countIntoFolder(job.request.outDir, job);
    return countInto(job.request.output, job.inputs, job);
}

}  // namespace

Command countCommand() {
    return {"count",
            "Count the solutions of each board",
            kExamples,
            {outDirOption(), threadsOption(), methodOption(), partOption(), uniqueOption()},
            run};
}

}  // namespace bitqueens::cli
