#pragma once

#include "canvas.h"
#include "gallery.h"

class QScrollBar;

namespace bitqueens {

/// Thumbnails of the solutions. It scrolls by its own 64-bit row, as there may be billions.
class GalleryView : public Canvas {
public:
    GalleryView(Gallery& gallery, Appearance& appearance);

    /// Selects that entry, from 0, and scrolls to it.
    void goTo(Count index);
    QRectF tileOf(Count index) const;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int columns() const;
    QSizeF tileSize() const;
    Count wholeRows() const;
    Count lastTopRow() const;
    /// One past the last entry that is at least partly seen.
    Count endOfView() const;
    void scrollTo(Count row);
    void paint(QPainter& painter);

    Gallery& gallery_;
    QScrollBar* scrollBar_;
    Count topRow_ = 0;
    int wheel_ = 0;
};

}  // namespace bitqueens
