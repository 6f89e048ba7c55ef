#pragma once

#include <QPainter>
#include <QTextLayout>
#include <climits>

#include "gui/common/theme.h"
#include "program/syntax_tree.h"

namespace bitqueens {

/// For a line of code: the masks in bold and in their colours, and a comment muted.
QList<QTextLayout::FormatRange> codeColors(const QString& code, const Roles& roles,
                                           const Theme& theme);

/// One line in those colours, from its character `from` on, centred on the height of `left`.
void drawCode(QPainter& painter, QPointF left, const QString& code, const Roles& roles,
              const QFont& font, const Theme& theme, int from = 0);

/// For all of its rows, or for `mostRows`. A line that is too long for its type takes several.
double codeHeight(const SourceView& source, double width, const Theme& theme,
                  int mostRows = INT_MAX);

/// Lights the line that has just run, and more strongly the span itself. Where the rows do not all
/// fit, it shows those around that line, or `scroll` rows further down. Returns `scroll`, as far as
/// there are rows for it.
int paintCode(QPainter& painter, const QRectF& area, const SourceView& source, const Theme& theme,
              int scroll = 0);

}  // namespace bitqueens
