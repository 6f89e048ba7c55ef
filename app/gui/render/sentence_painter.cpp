#include "sentence_painter.h"

#include "shapes.h"

namespace bitqueens {

void paintSentence(QPainter& painter, const QRectF& area, const Sentence& sentence,
                   const Theme& theme) {
    constexpr int kSmallestType = 8;
    drawBox(painter, area, 8 * theme.unit, theme.litLine);
    const QRectF room =
        area.adjusted(14 * theme.unit, 3 * theme.unit, -10 * theme.unit, -3 * theme.unit);
    const auto heightOf = [&](const QString& text, const QFont& font) {
        return QFontMetricsF(font).boundingRect(room, Qt::TextWordWrap, text).height() +
               2 * theme.unit;
    };
    for (int pixels = qRound(17 * theme.unit);; --pixels) {
        const QFont bold = Theme::sans(pixels, true);
        const QFont regular = Theme::sans(pixels);
        const double above = heightOf(sentence.headline, bold);
        const double spare = room.height() - above - heightOf(sentence.detail, regular);
        if (spare < 0 && pixels > kSmallestType) continue;

        const QRectF text = room.adjusted(0, spare / 2 + theme.unit, 0, 0);
        painter.setPen(theme.ink);
        painter.setFont(bold);
        painter.drawText(text, Qt::TextWordWrap, sentence.headline);
        painter.setFont(regular);
        painter.drawText(text.adjusted(0, above, 0, 0), Qt::TextWordWrap, sentence.detail);
        return;
    }
}

}  // namespace bitqueens
