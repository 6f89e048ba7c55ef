#include "code_painter.h"

#include <QRegularExpression>
#include <algorithm>

#include "shapes.h"
#include "tr.h"

namespace bitqueens {
namespace {

constexpr double kPadding = 12;
constexpr double kLineSpacing = 1.45;

/// Contest programs write + for |, which deserves a word.
QString footnoteOf(const Listing& listing) {
    if (listing.textOf(Instruction::JoinRow).find('+') == std::string::npos) return {};
    return Tr::tr("+ equals | here: p is a free square, so nothing carries.");
}

double linesOf(const Listing& listing) {
    return static_cast<double>(listing.lines.size()) + (footnoteOf(listing).isEmpty() ? 0 : 1);
}

QFont codeFont(const Listing& listing, double width, const Theme& theme) {
    const std::string& longest = *std::ranges::max_element(listing.lines, {}, &std::string::size);
    return fittedFont(Theme::mono(16 * theme.unit), QString::fromStdString(longest),
                      width - 2 * kPadding * theme.unit);
}

}  // namespace

Instruction litInstruction(const Search& search, StepSize size) {
    const Instruction at = search.instruction();
    const bool wholeLine = at == Instruction::NextRow && size != StepSize::Operator;
    const bool wholeQueen =
        at == Instruction::KeepBoard && search.depth() > 0 && size >= StepSize::Queen;
    return wholeLine || wholeQueen ? Instruction::Resume : at;
}

double codeHeight(const Listing& listing, double width, const Theme& theme) {
    return linesOf(listing) * kLineSpacing * codeFont(listing, width, theme).pixelSize() +
           kPadding * theme.unit;
}

void paintCode(QPainter& painter, const QRectF& area, const Listing& listing,
               const Listing& working, Span lit, const Theme& theme) {
    drawBox(painter, shrunk(area, 0.5), 8 * theme.unit, theme.panel, QPen(theme.border, 1));
    const double padding = kPadding * theme.unit;
    const double height = (area.height() - padding) / linesOf(listing);
    QFont font = codeFont(listing, area.width(), theme);
    font.setPixelSize(std::clamp(static_cast<int>(height / 1.15), 1, font.pixelSize()));
    const QFontMetricsF metrics(font);
    static const QRegularExpression kComment("//|#");

    QRectF line(area.left() + padding, area.top() + padding / 2, area.width() - 2 * padding,
                height);
    for (int i = 0; i < std::ssize(listing.lines); ++i, line.translate(0, height)) {
        const QString text = QString::fromStdString(listing.lines[i]);
        const auto from = [&](qsizetype column) {
            return line.adjusted(metrics.horizontalAdvance(text.left(column)), 0, 0, 0);
        };
        if (i == lit.line) {
            painter.fillRect(line.adjusted(1 - padding, 0, padding - 1, 0), theme.litLine);
            QRectF span = from(lit.start);
            span.setRight(from(lit.start + lit.length).left());
            drawBox(painter, span.adjusted(-2, 1, 2, -1), 4 * theme.unit, theme.litSpan);
        }
        const bool changed = listing.lines[i] != working.lines.at(i);
        if (changed)
            painter.fillRect(QRectF(area.left() + 1, line.top(), padding / 2.5, height),
                             theme.deadEnd);
        const qsizetype comment = (text + '#').indexOf(kComment);
        drawText(painter, line, text.left(comment), font, changed ? theme.deadEnd : theme.ink,
                 Qt::AlignLeft);
        drawText(painter, from(comment), text.mid(comment), font, theme.muted, Qt::AlignLeft);
    }
    const QString footnote = footnoteOf(listing);
    drawText(painter, line, footnote,
             fittedFont(Theme::sans(font.pixelSize()), footnote, line.width()), theme.muted,
             Qt::AlignLeft);
}

}  // namespace bitqueens
