#include "activity.h"

namespace bitqueens {

Activities::Activities(Stage& stage, Document& board, std::vector<Activity*> all)
    : stage_(stage), all_(std::move(all)), current_(all_.front()) {
    for (Activity* activity : all_) {
        connect(activity, &Activity::wanted, this, [this, activity] { switchTo(*activity); });
        connect(activity, &Activity::done, this, [this, activity] {
            if (isCurrent(*activity)) switchToFirst();
        });
        connect(activity, &Activity::changed, this, &Activities::changed);
    }
    // A board that is opened comes on show.
    connect(&board, &Document::aboutToChange, this, [this] {
        if (!stage_.view.manner().editsBoard) switchToFirst();
    });
    current_->enter();
}

void Activities::switchTo(Activity& activity) {
    if (isCurrent(activity)) return;
    switching_ = true;
    stage_.playback.pause();
    stage_.quiz.withdraw();
    current_->leave();
    current_ = &activity;
    current_->enter();
    switching_ = false;
    emit changed();
}

}  // namespace bitqueens
