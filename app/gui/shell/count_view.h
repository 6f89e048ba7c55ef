#pragma once

#include <QWidget>

#include "gui/common/controls.h"
#include "gui/state/live_count.h"

class QLabel;
class QProgressBar;

namespace bitqueens {

/// The count and its change, or the progress of a long one with a button to stop it.
class CountView : public QWidget {
public:
    CountView(const ViewStateModel& viewState, LiveCount& count);

private:
    void refresh();
    QString remark(Count count) const;
    QString typedRemark() const;

    const ViewStateModel& viewState_;
    LiveCount& count_;
    QLabel* figure_;
    QLabel* remark_;
    QProgressBar* progress_;
    ActionButton* button_;
};

}  // namespace bitqueens
