#pragma once

#include "canvas.h"
#include "sum_painter.h"

namespace bitqueens {

/// A written sum, some lines of which may be switches: click them, or type 0s and 1s.
class SumView : public Canvas {
public:
    SumView(Appearance& appearance, const QString& accessibleName);

    virtual SumLayout sumLayout() const = 0;

protected:
    virtual WrittenSum sum() const = 0;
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
