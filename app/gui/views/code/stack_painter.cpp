#include "gui/views/code/stack_painter.h"

#include <algorithm>
#include <array>

#include "gui/common/shapes.h"
#include "gui/common/text.h"
#include "program/step_sentences.h"

namespace bitqueens {
namespace {

constexpr int kSmallestDigits = 11;

/// For masks too wide for digits: a tick for each 1, where its column is.
void drawTicks(QPainter& painter, const QRectF& rect, Mask mask, const BoardState& state,
               const QColor& color, const Theme& theme) {
    painter.fillRect(rect, faded(theme.faint, 0.18));
    const double pitch = rect.width() / state.size();
    for (Mask rest = mask & lowBits(state.size()); rest != 0; rest &= rest - 1) {
        const double x = rect.left() + pitch * state.columnOfBit(bitIndex(rest));
        painter.fillRect(QRectF(x, rect.top(), pitch > 3 ? pitch - 1 : pitch, rect.height()),
                         color);
    }
}

}  // namespace

void paintStack(QPainter& painter, const QRectF& area, const Snapshot& snapshot,
                const Theme& theme) {
    const auto& [variables, calls] = snapshot.stack;
    const int columns = static_cast<int>(variables.size());
    const double unit = theme.unit;
    const double height = 20 * unit;
    const double labelWidth = 82 * unit;
    const double pitch = (area.width() - labelWidth) / std::max(columns, 1);
    const auto cell = [&](int line, int variable) {
        return QRectF(area.left() + labelWidth + variable * pitch, area.top() + line * height,
                      pitch - 8 * unit, height);
    };
    const auto label = [&](int line) {
        return QRectF(area.left() + 6 * unit, area.top() + line * height, labelWidth, height);
    };
    const QString heading = Tr::tr("CALL STACK");
    drawText(painter, label(0), heading,
             fittedFont(Theme::sans(11 * unit, true), heading, labelWidth - 10 * unit), theme.muted,
             Qt::AlignLeft);
    for (int i = 0; i < columns; ++i) {
        drawFitted(painter, cell(0, i), toQString(variables[i].first), Theme::mono(13 * unit, true),
                   theme.colorOf(variables[i].second), Qt::AlignLeft);
    }
    if (calls.empty() || !snapshot.board) {
        drawText(painter, label(1), Tr::tr("No call is running."), Theme::sans(13 * unit),
                 theme.faint, Qt::AlignLeft);
        return;
    }

    const BoardState& state = *snapshot.board;
    const QFont digits =
        fittedFont(Theme::mono(14 * unit), QString(state.size(), '0'), cell(0, 0).width());
    const int room = std::max(1, static_cast<int>(area.height() / height) - 1);
    const int first = std::max(0, static_cast<int>(calls.size()) - room);
    for (int k = first, line = 1; k < std::ssize(calls); ++k, ++line) {
        if (k + 1 == std::ssize(calls))
            drawBox(painter, {area.left(), label(line).top(), area.width(), height}, 5 * unit,
                    theme.selectedRow);
        const QString name = toQString(calls[k].label) + (k == first && k > 0 ? " ⋮" : "");
        drawText(painter, label(line), name,
                 fittedFont(Theme::mono(14 * unit), name, labelWidth - 10 * unit), theme.ink,
                 Qt::AlignLeft);
        for (int i = 0; i < columns; ++i) {
            const std::optional<Mask> value = calls[k].values.at(i);
            if (!value) continue;
            const QColor color = theme.colorOf(variables[i].second);
            if (digits.pixelSize() < kSmallestDigits) {
                drawTicks(painter, cell(line, i).adjusted(0, 4 * unit, 0, -4 * unit), *value, state,
                          color, theme);
            } else {
                drawText(painter, cell(line, i),
                         toQString(binaryDigits(*value, state.size(), state.bit0)), digits, color,
                         Qt::AlignLeft);
            }
        }
    }
}

}  // namespace bitqueens
