#pragma once

#include "gui/common/canvas.h"
#include "gui/state/workspace.h"

namespace bitqueens {

/// Where the rows of an operator go.
struct OperatorLayout {
    /// What is seen of the first line's bits.
    QRectF strip;
    /// The leftmost bit's cell starts here, which is left of the strip when zoomed in.
    double origin = 0;
    double cell = 0;
    int width = 0;
    BitOrder bit0 = BitOrder::Right;
    double labelLeft = 0;
    /// Room on the right for each line's value. With none, the values stand in a line below.
    double valuesWidth = 0;
    /// No hex, and no line of values below: a lesson has not taught them.
    bool forBeginners = false;
    /// Cells beside the high end, for bits beyond the width.
    int spareCells = 0;
    /// The values of the inputs are in text boxes, and are not painted.
    bool editsInputs = false;

    QRectF cellOf(int line, int bit) const;
};

/// For a program with no board, whose rows fill `area`. It keeps room for that many more.
OperatorLayout layOutRows(const QRectF& area, const Snapshot& snapshot, int moreLines,
                          const Theme& theme);
/// The bits' numbers above those rows, and the variables below them.
void paintAroundRows(QPainter& painter, const QRectF& area, const OperatorLayout& layout,
                     const Snapshot& snapshot, const Theme& theme);

/// A step's rows by themselves, filling `area`: a trick's, or those of a search away from its
/// board.
void paintStepRows(QPainter& painter, const QRectF& area, const Snapshot& snapshot, double t,
                   const Theme& theme);

/// Rows of bits, some of which may be switches: click them, or type 0s and 1s.
class OperatorView : public Canvas {
public:
    OperatorView(Workspace& workspace, Appearance& appearance, const QString& accessibleName);

    virtual OperatorLayout operatorLayout() const = 0;

protected:
    virtual OperatorRows shownRows() const = 0;
    /// The lines that are switches, from the top.
    virtual std::vector<int> switchLines() const = 0;
    /// Unless it is overridden, this sets a bit of the answer to the open question.
    virtual void setBit(int line, int bit, bool on);
    virtual void paintMore(QPainter& /*painter*/) {}

    /// To call when any of the above has changed. An open question draws the keyboard here.
    void refresh(bool asking);
    Workspace& workspace() const { return workspace_; }

    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void paint(QPainter& painter) override;
    int cursorBit() const;

    Workspace& workspace_;
    bool asking_ = false;
    /// An index into `switchLines()`, and a column from the left.
    int cursorLine_ = 0;
    int cursorColumn_ = 0;
};

}  // namespace bitqueens
