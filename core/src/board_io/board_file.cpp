#include "board_io/board_file.h"

#include "board_io/forms.h"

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

std::string quotedForShell(const std::string& text) {
    std::string quoted = "'";
    for (const char character : text)
        quoted += character == '\'' ? "'\\''" : std::string(1, character);
    return quoted + '\'';
}

}  // namespace

ReadResult readBoards(std::string_view bytes, const ReadOptions& options) {
    using namespace board_file;
    const auto decoded = decode(bytes);
    if (const auto* error = std::get_if<ReadError>(&decoded)) return *error;
    const auto& text = std::get<std::u32string>(decoded);
    if (auto quoted = readQuotedRows(text, options)) return *std::move(quoted);
    if (auto parameters = readCsplib(text)) return *std::move(parameters);
    return readSequence(Lines(text), options);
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

std::string optionsFor(const ReadOptions& reading) {
    std::string text;
    if (reading.readAs)
        text += std::string(" --read-as ") + kReadAsNames.at(static_cast<int>(*reading.readAs));
    if (reading.queenCharacters)
        text += " --queen-char " + quotedForShell(*reading.queenCharacters);
    if (reading.blockedCharacters)
        text += " --blocked-char " + quotedForShell(*reading.blockedCharacters);
    return text.erase(0, 1);
}

}  // namespace bitqueens
