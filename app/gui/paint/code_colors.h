#pragma once

#include "expression.h"

#include <QTextLayout>

#include "theme.h"

namespace bitqueens {

/// For a line of code: the masks in bold and in their colours, and a comment muted.
QList<QTextLayout::FormatRange> codeColors(const QString& code, const Roles& roles,
                                           const Theme& theme);

/// One line in those colours, centred on the height of `left`.
void drawCode(QPainter& painter, QPointF left, const QString& code, const Roles& roles,
              const QFont& font, const Theme& theme);

}  // namespace bitqueens
