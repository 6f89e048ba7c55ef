#include "cli/output.h"

#include <algorithm>
#include <optional>
#include <random>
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

void checkExtension(const fs::path& file, Problems& problems) {
    if (!promisesOtherFormat(file)) return;
    problems.push_back(
        utf8Of(file) + ": this program does not write " + utf8Of(file.extension()) + " files; " +
        (isNamedLikePicture(file) ? "for a picture, use bitqueens BOARD --export FILE (with --view "
                                    "heat for the heat map)"
                                  : "end the name in .csv (which a spreadsheet opens), .tsv, "
                                    ".json, .md, .tex or .txt, or give --format"));
}

void checkOutput(const fs::path& file, Problems& problems) {
    if (const std::error_code error = checkWritable(file)) {
        problems.push_back(describeUnwritable(utf8Of(file), error));
    }
}

void checkOutDir(const fs::path& folder, std::span<const Input> inputs, Problems& problems) {
    std::error_code ignored;
    const bool exists = fs::exists(folder, ignored);
    if (exists && !fs::is_directory(folder, ignored)) {
        problems.push_back(utf8Of(folder) + ": is a file; --out-dir needs a folder");
        return;
    }
    std::vector<fs::path> sources;
    for (const Input& input : inputs) {
        if (input.firstOfSource) sources.push_back(pathFromUtf8(input.source));
    }
    for (std::size_t i = 0; const AnswerFile& answer : planAnswerFiles(folder, sources)) {
        const std::string source = utf8Of(sources[i++]);
        if (!answer.clash.empty()) {
            problems.push_back(answer.clash);
        } else if (answer.isItsSource) {
            problems.push_back(source +
                               ": its count would replace it; give --out-dir another folder");
        } else if (exists) {
            checkOutput(answer.path, problems);
        }
    }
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

Seed seedOrANewOne(const Job& job) {
    if (job.request.seed) return *job.request.seed;
    const Seed seed = std::random_device()();
    job.console.say("note: --seed " + std::to_string(seed) + " gives this again");
    return seed;
}

}  // namespace bitqueens::cli
