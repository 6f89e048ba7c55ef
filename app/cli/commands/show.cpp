#include <sstream>

#include "command.h"
#include "results.h"

namespace bitqueens::cli {
namespace {

constexpr const char* kExamples =
    R"(  bitqueens-cli show queens.in                   see how a file is understood
  bitqueens-cli show maze.txt --blocked-char '#'
  bitqueens-cli show 8 --block 1,1 --pin 5,2 -o mine.in
)";

void addBoard(const Input& input, Results& results) {
    std::istringstream file(writeBoard(input.board));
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

ExitStatus run(const Job& job) {
    return writeResults(job, {"row", "squares"}, addBoard);
}

}  // namespace

Command showCommand() {
    return {"show", "Print the board as it was understood, as a board file", kExamples, {}, run};
}

}  // namespace bitqueens::cli
