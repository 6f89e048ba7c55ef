#pragma once

#include <vector>

#include "view.h"

namespace bitqueens {

/// What a click changes. All but Pin block.
enum class Tool { Block, Pin, Row, Column, Diagonal, AntiDiagonal };

/// Turns clicks and drags into edits, while the board may be edited.
class Brush : public QObject {
    Q_OBJECT

public:
    Brush(Document& document, const View& view);

    Tool tool() const { return tool_; }
    void setTool(Tool tool);

    /// Sets the tool's squares, or clears them if they are all set. `otherTool` swaps pinning and
    /// blocking.
    void press(Square square, bool otherTool = false);
    /// Goes on as the last press began, in the same step of undo.
    void dragOver(const std::vector<Square>& squares);
    /// From the square last pressed.
    void blockRectangleTo(Square corner);

signals:
    void changed();

private:
    struct Stroke {
        Cell from;
        Cell to;
    };

    /// While a puzzle is played every click is about a pin, and the blocks stay as they are.
    bool pinsOnly() const { return document_.hidesAnswer() && !view_.manner().showsSearch; }

    Document& document_;
    const View& view_;
    Tool tool_ = Tool::Block;
    Square anchor_;
    std::optional<Stroke> stroke_;
};

}  // namespace bitqueens
