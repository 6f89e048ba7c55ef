#pragma once

#include <QPainter>
#include <QWidget>
#include <functional>

#include "gui/common/appearance.h"

namespace bitqueens {

/// A widget that hands its painting to a function, unless a subclass overrides `paint`.
class Canvas : public QWidget {
public:
    using Paint = std::function<void(QPainter&, const QRectF&, const Theme&)>;

    Canvas(Appearance& appearance, const QString& accessibleName, Paint function = {});

protected:
    virtual void paint(QPainter& painter) { paint_(painter, rect(), theme()); }
    Theme theme() const;
    const Appearance& appearance() const { return appearance_; }
    int scaled(double length) const { return appearance_.scaled(length); }
    /// Large text must not crowd out a picture, so a canvas may cap its own scale.
    virtual double largestUnit() const { return appearance_.theme().unit; }
    /// For a canvas that shows the focus in its own way.
    void setOutlinesFocus(bool outlines) { outlinesFocus_ = outlines; }
    void paintEvent(QPaintEvent* event) override;

private:
    Appearance& appearance_;
    Paint paint_;
    bool outlinesFocus_ = true;
};

}  // namespace bitqueens
