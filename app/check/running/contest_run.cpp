#include "running/contest_run.h"

#include <array>

#include "files.h"
#include "running/limited_run.h"
#include "running/printed_text.h"
#include "running/scratch_folder.h"

namespace bitqueens::check {
namespace {

namespace fs = std::filesystem;

constexpr std::array kContestNames{"queens", "mathgame"};

fs::path contestFile(const fs::path& folder, const char* name, const char* extension) {
    return (folder / name).replace_extension(extension);
}

std::vector<std::string> numbersWritten(const Run& run, const fs::path& folder) {
    for (const char* name : kContestNames) {
        auto numbers = lastWholeNumbers(scratchFileText(contestFile(folder, name, ".out")));
        if (!numbers.empty()) return numbers;
    }
    return lastWholeNumbers(run.output);
}

/// More than a program would print even if it showed every call of its search.
bool printedTooMuch(const Run& run, const Board& board) {
    const int kilobytesLog2 = 2 * std::min(board.size(), 10);
    return run.bytesWritten > std::uintmax_t{1024} << kilobytesLog2;
}

Cause::Kind causeOfStop(const Run& run, const Board& board) {
    using enum Cause::Kind;
    switch (*run.passed) {
        case Limit::Time: return printedTooMuch(run, board) ? EndlessOutput : OutOfTime;
        case Limit::Waiting: return Waits;
        case Limit::Memory: return OutOfMemory;
        case Limit::Output: return EndlessOutput;
        case Limit::Processes: return TooManyProcesses;
    }
    return None;
}

std::string lastErrorOf(const Run& run) {
    constexpr std::size_t kTail = 4096;
    const std::string_view errors = run.errors;
    const auto lines = linesOf(errors.substr(errors.size() - std::min(errors.size(), kTail)));
    return lines.empty() ? "" : printableLine(lines.back());
}

/// An exit status other than 0 is forgiven after an answer, unless an error message goes with it:
/// `void main` returns any number. The messages that a closing pause causes do not count: Python's
/// at the end of the input, and the shell's where there is no `pause`.
bool hasCrashed(const Run& run, bool answered) {
    if (run.exit.status == 0) return false;
    if (run.exit.kind != Exit::Kind::Returned || !answered) return true;
    const std::string error = lastErrorOf(run);
    return !error.empty() && !error.starts_with("EOFError") && !error.ends_with("not found");
}

Cause causeOfSilence(const fs::path& folder) {
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        const fs::path& file = entry->path();
        if (file.extension() != ".in" && !lastWholeNumbers(scratchFileText(file)).empty()) {
            return {.kind = Cause::Kind::WrongFile, .text = printableLine(utf8Of(file.filename()))};
        }
    }
    return {Cause::Kind::NoNumber};
}

Cause troubleOf(const Run& run, const Board& board, const fs::path& folder, bool answered) {
    using enum Cause::Kind;
    if (run.startError) return {.kind = CannotStart, .text = run.startError.message()};
    if (run.passed) return {causeOfStop(run, board)};
    if (run.exit.kind == Exit::Kind::BadMemoryAccess) return {BadMemoryAccess};
    if (run.exit.kind == Exit::Kind::DivisionByZero) return {DivisionByZero};
    if (hasCrashed(run, answered)) {
        return {.kind = Failed, .number = run.exit.status, .text = lastErrorOf(run)};
    }
    return answered ? Cause() : causeOfSilence(folder);
}

}  // namespace

Outcome runOnBoard(const CommandLine& command, const Board& board, const Settings& settings,
                   StopFlag stop) {
    const ScratchFolder folder;
    const std::string input = inputOf(settings.task, board);
    for (const char* name : kContestNames) {
        putScratchFile(contestFile(folder.path(), name, ".in"), input);
    }
    const Run run = runWithin({settings.timeLimit}, command, folder.path(), input, stop);

    Outcome outcome{.timeUsed = run.processorTime / settings.timeLimit};
    if (!run.passed) outcome.numbers = numbersWritten(run, folder.path());
    outcome.trouble = troubleOf(run, board, folder.path(), !outcome.numbers.empty());
    return outcome;
}

}  // namespace bitqueens::check
