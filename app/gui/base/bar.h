#pragma once

#include <QFrame>

#include "appearance.h"
#include "commands.h"
#include "icons.h"

class QPushButton;

namespace bitqueens {

/// A strip of controls along the window's top or bottom.
class Bar : public QFrame {
protected:
    Bar(const char* name, Appearance& appearance);

    QPushButton* iconButton(QAction* action, Glyph glyph);

    int scaled(double length) const { return appearance_.scaled(length); }

private:
    Appearance& appearance_;
};

}  // namespace bitqueens
