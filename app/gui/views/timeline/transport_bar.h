#pragma once

#include "gui/common/controls.h"
#include "gui/state/playback.h"

class QGridLayout;
class QLabel;

namespace bitqueens {

/// Play, the step size, the speed and the timeline.
class TransportBar : public Bar {
public:
    TransportBar(Playback& playback, Appearance& appearance, const Commands& commands);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();
    QPushButton* playButton(QAction* action, Appearance& appearance);
    QWidget* speedSlider(Appearance& appearance);
    void showTally();

    Playback& playback_;
    QWidget* timeline_;
    QGridLayout* grid_;
    QLabel* tally_;
};

}  // namespace bitqueens
