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
    static const QRegularExpression kWordOrComment(R"(\w+|//.*)");
    for (const QRegularExpressionMatch& match : kWordOrComment.globalMatch(code)) {
        QTextCharFormat format;
        if (match.captured().startsWith("//")) format.setForeground(theme.muted);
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

}  // namespace bitqueens
