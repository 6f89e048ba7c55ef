#include "gui/views/code/variables_painter.h"

#include <algorithm>
#include <cmath>

#include "gui/common/shapes.h"
#include "gui/common/text.h"

namespace bitqueens {

double variablesHeight(int lines, const Theme& theme) {
    return lines * 22 * theme.unit;
}

void paintVariables(QPainter& painter, const QRectF& area,
                    const std::vector<VariableValue>& variables, const Theme& theme) {
    // Each takes whole thirds of a line, so that a value that grows seldom moves the others.
    constexpr int kPlaces = 3;
    const double pitch = area.width() / kPlaces;
    const double height = variablesHeight(1, theme);
    const QFont font = Theme::mono(14 * theme.unit);
    const QFontMetricsF metrics(font);
    std::vector<int> taken(static_cast<std::size_t>(std::max(area.height() + 1, 0.0) / height));
    for (const VariableValue& variable : variables) {
        const QString name = toQString(variable.name) + " = ";
        const QString value = toQString(variable.text) + "  ";
        const QString bits = toQString(variable.bits);
        const double wanted = metrics.horizontalAdvance(name + value + bits) + 12 * theme.unit;
        const int places = std::min(static_cast<int>(std::ceil(wanted / pitch)), kPlaces);
        const auto line =
            std::ranges::find_if(taken, [&](int used) { return used + places <= kPlaces; });
        if (line == taken.end()) continue;
        QRectF room(area.left() + *line * pitch + 6 * theme.unit,
                    area.top() + static_cast<double>(line - taken.begin()) * height,
                    places * pitch - 6 * theme.unit, height);
        *line += places;
        for (const auto& [text, color] :
             {std::pair(name, theme.muted), {value, theme.ink}, {bits, theme.row}}) {
            drawText(painter, room, metrics.elidedText(text, Qt::ElideRight, room.width()), font,
                     color, Qt::AlignLeft);
            room.setLeft(std::min(room.left() + metrics.horizontalAdvance(text), room.right()));
        }
    }
}

}  // namespace bitqueens
