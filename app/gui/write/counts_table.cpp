#include "counts_table.h"

#include "follow.h"
#include "numbers.h"
#include "shapes.h"
#include "tr.h"
#include "variable_names.h"

namespace bitqueens {

CountsTable::CountsTable(const Draft& draft, Appearance& appearance)
    : Canvas(appearance, Tr::tr("Counts of the open boards"),
             [this](QPainter& painter, auto&&...) { paint(painter); }),
      draft_(draft) {
    setObjectName("counts");
    appearance.bind(this, [this] { setFixedHeight(qRound(72 * theme().unit)); });
    followAll(
        this,
        [this] {
            QStringList spoken;
            for (const QStringList& row : rows()) spoken << row.join(' ');
            setAccessibleDescription(spoken.join('\n'));
            update();
        },
        draft);
}

std::array<QStringList, 3> CountsTable::rows() const {
    std::array<QStringList, 3> cells = {
        {{variableName(Variable::N)}, {Tr::tr("yours")}, {Tr::tr("right")}}};
    for (int n = 1; n <= kLargestWholeTrial; ++n) {
        cells[0] << QString::number(n);
        if (n > std::ssize(draft_.counts())) {
            cells[1] << "·";
        } else {
            const std::optional<Count> own = draft_.counts()[n - 1];
            cells[1] << (own ? countText(*own) : Tr::tr("stops"));
        }
        cells[2] << countText(countSolutions(Board(n), {}).value());
    }
    return cells;
}

void CountsTable::paint(QPainter& painter) const {
    const Theme look = theme();
    const std::array<QStringList, 3> cells = rows();
    const double heading = 66 * look.unit;
    const QSizeF size((width() - heading) / kLargestWholeTrial, height() / 3.0);
    for (int row = 0; row < std::ssize(cells); ++row) {
        drawText(painter, {12 * look.unit, row * size.height(), 0, size.height()}, cells[row][0],
                 Theme::sans(14 * look.unit), look.muted, Qt::AlignLeft);
        // Counts that belong to the program before the half-typed one are faded.
        painter.setOpacity(row == 1 && draft_.holeInError() ? 0.45 : 1);
        for (int n = 1; n <= kLargestWholeTrial; ++n) {
            const QString& text = cells[row][n];
            const bool wrong = row == 1 && n <= std::ssize(draft_.counts()) && text != cells[2][n];
            const QFont font = Theme::sans((row == 0 ? 14 : 17) * look.unit, wrong);
            drawText(painter,
                     {QPointF(heading + (n - 1) * size.width(), row * size.height()), size}, text,
                     fittedFont(font, text, size.width() - 6),
                     wrong      ? look.deadEnd
                     : row == 0 ? look.muted
                                : look.ink);
        }
        painter.setOpacity(1);
    }
}

}  // namespace bitqueens
