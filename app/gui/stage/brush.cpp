#include "brush.h"

#include <algorithm>

namespace bitqueens {
namespace {

std::vector<Square> squaresUnder(Tool tool, Square at, const Board& board) {
    if (tool == Tool::Block || tool == Tool::Pin) return {at};
    const int down = tool == Tool::Row ? 0 : 1;
    const int slant = tool == Tool::AntiDiagonal ? -1 : 1;
    const int across = tool == Tool::Column ? 0 : slant;
    std::vector<Square> line;
    for (int i = -board.size(); i < board.size(); ++i) {
        const Square square{at.row + i * down, at.column + i * across};
        if (board.contains(square)) line.push_back(square);
    }
    return line;
}

}  // namespace

Brush::Brush(Document& document, const View& view) : document_(document), view_(view) {
    // An undo or an opened file ends a drag, even if the button is still held.
    connect(&document, &Document::contentChanged, this, [this](Document::Change change) {
        if (change != Document::Change::Stroke) stroke_.reset();
    });
}

void Brush::setTool(Tool tool) {
    tool_ = tool;
    emit changed();
}

void Brush::press(Square square, bool otherTool) {
    stroke_.reset();
    if (!view_.editable() || (pinsOnly() && document_.board().at(square) == Cell::Blocked)) return;
    const Tool other = tool_ == Tool::Pin ? Tool::Block : Tool::Pin;
    const Tool chosen = otherTool ? other : tool_;
    const Tool tool = pinsOnly() ? Tool::Pin : chosen;
    const Cell mark = tool == Tool::Pin ? Cell::Pinned : Cell::Blocked;
    Board board = document_.board();
    const std::vector<Square> squares = squaresUnder(tool, square, board);
    const bool allSet =
        std::ranges::all_of(squares, [&](Square each) { return board.at(each) == mark; });
    const Stroke stroke{board.at(square), allSet ? Cell::Open : mark};
    for (const Square each : squares) board.set(each, stroke.to);
    document_.edit(board);
    anchor_ = square;
    // A trail of pins would only attack itself.
    stroke_ =
        squares.size() == 1 && stroke.to != Cell::Pinned ? std::optional(stroke) : std::nullopt;
}

void Brush::dragOver(const std::vector<Square>& squares) {
    if (!stroke_ || !view_.editable()) return;
    Board board = document_.board();
    for (const Square square : squares) {
        if (board.at(square) == stroke_->from) board.set(square, stroke_->to);
    }
    document_.edit(board, true);
}

void Brush::blockRectangleTo(Square corner) {
    if (!view_.editable() || pinsOnly()) return;
    Board board = document_.board();
    const Square from = board.contains(anchor_) ? anchor_ : corner;
    for (int row = std::min(from.row, corner.row); row <= std::max(from.row, corner.row); ++row) {
        for (int column = std::min(from.column, corner.column);
             column <= std::max(from.column, corner.column); ++column) {
            board.set({row, column}, Cell::Blocked);
        }
    }
    document_.edit(board);
}

}  // namespace bitqueens
