#pragma once

#include <QPainter>

#include "gui/common/canvas.h"
#include "gui/common/theme.h"
#include "program/operator_rows.h"

namespace bitqueens {

/// Where the lines of a written sum go.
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

    QRectF cellOf(int line, int bit) const;
};

/// `t` from 0 to 1 unfolds a negation: the bits flip, and then the carry ripples.
void paintOperators(QPainter& painter, const OperatorLayout& layout, const OperatorRows& sum,
                    double t, const Theme& theme);

/// What each bit is worth, above the first line.
void paintPlaceValues(QPainter& painter, const OperatorLayout& layout, const Theme& theme);

/// A written sum, some lines of which may be switches: click them, or type 0s and 1s.
class OperatorView : public Canvas {
public:
    OperatorView(Appearance& appearance, const QString& accessibleName);

    virtual OperatorLayout operatorLayout() const = 0;

protected:
    virtual OperatorRows sum() const = 0;
    virtual double phase() const = 0;
    /// The lines that are switches, from the top.
    virtual std::vector<int> switchLines() const = 0;
    virtual void setBit(int line, int bit, bool on) = 0;
    virtual void paintMore(QPainter& /*painter*/) {}

    /// To call when any of the above has changed. An open question draws the keyboard here.
    void refresh(bool asking);
    /// After a wrong try, typing starts from the left again.
    void rewind() { cursorColumn_ = 0; }

    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void paint(QPainter& painter);
    int cursorBit() const;

    bool asking_ = false;
    /// An index into `switchLines()`, and a column from the left.
    int cursorLine_ = 0;
    int cursorColumn_ = 0;
};

}  // namespace bitqueens
