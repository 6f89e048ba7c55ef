#include "cli/inputs.h"

#include <fmt/core.h>

namespace bitqueens::cli {
namespace {

/// One message for each edit, however many boards it does not fit.
void applyEdit(const Edit& edit, std::span<Input> inputs, Problems& problems) {
    const bool pins = edit.cell == Cell::Pinned;
    for (Input& input : inputs) {
        const auto refuse = [&](const std::string& why) {
            problems.push_back(fmt::format("{} {}: on board {}, {}", pins ? "--pin" : "--block",
                                           describeSquare(edit.square), input.name, why));
        };
        Board& board = input.board;
        if (!board.contains(edit.square))
            return refuse(fmt::format("rows and columns run from 1 to {}", board.size()));
        if (board.at(edit.square) != Cell::Open && board.at(edit.square) != edit.cell)
            return refuse(fmt::format("that square is already {}, and it cannot be both",
                                      pins ? "blocked" : "pinned"));
        board.set(edit.square, edit.cell);
    }
}

}  // namespace

std::vector<Input> readInputs(const Request& request, const Console& console, Problems& problems) {
    LoadedBoards loaded = loadBoards(request.boards, request.reading, console.in, request.output);
    for (const std::string& file : loaded.skipped)
        console.note(file, "skipped, as it is a table of results");
    problems.insert(problems.end(), loaded.problems.begin(), loaded.problems.end());
    for (const Edit& edit : request.edits) applyEdit(edit, loaded.boards, problems);
    return std::move(loaded.boards);
}

}  // namespace bitqueens::cli
