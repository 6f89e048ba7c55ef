#include "code_colors.h"

#include <QRegularExpression>

#include "variable_names.h"

namespace bitqueens {

QColor colorOfVariable(Variable variable, const Theme& theme) {
    switch (variable) {
        case Variable::Row: return theme.row;
        case Variable::Ld: return theme.ld;
        case Variable::Rd: return theme.rd;
        case Variable::Pos: return theme.pos;
        case Variable::Blocked: return theme.muted;
        default: return theme.ink;
    }
}

QList<QTextLayout::FormatRange> codeColors(const QString& code, const Theme& theme) {
    QList<QTextLayout::FormatRange> ranges;
    static const QRegularExpression kWordOrComment(R"(\w+|(//|#).*)");
    for (const QRegularExpressionMatch& match : kWordOrComment.globalMatch(code)) {
        QTextCharFormat format;
        if (match.hasCaptured(1)) format.setForeground(theme.muted);
        for (const Variable mask : {Variable::Row, Variable::Ld, Variable::Rd, Variable::Pos}) {
            if (match.captured() != variableName(mask)) continue;
            format.setForeground(colorOfVariable(mask, theme));
            format.setFontWeight(QFont::Bold);
        }
        ranges.append({static_cast<int>(match.capturedStart()),
                       static_cast<int>(match.capturedLength()), format});
    }
    return ranges;
}

void drawCode(QPainter& painter, QPointF left, const QString& code, const QFont& font,
              const Theme& theme) {
    QTextLayout text(code, font);
    text.setFormats(codeColors(code, theme));
    text.beginLayout();
    const QTextLine line = text.createLine();
    text.endLayout();
    painter.setPen(theme.ink);
    text.draw(&painter, {left.x(), std::round(left.y() - line.height() / 2)});
}

}  // namespace bitqueens
