#pragma once

#include "bar.h"
#include "playback.h"

class QLabel;

namespace bitqueens {

/// Play, the step size, the speed and the timeline.
class TransportBar : public Bar {
public:
    TransportBar(Playback& playback, Appearance& appearance, const Commands& commands);

private:
    QPushButton* playButton(QAction* action, Appearance& appearance);
    QWidget* speedSlider(Appearance& appearance);
    void showTally();

    Playback& playback_;
    QLabel* tally_;
};

}  // namespace bitqueens
