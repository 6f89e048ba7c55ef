#include <gtest/gtest.h>

#include <cmath>

#include "gui/common/theme.h"

namespace bitqueens::test {
namespace {

/// As WCAG 2 defines them.
double luminanceOf(const QColor& color) {
    const auto linear = [](double part) {
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) +
           0.0722 * linear(color.blueF());
}

void expectContrast(double least, const QList<QColor>& inks, const QList<QColor>& grounds) {
    for (const QColor& ink : inks) {
        for (const QColor& ground : grounds) {
            const double ratio = (luminanceOf(ink) + 0.05) / (luminanceOf(ground) + 0.05);
            EXPECT_GE(std::max(ratio, 1 / ratio), least)
                << qPrintable(ink.name() + " on " + ground.name());
        }
    }
}

// A ratio is the same both ways, so the digit on a coloured key is covered by its colour on a
// panel.
TEST(Contrast, TextHasFourAndAHalfAndMarksHaveThree) {
    for (const Theme& t : {Theme::light(), Theme::dark()}) {
        const QList<QColor> masks{t.ink, t.muted, t.row, t.ld, t.rd, t.pos, t.deadEnd};
        expectContrast(4.5, masks, {t.window, t.panel, t.litLine, t.litSpan, t.selectedRow});
        expectContrast(4.5, {t.faint, t.solution}, {t.window, t.panel});
        expectContrast(4.5, {t.queenInk}, {t.queenDisc});
        expectContrast(3, masks + QList{t.solution, t.faint, t.blocked},
                       {t.lightSquare, t.darkSquare});
    }
}

}  // namespace
}  // namespace bitqueens::test
