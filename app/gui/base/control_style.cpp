#include "control_style.h"

#include <QStyleOption>

#include "shapes.h"

namespace bitqueens {

int ControlStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                            QStyleHintReturn* data) const {
    if (hint == SH_DialogButtonBox_ButtonsHaveIcons) return 0;
    return QProxyStyle::styleHint(hint, option, widget, data);
}

void ControlStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option,
                                 QPainter* painter, const QWidget* widget) const {
    const bool round = element == PE_IndicatorRadioButton;
    if (!round && element != PE_IndicatorCheckBox)
        return QProxyStyle::drawPrimitive(element, option, painter, widget);

    const bool on = option->state.testFlag(State_On);
    const QPalette& palette = option->palette;
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->translate(option->rect.topLeft());
    painter->scale(option->rect.width() / 16.0, option->rect.height() / 16.0);
    drawBox(*painter, {0.5, 0.5, 15, 15}, round ? 7.5 : 3,
            on ? palette.highlight() : palette.base(),
            QPen(on ? palette.highlight() : palette.placeholderText(), 1));
    if (on && round) {
        drawBox(*painter, {5, 5, 6, 6}, 3, palette.base());
    } else if (on) {
        painter->setPen(QPen(palette.base(), 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter->drawPolyline(QPolygonF({{4, 8.5}, {7, 11.5}, {12, 5}}));
    }
    painter->restore();
}

}  // namespace bitqueens
