#pragma once

#include <QTimer>

#include "gui/common/controls.h"
#include "gui/modes/mode.h"

namespace bitqueens {

/// The tabs, the mode's own controls, the count, Present and Export.
class TopBar : public Bar {
public:
    TopBar(Workspace& workspace, Modes& modes, Document& board, Appearance& appearance,
           const Commands& commands, QWidget* parent);

protected:
    bool event(QEvent* event) override;

private:
    void fit();

    /// Left out in this order where the bar is too narrow. The buttons have keys too.
    std::vector<QWidget*> spare_;
};

/// The controls of Present. For a moment after the mouse has moved they float in a corner of
/// `page`, one with no card or control if they can. B and the full stop blank the screen, as in a
/// slide show.
class PresentBar : public Bar {
public:
    PresentBar(Workspace& workspace, Appearance& appearance, const Commands& commands,
               QWidget* page);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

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
