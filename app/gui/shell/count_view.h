#pragma once

#include <QWidget>

#include "controls.h"
#include "live_count.h"

class QLabel;
class QProgressBar;

namespace bitqueens {

/// The count and its change, or the progress of a long one with a button to stop it.
class CountView : public QWidget {
public:
    CountView(const OnShow& onShow, LiveCount& count);

private:
    void refresh();
    QString remark(Count count) const;
    QString typedRemark() const;

    const OnShow& onShow_;
    LiveCount& count_;
    QLabel* figure_;
    QLabel* remark_;
    QProgressBar* progress_;
    OfferButton* button_;
};

}  // namespace bitqueens
