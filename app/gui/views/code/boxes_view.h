#pragma once

#include "gui/common/canvas.h"
#include "gui/common/theme.h"
#include "gui/state/draft.h"
#include "gui/state/workspace.h"
#include "gui/views/code/code_edit.h"
#include "program/listing.h"

namespace bitqueens {

/// The text of one box, with its masks in colour and its error underlined. It is no QLineEdit,
/// which can colour its text only by posing as the input method.
class BoxEdit : public CodeEdit {
public:
    BoxEdit(Draft& draft, CodeBox box, QWidget* parent);

    void setLook(const Theme& theme, int pixels);

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void insertFromMimeData(const QMimeData* source) override;

private:
    class Colors;

    Draft& draft_;
    CodeBox box_;
    Colors* colors_;
};

/// The skeleton of the search with a box in each editable box of a draft. Unless all are editable,
/// it shows only their lines. It lights the line that is running, and marks the box to blame. Its
/// height follows from its width.
class BoxesView : public Canvas {
public:
    BoxesView(Draft& draft, const Workspace& workspace, Appearance& appearance);

    /// The keyboard goes to the first box that is empty, or else to the first.
    void startTyping();

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override { return qCeil(setAt(width).height); }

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
    std::optional<std::pair<int, std::optional<CodeBox>>> running() const;

    Draft& draft_;
    const Workspace& workspace_;
    Listing skeleton_;
    PerBox<BoxEdit*> edits_;
    Setting setting_;
};

}  // namespace bitqueens
