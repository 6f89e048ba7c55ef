#include "print_boards.h"

#include <random>
#include <sstream>

namespace bitqueens::cli {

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
