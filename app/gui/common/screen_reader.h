#pragma once

#include <QWidget>

namespace bitqueens {

/// Has a screen reader say the text. Before Qt 6.8 it is heard only while `source` has the focus.
void announce(QWidget& source, const QString& text);

}  // namespace bitqueens
