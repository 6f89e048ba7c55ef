#include "cli/command.h"
#include "cli/output.h"
#include "cli/shared_options.h"
#include "generate/generate.h"

namespace bitqueens::cli {
namespace {

constexpr const char* kPuzzleExamples =
    R"(  bitqueens-cli puzzle 8                         # a new one each time
  bitqueens-cli puzzle 12 --seed 7 -o puzzle.in  # the same on every machine
  bitqueens-cli puzzle 8 --seed 7 | bitqueens-cli solve -
)";

std::optional<std::string> problemWithPuzzleSize(int size) {
    if (hasPuzzles(size)) return std::nullopt;
    return "no board of size " + std::to_string(size) +
           " has a solution; choose 1, or a size from 4 to 64";
}

ExitStatus runPuzzle(const Job& job) {
    const Seed seed = seedOrANewOne(job);
    std::vector<Input> puzzles = job.inputs;
    for (Input& input : puzzles) {
        const auto puzzle = makePuzzle(input.board.size(), seed, &job.console.interrupt.requested);
        if (!puzzle) return ExitStatus::Interrupted;
        input.board = *puzzle;
    }
    return printBoards({job.request, puzzles, job.console});
}

}  // namespace

Command puzzleCommand() {
    return {"puzzle",
            "Make a board of the given size with exactly one solution",
            kPuzzleExamples,
            {seedOption()},
            runPuzzle,
            Operands::Sizes,
            problemWithPuzzleSize};
}

}  // namespace bitqueens::cli
