#include "cli/command.h"
#include "cli/output.h"

namespace bitqueens::cli {
namespace {

constexpr const char* kShowExamples =
    R"(  bitqueens-cli show queens.in                   # see how a file is understood
  bitqueens-cli show maze.txt --blocked-char '#'
  bitqueens-cli show 8 --block 1,1 --pin 5,2 -o mine.in
)";

}  // namespace

Command showCommand() {
    return {"show",
            "Print the board as it was understood, as a board file",
            kShowExamples,
            {},
            printBoards};
}

}  // namespace bitqueens::cli
