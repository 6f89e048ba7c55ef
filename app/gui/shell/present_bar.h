#pragma once

#include <QTimer>

#include "gui/common/commands.h"
#include "gui/common/controls.h"
#include "gui/state/workspace.h"

namespace bitqueens {

/// The controls of Present. They float in a corner of `page` for a moment after the mouse has
/// moved. B and the full stop blank the screen, as in a slide show.
class PresentBar : public Bar {
public:
    PresentBar(Workspace& workspace, Appearance& appearance, const Commands& commands,
               QWidget* page);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void appear();
    /// Returns whether the key was for the blank screen.
    bool takeKey(QWidget& target, QKeyEvent& key);

    const ViewOptions& view_;
    QWidget* blank_;
    QPointF lastMouse_;
    QTimer linger_;
};

}  // namespace bitqueens
