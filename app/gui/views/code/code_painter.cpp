#include "gui/views/code/code_painter.h"

#include <QRegularExpression>
#include <algorithm>

#include "gui/common/shapes.h"
#include "gui/common/text.h"

namespace bitqueens {

QList<QTextLayout::FormatRange> codeColors(const QString& code, const Roles& roles,
                                           const Theme& theme) {
    QList<QTextLayout::FormatRange> ranges;
    static const QRegularExpression kWordOrComment(R"(\w+|(//|#).*|([\xA0\x{3000}]+))");
    for (const QRegularExpressionMatch& match : kWordOrComment.globalMatch(code)) {
        QTextCharFormat format;
        if (match.hasCaptured(1)) format.setForeground(theme.muted);
        // These only look like spaces.
        if (match.hasCaptured(2)) format.setBackground(faded(theme.deadEnd, 0.3));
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
              const QFont& font, const Theme& theme, int from) {
    QTextLayout text(code.mid(from), font);
    QList<QTextLayout::FormatRange> colors = codeColors(code, roles, theme);
    for (QTextLayout::FormatRange& range : colors) {
        const int end = std::max(range.start + range.length - from, 0);
        range.start = std::max(range.start - from, 0);
        range.length = end - range.start;
    }
    text.setFormats(colors);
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
        gutter = source.numbered ? (theme.presenting ? 34 : 30) * theme.unit : 0;
        const double room = width - 2 * kPadding * theme.unit - gutter;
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
        const int hanging =
            std::min(static_cast<int>(text.find_first_not_of(' ')) + 4, columns / 2);
        if (text.empty()) rows.push_back({{line}});
        for (int start = 0, indent = 0; start < std::ssize(text); indent = hanging) {
            const int length = lengthOfRow(text.substr(start), columns - indent);
            rows.push_back({{line, start, length}, indent});
            start += length;
        }
    }

    /// It ends at the best of its breaks.
    static int lengthOfRow(std::string_view text, int columns) {
        if (std::ssize(text) <= columns) return static_cast<int>(text.size());
        /// The earlier a field, the more it counts.
        struct Break {
            bool beforeComment, fillsAThird, afterSpace;
            int bracketsClosed;
            bool endsAnItem;
            int length;
            std::strong_ordering operator<=>(const Break&) const = default;
        };
        std::vector<Break> breaks;
        int closed = 0;
        for (int at = static_cast<int>(text.find_first_not_of(" \xC2\xA0"));
             at >= 0 && at <= columns; ++at) {
            if (text[at] == '(' || text[at] == '[') --closed;
            if (text[at] == ')' || text[at] == ']') ++closed;
            const std::string_view rest = text.substr(at + 1);
            const bool isSpace = text[at] == ' ';
            if (isSpace || (at < columns && std::string_view("([,;").find(text[at]) != text.npos))
                breaks.push_back({rest.starts_with("//") || rest.starts_with('#'),
                                  at >= columns / 3, isSpace, closed,
                                  isSpace && (text[at - 1] == ',' || text[at - 1] == ';'), at + 1});
        }
        if (!breaks.empty()) return std::ranges::max(breaks).length;
        // Never within a character.
        while (columns > 1 && (text[columns] & 0xC0) == 0x80) --columns;
        return columns;
    }

    /// Whether the line has rows outside that range. Half a statement would mislead.
    bool isCut(int line, int first, int end) const {
        return (first > 0 && rows[first - 1].span.line == line) ||
               (end < std::ssize(rows) && rows[end].span.line == line);
    }

    QFont font;
    /// The room of the lines' numbers.
    double gutter = 0;
    double advance = 0;
    double rowHeight = 0;
    std::vector<Row> rows;
};

/// A line's number before its first row, and its note after its last, where there is room.
void paintMargins(QPainter& painter, const QRectF& place, const SourceView& source,
                  const SetCode& code, const SetCode::Row& row, const Theme& theme) {
    const auto [line, start, length] = row.span;
    const QFont font = Theme::mono(code.font.pixelSize() * 0.82);
    if (source.numbered && start == 0) {
        drawText(painter,
                 {place.left(), place.top(), code.gutter - 10 * theme.unit, place.height()},
                 QString::number(line + 1), font, theme.muted, Qt::AlignRight);
    }
    if (!source.notes.contains(line) || start + length < std::ssize(source.lines[line])) return;
    const QRectF rest =
        place.adjusted(code.gutter + (row.indent + length + 1) * code.advance, 0, 0, 0);
    const QString note = toQString(source.notes.at(line));
    if (QFontMetricsF(font).horizontalAdvance(note) > rest.width()) return;
    drawText(painter, rest, note, font, source.marked.contains(line) ? theme.deadEnd : theme.muted,
             Qt::AlignRight);
}

/// The first of the rows on show. They are around the lit line, and take in a marked one if they
/// can.
int firstRowShown(const SourceView& source, const SetCode& code, int shown) {
    const auto rowsUpTo = [&](Span span) {
        return static_cast<int>(std::ranges::count_if(code.rows, [&](const SetCode::Row& row) {
            return std::pair(row.span.line, row.span.start) <= std::pair(span.line, span.start);
        }));
    };
    int centre = source.lit ? rowsUpTo(*source.lit) : 0;
    if (source.numbered && !source.marked.empty()) {
        const int marked = rowsUpTo({*source.marked.begin()});
        if (!source.lit) centre = marked;
        if (std::abs(marked - centre) < shown - 1) centre = (centre + marked) / 2;
    }
    return std::clamp(centre - (shown + 1) / 2, 0, static_cast<int>(code.rows.size()) - shown);
}

}  // namespace

