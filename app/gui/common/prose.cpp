#include "gui/common/prose.h"

#include <QRegularExpression>
#include <QTextLayout>

#include "gui/common/shapes.h"
#include "gui/common/text.h"

namespace bitqueens {
namespace {

constexpr double kLargestType = 17;
constexpr int kSmallestType = 8;
constexpr QMarginsF kSentenceMargins(14, 2, 10, 4);

/// Keeps a line from breaking in the middle of an expression. After | or -, a space that does not
/// break is not enough, so a word joiner goes before it.
QString unbroken(QString text, bool isCode) {
    static const QRegularExpression kOperator(" (<<|>>|[-=!]?=|[&|+]) ");
    static const QRegularExpression kBreaksAfter("([-|])(?=\\S)");
    isCode ? text.replace(' ', u'\u00A0') : text.replace(kOperator, "\u00A0\\1\u00A0");
    return isCode ? text.replace(kBreaksAfter, "\\1\u2060")
                  : text.replace("|\u00A0", "|\u2060\u00A0");
}

/// Breaks the paragraph into the lines of `layout`, and returns their height with the gap above.
double layOutParagraph(QTextLayout& layout, const Paragraph& paragraph, double width, int pixels) {
    const bool paired = paragraph.marksCode && paragraph.text.count('`') % 2 == 0;
    const QStringList pieces = paired ? paragraph.text.split('`') : QStringList{paragraph.text};
    QTextCharFormat code;
    code.setFont(Theme::mono(pixels, paragraph.bold));
    QString text;
    QList<QTextLayout::FormatRange> spans;
    for (qsizetype i = 0; i < pieces.size(); ++i) {
        const bool isCode = i % 2 == 1;
        const QString piece = unbroken(pieces[i], isCode);
        if (isCode)
            spans.append({static_cast<int>(text.size()), static_cast<int>(piece.size()), code});
        text += piece;
    }
    layout.setText(text.replace('\n', QChar::LineSeparator));
    layout.setFont(Theme::sans(pixels, paragraph.bold));
    layout.setFormats(spans);
    // A long piece of code has no place to break, and must not run off the edge.
    QTextOption wrapping;
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(wrapping);

    double height = pixels * (paragraph.spaced ? 0.6 : 0.12);
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        line.setPosition({0, height});
        height += line.height();
    }
    layout.endLayout();
    return height;
}

double heightOf(const Prose& prose, double width, int pixels) {
    double height = 0;
    for (const Paragraph& paragraph : prose) {
        QTextLayout layout;
        if (!paragraph.text.isEmpty()) height += layOutParagraph(layout, paragraph, width, pixels);
    }
    return height;
}

}  // namespace

Prose proseOf(const QString& headline, const QString& detail) {
    return {{headline, true}, {.text = detail, .marksCode = true}};
}

Prose proseOf(const Sentence& sentence) {
    return proseOf(toQString(sentence.headline), toQString(sentence.detail));
}

QString spokenText(const Prose& prose) {
    QStringList lines;
    for (const Paragraph& paragraph : prose)
        lines << (paragraph.marksCode ? QString(paragraph.text).remove('`') : paragraph.text);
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

    double top = area.top() + std::max(0.0, (area.height() - height) / 2);
    for (const Paragraph& paragraph : prose) {
        if (paragraph.text.isEmpty()) continue;
        QTextLayout layout;
        const double tall = layOutParagraph(layout, paragraph, area.width(), pixels);
        painter.setPen(paragraph.color.isValid() ? paragraph.color : theme.ink);
        layout.draw(&painter, {area.left(), top});
        top += tall;
    }
}

void paintSentence(QPainter& painter, const QRectF& area, const Prose& sentence,
                   const Theme& theme) {
    drawBox(painter, area, 8 * theme.unit, theme.litLine);
    paintProse(painter, area - kSentenceMargins * theme.unit, sentence, theme);
}

double sentenceHeight(const Prose& sentence, double width, const Theme& theme) {
    const QMarginsF margins = kSentenceMargins * theme.unit;
    return std::ceil(proseHeight(sentence, width - margins.left() - margins.right(), theme) +
                     margins.top() + margins.bottom());
}

}  // namespace bitqueens
