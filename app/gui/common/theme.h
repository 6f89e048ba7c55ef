#pragma once

#include <QColor>
#include <QFont>
#include <array>

#include "program/snapshot.h"

namespace bitqueens {

/// Colours, type and scale. The mask colours have Okabe and Ito's hues, which colour-blind eyes can
/// tell apart, made dark or light enough to be read as text.
struct Theme {
    /// Once, when the application has been made.
    static void loadFonts();
    static Theme light();
    static Theme dark();

    /// One pixel of the design at 1366×768. Every length is a multiple of it.
    double unit = 1;
    /// For the back row: type never shrinks to fit, and what is not needed is left out.
    bool presenting = false;

    QColor window, panel, border, ink, muted, faint, litLine, litSpan, selectedRow;
    QColor lightSquare, darkSquare, blocked, queenDisc, queenInk;
    QColor row, ld, rd, pos, solution, deadEnd;

    QColor colorOf(Role role) const;
    /// Sizes are in real pixels, so that painters can fit type to a cell.
    static QFont sans(double pixels, bool bold = false);
    static QFont mono(double pixels, bool bold = false);
};

QColor faded(QColor color, double opacity);

}  // namespace bitqueens
