#pragma once

#include <QPainter>
#include <QWidget>
#include <functional>

#include "appearance.h"

namespace bitqueens {

/// A widget that hands all of its painting to a function.
class Canvas : public QWidget {
public:
    using Paint = std::function<void(QPainter&, const QRectF&, const Theme&)>;

    Canvas(Appearance& appearance, const QString& accessibleName, Paint paint);

protected:
    const Theme& theme() const { return appearance_.theme(); }
    void paintEvent(QPaintEvent* event) override;

private:
    Appearance& appearance_;
    Paint paint_;
};

}  // namespace bitqueens
