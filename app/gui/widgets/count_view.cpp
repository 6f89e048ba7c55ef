#include "count_view.h"

#include <QProgressBar>

#include "common/controls.h"
#include "explore_sentences.h"
#include "numbers.h"
#include "tr.h"

namespace bitqueens {

QString progressText(const Progress& progress) {
    const std::optional<double> left = progress.secondsLeft();
    if (!left) return Tr::tr("counting…");
    return Tr::tr("%1% counted, %2 left")
        .arg(static_cast<int>(progress.share * 100))
        .arg(durationText(*left));
}

CountView::CountView(LiveCount& count)
    : count_(count),
      figure_(plainLabel({}, "figure")),
      remark_(plainLabel({}, "muted")),
      progress_(new QProgressBar),
      button_(new QPushButton) {
    figure_->setObjectName("count");
    remark_->setObjectName("countRemark");
    button_->setObjectName("stopCount");
    button_->setFocusPolicy(Qt::TabFocus);
    progress_->setTextVisible(false);
    progress_->setAccessibleName(Tr::tr("Progress of the count"));
    progress_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    auto* words = new QVBoxLayout;
    words->setSpacing(3);
    words->setAlignment(Qt::AlignVCenter);
    words->addWidget(remark_);
    words->addWidget(progress_);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(figure_);
    row->addLayout(words);
    row->addWidget(button_);

    connect(button_, &QPushButton::clicked, this,
            [this] { count_.running() ? count_.stop() : count_.countExactly(); });
    connect(&count, &LiveCount::changed, this, &CountView::refresh);
    refresh();
}

void CountView::refresh() {
    const std::optional<Count> count = count_.count();
    const std::optional<Progress> progress = count_.progress();
    const bool stopped = !count && !count_.running();
    const std::optional<Estimate> estimate = count_.estimate();
    QString figure;
    if (estimate) figure = estimate->hits > 0 ? "≈ " + roughText(estimate->count) : "?";
    figure_->setText(count ? countText(*count) : figure);
    if (count) {
        remark_->setText(remark(*count));
    } else if (estimate && stopped) {
        remark_->setText(Tr::tr("solutions, estimated") + '\n' + describeEstimate(*estimate));
    } else {
        remark_->setText(stopped ? Tr::tr("not counted")
                                 : progressText(progress.value_or(Progress{})));
    }
    progress_->setVisible(progress.has_value());
    progress_->setValue(progress ? static_cast<int>(progress->share * 100) : 0);
    button_->setText(stopped ? Tr::tr("Count") : Tr::tr("Stop"));
    button_->setToolTip(stopped && estimate
                            ? Tr::tr("Count exactly. That takes %1.")
                                  .arg(durationText(count_.secondsToCount().value()))
                            : QString());
    button_->setVisible(stopped || progress);
}

QString CountView::remark(Count count) const {
    QString text = count == 1 ? Tr::tr("solution") : Tr::tr("solutions");
    const std::optional<Count> before = count_.previous();
    const std::optional<Count> open = count_.withNothingBlocked();
    const bool changed = before && *before != count;
    if (changed) {
        const QString change =
            count > *before ? "+" + countText(count - *before) : "−" + countText(*before - count);
        text += "  " + Tr::tr("%1 (was %2)").arg(change, countText(*before));
    }
    if (count_.fault() != Fault::None) return text + '\n' + Tr::tr("by the broken search");
    if (open && count_.board() != Board(count_.board().size()) && !(changed && before == open)) {
        text += '\n' + Tr::tr("%1 on an empty board").arg(countText(*open));
    }
    return text;
}

}  // namespace bitqueens
