#pragma once

#include <QTimer>

#include "bar.h"
#include "commands.h"
#include "stage.h"

namespace bitqueens {

/// The controls of Present. They float in a corner of `page` for a moment after the mouse has
/// moved. B and the full stop blank the screen, as in a slide show.
class PresentBar : public Bar {
public:
    PresentBar(Stage& stage, Appearance& appearance, const Commands& commands, QWidget* page);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void appear();
    /// Returns whether the key was for the blank screen.
    bool takeKey(QWidget& target, QKeyEvent& key);

    const View& view_;
    QWidget* blank_;
    QPointF lastMouse_;
    QTimer linger_;
};

}  // namespace bitqueens
