#include <bitqueens/board_file.h>

#include "board_file/decode.h"
#include "board_file/grid.h"
#include "board_file/lines.h"

namespace bitqueens {
namespace {

char symbolOf(Cell cell) {
    switch (cell) {
        case Cell::Blocked: return '.';
        case Cell::Pinned: return 'Q';
        case Cell::Open: break;
    }
    return '*';
}

}  // namespace

ReadResult readBoards(std::string_view bytes, const ReadOptions& options) {
    const auto text = board_file::decode(bytes);
    if (const auto* error = std::get_if<ReadError>(&text)) return *error;
    return board_file::readGrids(board_file::Lines(std::get<std::u32string>(text)),
                                 board_file::decodeSymbols(options.blockedCharacters));
}

std::string writeBoard(const Board& board) {
    std::string text = std::to_string(board.size()) + '\n';
    for (int row = 0; row < board.size(); ++row) {
        for (int column = 0; column < board.size(); ++column) {
            text += symbolOf(board.at({row, column}));
        }
        text += '\n';
    }
    return text;
}

}  // namespace bitqueens
