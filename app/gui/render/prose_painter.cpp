#include "prose_painter.h"

#include <QRegularExpression>

#include "shapes.h"

namespace bitqueens {
namespace {

constexpr double kLargestType = 17;
constexpr int kSmallestType = 8;

/// Keeps a line from breaking in the middle of an expression.
QString unbroken(const Paragraph& paragraph) {
    static const QRegularExpression kOperator(" (<<|>>|[-=!]?=|[&|+]) ");
    return QString(paragraph.text).replace(kOperator, "\u00A0\\1\u00A0");
}

double gapAbove(const Paragraph& paragraph, int pixels) {
    return pixels * (paragraph.spaced ? 0.6 : 0.12);
}

double heightOf(const Paragraph& paragraph, double width, int pixels) {
    const QFontMetricsF metrics(Theme::sans(pixels, paragraph.bold));
    return metrics.boundingRect({0, 0, width, 0}, Qt::TextWordWrap, unbroken(paragraph)).height();
}

double heightOf(const Prose& prose, double width, int pixels) {
    double height = 0;
    for (const Paragraph& paragraph : prose) {
        if (!paragraph.text.isEmpty())
            height += gapAbove(paragraph, pixels) + heightOf(paragraph, width, pixels);
    }
    return height;
}

}  // namespace

QString spokenText(const Prose& prose) {
    QStringList lines;
    for (const Paragraph& paragraph : prose) lines << paragraph.text;
    return lines.join('\n');
}

double proseHeight(const Prose& prose, double width, const Theme& theme) {
    return heightOf(prose, width, qRound(kLargestType * theme.unit));
}

void paintProse(QPainter& painter, const QRectF& area, const Prose& prose, const Theme& theme) {
    int pixels = qRound(kLargestType * theme.unit);
    double height = heightOf(prose, area.width(), pixels);
    while (height > area.height() && pixels > kSmallestType)
        height = heightOf(prose, area.width(), --pixels);

    QRectF rest = area.adjusted(0, std::max(0.0, (area.height() - height) / 2), 0, 0);
    for (const Paragraph& paragraph : prose) {
        if (paragraph.text.isEmpty()) continue;
        rest.setTop(rest.top() + gapAbove(paragraph, pixels));
        painter.setPen(paragraph.color.isValid() ? paragraph.color : theme.ink);
        painter.setFont(Theme::sans(pixels, paragraph.bold));
        QRectF used;
        painter.drawText(rest, Qt::TextWordWrap | Qt::TextDontClip, unbroken(paragraph), &used);
        rest.setTop(rest.top() + used.height());
    }
}

void paintSentence(QPainter& painter, const QRectF& area, const Sentence& sentence,
                   const Theme& theme) {
    drawBox(painter, area, 8 * theme.unit, theme.litLine);
    const QRectF room =
        area.adjusted(14 * theme.unit, 2 * theme.unit, -10 * theme.unit, -4 * theme.unit);
    paintProse(painter, room, {{sentence.headline, true}, {sentence.detail}}, theme);
}

}  // namespace bitqueens
