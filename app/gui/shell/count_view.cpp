#include "gui/shell/count_view.h"

#include <QProgressBar>
#include <QStyle>

#include "gui/common/follow.h"
#include "gui/common/text.h"

namespace bitqueens {

namespace {

QString describeEstimate(const Estimate& estimate) {
    if (estimate.hits == 0) return Tr::tr("no sample reached a solution");
    return Tr::tr("95% sure: %1 to %2").arg(roughText(estimate.low), roughText(estimate.high));
}

}  // namespace

CountView::CountView(const ViewStateModel& viewState, LiveCount& count)
    : viewState_(viewState),
      count_(count),
      figure_(plainLabel({}, "figure")),
      remark_(plainLabel({}, "muted")),
      progress_(new QProgressBar),
      button_(new ActionButton("stopCount", this)) {
    figure_->setObjectName("count");
    remark_->setObjectName("countRemark");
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

    followAll(
        this, [this] { refresh(); }, count);
}

void CountView::refresh() {
    const std::optional<Count> count = count_->count;
    const std::optional<Progress> progress = count_->progress;
    const bool stopped = !count && !count_->running && !count_->halted;
    const std::optional<Estimate> estimate = count_->estimate;
    QString figure;
    if (estimate) figure = estimate->hits > 0 ? "≈ " + roughText(estimate->count) : "?";
    if (count_->halted) figure = "✕";
    figure_->setText(count ? countText(*count) : figure);
    const bool wrong = count_->halted || (count && count_->right && count != count_->right);
    if (figure_->property("wrong").toBool() != wrong) {
        figure_->setProperty("wrong", wrong);
        figure_->style()->polish(figure_);
    }
    if (viewState_->program && (count || count_->halted)) {
        remark_->setText(typedRemark());
    } else if (count) {
        remark_->setText(remark(*count));
    } else if (estimate && stopped) {
        remark_->setText(Tr::tr("solutions, estimated") + '\n' + describeEstimate(*estimate));
    } else {
        remark_->setText(stopped ? Tr::tr("not counted")
                                 : progressText(progress.value_or(Progress{})));
    }
    progress_->setVisible(progress.has_value());
    progress_->setValue(progress ? static_cast<int>(progress->share * 100) : 0);
    ButtonAction offer;
    if (progress) offer = {Tr::tr("Stop"), [this] { count_.stop(); }};
    if (stopped) offer = {Tr::tr("Count"), [this] { count_.countExactly(); }};
    button_->setAction(offer);
    button_->setToolTip(stopped && estimate ? Tr::tr("Count exactly. That takes %1.")
                                                  .arg(durationText(count_->secondsToCount.value()))
                                            : QString());
}

QString CountView::typedRemark() const {
    QString whose = count_->halted ? Tr::tr("yours is stopped") : Tr::tr("your search");
    if (!count_->right) return whose;
    return whose + '\n' + Tr::tr("%1 is right").arg(countText(*count_->right));
}

QString CountView::remark(Count count) const {
    QString text = count == 1 ? Tr::tr("solution") : Tr::tr("solutions");
    const std::optional<Board> edited = count_.boardBeforeEdit();
    const Count before = edited ? count_.recall(*edited).value_or(count) : count;
    const std::optional<Count> open = count_.recall(Board(viewState_->board.size()));
    const bool changed = before != count;
    if (changed) {
        const QString change =
            count > before ? "+" + countText(count - before) : "−" + countText(before - count);
        text += "  " + Tr::tr("%1 (was %2)").arg(change, countText(before));
    }
    if (viewState_->isAltered()) return text + '\n' + Tr::tr("by the broken search");
    if (open && viewState_->board != Board(viewState_->board.size()) &&
        !(changed && before == open)) {
        text += '\n' + Tr::tr("%1 on an empty board").arg(countText(*open));
    }
    return text;
}

}  // namespace bitqueens
