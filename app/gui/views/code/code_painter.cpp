#include "gui/views/code/code_painter.h"

#include <QRegularExpression>
#include <algorithm>

#include "gui/common/shapes.h"
#include "gui/common/text.h"

namespace bitqueens {

QList<QTextLayout::FormatRange> codeColors(const QString& code, const Roles& roles,
                                           const Theme& theme) {
    QList<QTextLayout::FormatRange> ranges;
    static const QRegularExpression kWordOrComment(R"(\w+|(//|#).*)");
    for (const QRegularExpressionMatch& match : kWordOrComment.globalMatch(code)) {
        QTextCharFormat format;
        if (match.hasCaptured(1)) format.setForeground(theme.muted);
        if (const auto named = roles.find(match.captured().toStdString()); named != roles.end()) {
            format.setForeground(theme.colorOf(named->second));
            format.setFontWeight(QFont::Bold);
        }
        ranges.append({static_cast<int>(match.capturedStart()),
                       static_cast<int>(match.capturedLength()), format});
    }
    return ranges;
}

void drawCode(QPainter& painter, QPointF left, const QString& code, const Roles& roles,
              const QFont& font, const Theme& theme) {
    QTextLayout text(code, font);
    text.setFormats(codeColors(code, roles, theme));
    text.beginLayout();
    const QTextLine line = text.createLine();
    text.endLayout();
    painter.setPen(theme.ink);
    text.draw(&painter, {left.x(), std::round(left.y() - line.height() / 2)});
}

namespace {

constexpr double kPadding = 12;
constexpr double kLineSpacing = 1.45;
constexpr double kPresentedLineSpacing = 1.2;
constexpr int kFewestColumns = 20;

QString footnoteOf(const SourceView& source, const Theme& theme) {
    return theme.presenting ? QString() : toQString(source.footnote);
}

/// A listing broken into rows that fit a width.
struct SetCode {
    struct Row {
        Span span;
        int indent = 0;
    };

    SetCode(const SourceView& source, double width, const Theme& theme) {
        const double room = width - 2 * kPadding * theme.unit;
        const std::string longest =
            source.lines.empty() ? "" : std::ranges::max(source.lines, {}, &std::string::size);
        const QFont fitted = fittedFont(Theme::mono(16 * theme.unit), longest.c_str(), room);
        font = Theme::mono(
            std::max<double>(fitted.pixelSize(), (theme.presenting ? 16 : 14) * theme.unit));
        advance = QFontMetricsF(font).horizontalAdvance('0');
        rowHeight = std::round((theme.presenting ? kPresentedLineSpacing : kLineSpacing) *
                               font.pixelSize());
        for (int line = 0; line < std::ssize(source.lines); ++line)
            addLine(line, source.lines[line],
                    std::max(kFewestColumns, static_cast<int>(room / advance)));
    }

    void addLine(int line, std::string_view text, int columns) {
        const int hanging = static_cast<int>(text.find_first_not_of(' ')) + 4;
        if (text.empty()) rows.push_back({{line}});
        for (int start = 0, indent = 0; start < std::ssize(text); indent = hanging) {
            const int length = lengthOfRow(text.substr(start), columns - indent);
            rows.push_back({{line, start, length}, indent});
            start += length;
        }
    }

    /// It ends before a comment, or else after a comma, or else after any space.
    static int lengthOfRow(std::string_view text, int columns) {
        if (std::ssize(text) <= columns) return static_cast<int>(text.size());
        for (const std::string_view end : {"  ", ", ", " "}) {
            const std::size_t at = text.substr(0, columns + 1).rfind(end);
            if (at != text.npos && at > text.find_first_not_of(' '))
                return static_cast<int>(at + end.size());
        }
        return columns;
    }

    /// Whether the line has rows outside that range. Half a statement would mislead.
    bool isCut(int line, int first, int end) const {
        return (first > 0 && rows[first - 1].span.line == line) ||
               (end < std::ssize(rows) && rows[end].span.line == line);
    }

    QFont font;
    double advance = 0;
    double rowHeight = 0;
    std::vector<Row> rows;
};

}  // namespace

double codeHeight(const SourceView& source, double width, const Theme& theme, int mostRows) {
    const SetCode code(source, width, theme);
    const int rows = std::min(static_cast<int>(code.rows.size()), mostRows) +
                     (footnoteOf(source, theme).isEmpty() ? 0 : 1);
    return std::ceil(rows * code.rowHeight + kPadding * theme.unit);
}

void paintCode(QPainter& painter, const QRectF& area, const SourceView& source,
               const Theme& theme) {
    drawBox(painter, shrunk(area, 0.5), 8 * theme.unit, theme.panel, QPen(theme.border, 1));
    if (source.lines.empty()) return;
    const Span span = source.lit.value_or(Span{.line = -1});
    const SetCode code(source, area.width(), theme);
    const QString footnote = footnoteOf(source, theme);
    const double padding = kPadding * theme.unit;

    const int count = static_cast<int>(code.rows.size());
    const int fit = static_cast<int>((area.height() - padding + 0.5) / code.rowHeight);
    const int shown = std::clamp(fit - (footnote.isEmpty() ? 0 : 1), 1, count);
    const auto litRow = std::ranges::count_if(code.rows, [&](const SetCode::Row& row) {
        return std::pair(row.span.line, row.span.start) <= std::pair(span.line, span.start);
    });
    const int first = std::clamp(static_cast<int>(litRow) - (shown + 1) / 2, 0, count - shown);

    QRectF place(area.left() + padding, area.top() + padding / 2, area.width() - 2 * padding,
                 code.rowHeight);
    for (int i = first; i < first + shown; ++i, place.translate(0, code.rowHeight)) {
        const auto [part, indent] = code.rows[i];
        if (part.line != span.line && code.isCut(part.line, first, first + shown)) continue;
        const double left = place.left() + indent * code.advance;
        if (part.line == span.line) {
            painter.fillRect(place.adjusted(1 - padding, 0, padding - 1, 0), theme.litLine);
            const int from = std::max(span.start - part.start, 0);
            const int to = std::min(span.start + span.length - part.start, part.length);
            if (from < to)
                drawBox(painter,
                        {left + from * code.advance - 2, place.top() + 1,
                         (to - from) * code.advance + 4, place.height() - 2},
                        4 * theme.unit, theme.litSpan);
        }
        if (source.marked.contains(part.line))
            painter.fillRect(QRectF(area.left() + 1, place.top(), padding / 2.5, place.height()),
                             theme.deadEnd);
        drawCode(painter, {left, place.center().y()},
                 toQString(source.lines[part.line].substr(part.start, part.length)), source.roles,
                 code.font, theme);
    }
    drawText(painter, place, footnote,
             fittedFont(Theme::sans(code.font.pixelSize()), footnote, place.width()), theme.muted,
             Qt::AlignLeft);
}

}  // namespace bitqueens
