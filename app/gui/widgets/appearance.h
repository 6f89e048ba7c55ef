#pragma once

#include <QObject>
#include <QSize>

#include "preferences.h"
#include "theme.h"

namespace bitqueens {

/// The present theme, scaled to the window, and the style sheet that gives the controls its look.
class Appearance : public QObject {
    Q_OBJECT

public:
    Appearance(Preferences& preferences, QWidget& window);

    const Theme& theme() const { return theme_; }
    /// A length of the design, in pixels.
    int scaled(double length) const { return qRound(length * theme_.unit); }
    void fitTo(QSize windowSize);

    /// Calls `restyle` now, and whenever the theme or its scale changes.
    template <class Restyle>
    void bind(QObject* owner, Restyle restyle) {
        connect(this, &Appearance::changed, owner, restyle);
        restyle();
    }

signals:
    void changed();

private:
    void refresh();

    Preferences& preferences_;
    QWidget& window_;
    double windowScale_ = 1;
    Theme theme_;
};

}  // namespace bitqueens
