// The commands that make boards of a given size: density, puzzle and random.
#include "generate/generate.h"

#include <algorithm>
#include <random>
#include <utility>

#include "cli/command.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "generate/density.h"
#include "io/tables.h"

namespace bitqueens::cli {
namespace {

/// A new seed is named on standard error.
Seed seedOrANewOne(const Job& job) {
    if (job.request.seed) return *job.request.seed;
    const Seed seed = std::random_device()();
    job.console.say("note: --seed " + std::to_string(seed) + " gives this again");
    return seed;
}

DensityCurve measureWithProgress(const Input& input, const Job& job) {
    DensityPlan plan = job.request.density;
    plan.size = input.board.size();
    plan.seed = job.request.seed.value_or(plan.seed);
    ProgressLine progress(job.console);
    const auto show = [&](const DensityCurve& curve) {
        progress.showShare(input.name, static_cast<double>(curve.boards) / plan.boards);
    };
    return measureDensity(plan,
                          {job.request.counting.threads, &job.console.interrupt.requested, show});
}

}  // namespace

ExitStatus runDensity(const Job& job) {
    std::vector<DensityCurve> curves;
    for (const Input& input : job.inputs) {
        curves.push_back(measureWithProgress(input, job));
        if (job.console.interrupted()) return ExitStatus::Interrupted;
    }
    return writeOutput(job.request.output, job.console,
                       [&](std::ostream& out) { writeDensity(out, curves, job.request.format()); });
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

ExitStatus runRandom(const Job& job) {
    const Request& request = job.request;
    // The first board is the one that the window makes from the same seed.
    Seed seed = seedOrANewOne(job);
    std::mt19937_64 laterSeeds(seed);
    return writeOutput(request.output, job.console, [&](std::ostream& out) {
        Results results(out, request.format(), kBoardFileColumns,
                        std::ranges::all_of(job.inputs, isAscii, &Input::name));
        for (const Input& input : job.inputs) {
            for (int number = 1; number <= request.boardsOfEachSize; ++number) {
                results.startBoard(request.boardsOfEachSize == 1
                                       ? input.name
                                       : input.name + " #" + std::to_string(number));
                addBoardFile(results, randomlyBlocked(input.board.size(), request.percentBlocked,
                                                      std::exchange(seed, laterSeeds())));
                if (job.console.interrupted() || !out) return;
            }
        }
        results.finish();
    });
}

}  // namespace bitqueens::cli