double codeHeight(const SourceView& source, double width, const Theme& theme, int mostRows) {
    const SetCode code(source, width, theme);
    const int rows = std::min(static_cast<int>(code.rows.size()), mostRows) +
                     (footnoteOf(source, theme).isEmpty() ? 0 : 1);
    return std::ceil(rows * code.rowHeight + kPadding * theme.unit);
}

int paintCode(QPainter& painter, const QRectF& area, const SourceView& source, const Theme& theme,
              int scroll) {
    drawBox(painter, shrunk(area, 0.5), 8 * theme.unit, theme.panel, QPen(theme.border, 1));
    if (source.lines.empty()) return 0;
    const Span span = source.lit.value_or(Span{.line = -1});
    const SetCode code(source, area.width(), theme);
    const QString footnote = footnoteOf(source, theme);
    const double padding = kPadding * theme.unit;

    const int count = static_cast<int>(code.rows.size());
    const int fit = static_cast<int>((area.height() - padding + 0.5) / code.rowHeight);
    const int shown = std::clamp(fit - (footnote.isEmpty() ? 0 : 1), 1, count);
    const int usual = firstRowShown(source, code, shown);
    const int first = std::clamp(usual + scroll, 0, count - shown);

    QRectF place(area.left() + padding, area.top() + padding / 2, area.width() - 2 * padding,
                 code.rowHeight);
    for (int i = first; i < first + shown; ++i, place.translate(0, code.rowHeight)) {
        const auto [part, indent] = code.rows[i];
        if (part.line != span.line && code.isCut(part.line, first, first + shown)) continue;
        const double left = place.left() + code.gutter + indent * code.advance;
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
        if (source.marked.contains(part.line)) {
            if (source.numbered)
                painter.fillRect(place.adjusted(1 - padding, 0, padding - 1, 0),
                                 faded(theme.deadEnd, 0.12));
            painter.fillRect(QRectF(area.left() + 1, place.top(), padding / 2.5, place.height()),
                             theme.deadEnd);
        }
        paintMargins(painter, place, source, code, code.rows[i], theme);
        const QString before = toQString(source.lines[part.line].substr(0, part.start));
        drawCode(painter, {left, place.center().y()},
                 before + toQString(source.lines[part.line].substr(part.start, part.length)),
                 source.roles, code.font, theme, static_cast<int>(before.size()));
    }
    drawFitted(painter, place, footnote, Theme::sans(code.font.pixelSize()), theme.muted,
               Qt::AlignLeft);
    return first - usual;
}

}  // namespace bitqueens
