#include "bar.h"

#include "controls.h"

namespace bitqueens {

Bar::Bar(const char* name, Appearance& appearance) : appearance_(appearance) {
    setObjectName(name);
}

QPushButton* Bar::iconButton(QAction* action, Glyph glyph) {
    QPushButton* button = buttonFor(action);
    button->setText({});
    appearance_.bind(button, [this, button, glyph] {
        button->setIcon(iconOf(glyph, appearance_.theme().ink));
        button->setIconSize(QSize(1, 1) * appearance_.scaled(16));
    });
    return button;
}

}  // namespace bitqueens
