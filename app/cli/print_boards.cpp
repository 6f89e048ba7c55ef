#include "print_boards.h"

#include <sstream>

#include "results.h"

namespace bitqueens::cli {
namespace {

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

}  // namespace

ExitStatus printBoards(const Job& job) {
    return writeResults(job, {"row", "squares"}, addBoard);
}

}  // namespace bitqueens::cli
