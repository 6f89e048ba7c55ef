#include "code_colors.h"

#include <QRegularExpression>

#include "variable_names.h"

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

}  // namespace bitqueens
