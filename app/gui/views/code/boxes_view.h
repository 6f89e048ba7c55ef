#pragma once

#include "gui/common/canvas.h"
#include "gui/state/workspace.h"
#include "program/listing.h"

namespace bitqueens {

class BoxEdit;

/// The skeleton of the search with a box in each editable box of a draft. Unless all are editable,
/// it shows only their lines. It lights the line that is running, and marks the box to blame. Its
/// height follows from its width.
class BoxesView : public Canvas {
public:
    BoxesView(Draft& draft, const Workspace& workspace, Appearance& appearance);

    /// The keyboard goes to the first box that is empty, or else to the first.
    void startTyping();

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override { return qCeil(layoutFor(width).height); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    /// A run of the skeleton's text, or a box.
    struct Piece {
        int line = 0;
        QString text;
        std::optional<CodeBox> box;
        QRectF place;
    };

    struct Layout {
        int pixels = 1;
        double height = 0;
        std::vector<Piece> pieces;
    };

    std::vector<Piece> pieces() const;
    bool isBox(const Piece& piece) const;
    QFont fontFor(double room, const std::vector<Piece>& pieces) const;
    Layout layoutFor(int width) const;
    void arrange();
    void paint(QPainter& painter) override;
    void paintBox(QPainter& painter, const Piece& piece, bool running) const;
    /// The line that has just run, and its box if it has one. Nothing unless this program is under
    /// way.
    std::optional<std::pair<int, std::optional<CodeBox>>> running() const;

    Draft& draft_;
    const Workspace& workspace_;
    Listing skeleton_;
    PerBox<BoxEdit*> edits_;
    Layout layout_;
};

}  // namespace bitqueens
