#pragma once

#include <QProxyStyle>

namespace bitqueens {

/// Fusion, with what a style sheet cannot give: ticks that scale, and no icons on dialog buttons.
class ControlStyle : public QProxyStyle {
public:
    ControlStyle() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override;
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
};

}  // namespace bitqueens
