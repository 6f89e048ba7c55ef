#pragma once

#include <QObject>
#include <QSize>

#include "session.h"
#include "theme.h"

namespace bitqueens {

/// The present theme, scaled to the window, and the style sheet that gives the controls its look.
class Appearance : public QObject {
    Q_OBJECT

public:
    Appearance(Session& session, QWidget& window);

    const Theme& theme() const { return theme_; }
    /// How much larger than usual the panels' text is.
    double textScale() const;
    /// A length of the design for controls, which grow with the text only as far as they fit.
    int scaled(double length) const { return qRound(length * controlUnit_); }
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

    Session& session_;
    QWidget& window_;
    QSize windowSize_{1366, 768};
    double controlUnit_ = 1;
    Theme theme_;
};

}  // namespace bitqueens
