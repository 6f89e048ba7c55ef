#include "stack_painter.h"

#include <algorithm>
#include <array>

#include "listing.h"
#include "numbers.h"
#include "shapes.h"
#include "tr.h"

namespace bitqueens {
namespace {

constexpr int kVariables = 5;
constexpr int kSmallestDigits = 11;

/// For masks too wide for digits: a tick for each 1, where its column is.
void drawTicks(QPainter& painter, const QRectF& rect, Mask mask, const Search& search,
               const QColor& color, const Theme& theme) {
    painter.fillRect(rect, faded(theme.faint, 0.18));
    const double pitch = rect.width() / search.size();
    for (Mask rest = mask & search.all(); rest != 0; rest &= rest - 1) {
        const double x = rect.left() + pitch * search.columnOfBit(bitIndex(rest));
        painter.fillRect(QRectF(x, rect.top(), pitch > 3 ? pitch - 1 : pitch, rect.height()),
                         color);
    }
}

}  // namespace

void paintStack(QPainter& painter, const QRectF& area, const Search& search, const Theme& theme) {
    const double unit = theme.unit;
    const double height = 20 * unit;
    const double labelWidth = 82 * unit;
    const double pitch = (area.width() - labelWidth) / kVariables;
    const auto cell = [&](int line, int variable) {
        return QRectF(area.left() + labelWidth + variable * pitch, area.top() + line * height,
                      pitch - 8 * unit, height);
    };
    const auto label = [&](int line) {
        return QRectF(area.left() + 6 * unit, area.top() + line * height, labelWidth, height);
    };
    const std::array<QColor, kVariables> colors = {theme.row, theme.ld, theme.rd, theme.pos,
                                                   theme.ink};
    const std::array<const char*, kVariables> names = {"row", "ld", "rd", "pos", "p"};
    const QString heading = Tr::tr("CALL STACK");
    drawText(painter, label(0), heading,
             fittedFont(Theme::sans(11 * unit, true), heading, labelWidth - 10 * unit), theme.muted,
             Qt::AlignLeft);
    for (int i = 0; i < kVariables; ++i) {
        const QString name = shownCode(names[i]);
        drawText(painter, cell(0, i), name,
                 fittedFont(Theme::mono(13 * unit, true), name, cell(0, i).width()), colors[i],
                 Qt::AlignLeft);
    }
    if (search.instruction() == Instruction::Start || search.instruction() == Instruction::Finish) {
        drawText(painter, label(1), Tr::tr("No call is running."), Theme::sans(13 * unit),
                 theme.faint, Qt::AlignLeft);
        return;
    }

    const QFont digits =
        fittedFont(Theme::mono(14 * unit), QString(search.size(), '0'), cell(0, 0).width());
    const int room = std::max(1, static_cast<int>(area.height() / height) - 1);
    const int first = std::max(0, search.depth() + 1 - room);
    for (int k = first, line = 1; k <= search.depth(); ++k, ++line) {
        if (k == search.depth()) {
            drawBox(painter, {area.left(), label(line).top(), area.width(), height}, 5 * unit,
                    theme.selectedRow);
        }
        QString name =
            hasBlocks(search) ? withNames("{k} = %1").arg(k) : Tr::tr("level %1").arg(k + 1);
        if (k == first && k > 0) name += " ⋮";
        drawText(painter, label(line), name,
                 fittedFont(Theme::mono(14 * unit), name, labelWidth - 10 * unit), theme.ink,
                 Qt::AlignLeft);
        const auto [masks, pos, p] = search.frame(k);
        const std::array<std::optional<Mask>, kVariables> values = {masks.row, masks.ld, masks.rd,
                                                                    pos, p};
        for (int i = 0; i < kVariables; ++i) {
            if (!values[i]) continue;
            if (digits.pixelSize() < kSmallestDigits) {
                drawTicks(painter, cell(line, i).adjusted(0, 4 * unit, 0, -4 * unit), *values[i],
                          search, colors[i], theme);
            } else {
                drawText(painter, cell(line, i),
                         binaryText(*values[i], search.size(), search.rules().bit0), digits,
                         colors[i], Qt::AlignLeft);
            }
        }
    }
}

}  // namespace bitqueens
