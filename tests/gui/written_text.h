#pragma once

#include <QWidget>
#include <vector>

namespace bitqueens::test {

/// A run of text as it was really drawn.
struct WrittenText {
    QString text;
    int pixels = 0;
    QRectF place;
};

/// All that the widget itself writes when it is painted.
std::vector<WrittenText> textWrittenBy(QWidget& widget);

/// The same for all of its children that are in sight, joined with spaces.
QString allTextIn(QWidget& widget);

}  // namespace bitqueens::test
