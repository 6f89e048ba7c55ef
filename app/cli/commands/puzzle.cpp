#include <bitqueens/making.h>

#include <random>

#include "command.h"

namespace bitqueens::cli {
namespace {

constexpr const char* kExamples =
    R"(  bitqueens-cli puzzle 8                         a new one each time
  bitqueens-cli puzzle 12 --seed 7 -o puzzle.in  the same on every machine
  bitqueens-cli puzzle 8 --seed 7 | bitqueens-cli solve -
)";

Problems problemsOf(const Job& job) {
    Problems problems;
    for (const Input& input : job.inputs) {
        const int size = input.board.size();
        if (input.board != Board(size)) {
            problems.push_back(input.name + ": puzzle takes only a size, with no blocks or pins");
        } else if (!hasPuzzles(size)) {
            problems.push_back(input.name + ": no board of size " + std::to_string(size) +
                               " has a solution; choose 1, or a size from 4 to 64");
        }
    }
    return problems;
}

ExitStatus run(const Job& job) {
    if (const Problems problems = problemsOf(job); !problems.empty()) {
        return job.console.refuse(problems);
    }
    const Seed seed = job.request.seed ? *job.request.seed : std::random_device()();
    std::vector<Input> puzzles = job.inputs;
    for (Input& input : puzzles) {
        const auto puzzle = makePuzzle(input.board.size(), seed, &job.console.interrupt.requested);
        if (!puzzle) return ExitStatus::Interrupted;
        input.board = *puzzle;
    }
    if (!job.request.seed && job.console.errIsTerminal) {
        job.console.say("note: --seed " + std::to_string(seed) + " gives this again");
    }
    return showCommand().run({job.request, puzzles, job.console});
}

}  // namespace

Command puzzleCommand() {
    return {"puzzle",
            "Make a board of the given size with exactly one solution",
            kExamples,
            {seedOption()},
            run};
}

}  // namespace bitqueens::cli
