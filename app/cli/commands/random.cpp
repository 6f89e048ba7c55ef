#include <algorithm>
#include <random>
#include <utility>

#include "cli/command.h"
#include "cli/output.h"
#include "cli/shared_options.h"
#include "generate/generate.h"
#include "io/board_loader.h"

namespace bitqueens::cli {
namespace {

constexpr const char* kRandomExamples =
    R"(  bitqueens-cli random 8 --percent 20            # a new one each time
  bitqueens-cli random 6..9 --percent 15 --boards 5 --seed 7 -o boards.in
  bitqueens-cli random 10 --percent 40 --seed 7 | bitqueens-cli count -
)";

Option percentOption() {
    const auto store = [](std::string_view value, Request& request) {
        if (value.ends_with('%')) value.remove_suffix(1);
        request.percentBlocked = parseInteger(value).value_or(-1);
        return request.percentBlocked >= 0 && request.percentBlocked <= 100;
    };
    return {.name = "--percent",
            .valueName = "P",
            .help = "The share of the squares to block",
            .store = store,
            .expected = "a whole number from 0 to 100",
            .required = true};
}

Option boardsOfEachSizeOption() {
    const auto store = [](std::string_view value, Request& request) {
        request.boardsOfEachSize = parseInteger(value).value_or(0);
        return request.boardsOfEachSize >= 1 && request.boardsOfEachSize <= kMostBoards;
    };
    return {"--boards", "K", "Boards of each size (default 1)", store,
            "a number from 1 to " + std::to_string(kMostBoards)};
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

}  // namespace

Command randomCommand() {
    return {"random",        "Make boards of the given size with squares blocked at random",
            kRandomExamples, {percentOption(), boardsOfEachSizeOption(), seedOption()},
            runRandom,       Operands::Sizes};
}

}  // namespace bitqueens::cli
