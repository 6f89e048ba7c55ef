#pragma once

#include "canvas.h"
#include "draft.h"
#include "hole_edit.h"
#include "listing.h"
#include "stage.h"

namespace bitqueens {

/// The skeleton of the search with a box in each editable hole of a draft. Unless all are editable,
/// it shows only their lines. It lights the line that is running, and marks the hole to blame. Its
/// height follows from its width.
class HolesView : public Canvas {
public:
    HolesView(Draft& draft, const Stage& stage, Appearance& appearance);

    /// The keyboard goes to the first box that is empty, or else to the first.
    void startTyping();

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override { return qCeil(setAt(width).height); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    /// A run of the skeleton's text, or a hole.
    struct Piece {
        int line = 0;
        QString text;
        std::optional<Hole> hole;
        QRectF place;
    };

    struct Setting {
        int pixels = 1;
        double height = 0;
        std::vector<Piece> pieces;
    };

    std::vector<Piece> pieces() const;
    bool isBox(const Piece& piece) const;
    QFont fontFor(double room, const std::vector<Piece>& pieces) const;
    Setting setAt(int width) const;
    void arrange();
    void paint(QPainter& painter) const;
    void paintBox(QPainter& painter, const Piece& piece, bool running) const;
    /// The line that has just run, and its box if it has one. Nothing unless this program is under
    /// way.
    std::optional<std::pair<int, std::optional<Hole>>> running() const;

    Draft& draft_;
    const Stage& stage_;
    Listing skeleton_;
    PerHole<HoleEdit*> edits_;
    Setting setting_;
};

}  // namespace bitqueens
