#pragma once

#include <QObject>
#include <QSize>

#include "gui/common/preferences.h"
#include "gui/common/theme.h"

namespace bitqueens {

/// The present theme, scaled to the window, and the style sheet that gives the controls its look.
class Appearance : public QObject {
    Q_OBJECT

public:
    Appearance(const Preferences& preferences, QWidget& window);

    const Theme& theme() const { return theme_; }
    /// How much larger than usual the panels' text is.
    double textScale() const;
    /// A length of the design for controls, which grow with the text only as far as they fit.
    int scaled(double length) const { return qRound(length * controlUnit_); }
    void fitTo(QSize windowSize);
    bool presenting() const { return presenting_; }
    void setPresenting(bool presenting);

signals:
    void changed();

private:
    void refresh();

    const Preferences& preferences_;
    bool presenting_ = false;
    QWidget& window_;
    QSize windowSize_{1366, 768};
    double controlUnit_ = 1;
    Theme theme_;
};

}  // namespace bitqueens
