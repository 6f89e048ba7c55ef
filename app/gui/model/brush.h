#pragma once

#include <vector>

#include "document.h"

namespace bitqueens {

/// What a click changes. All but Pin block.
enum class Tool { Block, Pin, Row, Column, Diagonal, AntiDiagonal };

/// Turns clicks and drags into edits.
class Brush : public QObject {
    Q_OBJECT

public:
    explicit Brush(Document& document) : document_(document) {}

    Tool tool() const { return tool_; }
    void setTool(Tool tool);
    /// In a puzzle every click is about a pin, and the blocks stay as they are.
    void setPinsOnly(bool pinsOnly) { pinsOnly_ = pinsOnly; }

    /// Sets the tool's squares, or clears them if they are all set. `otherTool` swaps pinning and
    /// blocking.
    void press(Square square, bool otherTool = false);
    /// Goes on as the last press began, in the same step of undo.
    void dragOver(const std::vector<Square>& squares);
    /// From the square last pressed.
    void blockRectangleTo(Square corner);

signals:
    void toolChanged();

private:
    struct Stroke {
        Cell from;
        Cell to;
    };

    Document& document_;
    Tool tool_ = Tool::Block;
    bool pinsOnly_ = false;
    Square anchor_;
    std::optional<Stroke> stroke_;
};

}  // namespace bitqueens
