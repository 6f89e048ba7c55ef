#pragma once

#include <QWidget>

#include "live_count.h"

class QLabel;
class QProgressBar;
class QPushButton;

namespace bitqueens {

/// "40%, about 3 min left".
QString progressText(const Progress& progress);

/// The count and its change, or the progress of a long one with a button to stop it.
class CountView : public QWidget {
public:
    explicit CountView(LiveCount& count);

private:
    void refresh();
    QString remark(Count count) const;

    LiveCount& count_;
    QLabel* figure_;
    QLabel* remark_;
    QProgressBar* progress_;
    QPushButton* button_;
};

}  // namespace bitqueens
