#include "verdict_card.h"

#include "draft_prose.h"
#include "shapes.h"
#include "tr.h"

namespace bitqueens {

VerdictCard::VerdictCard(Write& write, const Stage& stage, Appearance& appearance)
    : Canvas(appearance, Tr::tr("Verdict"),
             [this](QPainter& painter, auto&&...) { paint(painter); }),
      write_(write),
      stage_(stage) {
    setObjectName("verdict");
    connect(&stage.playback, &Playback::moved, this, &VerdictCard::refresh);
    followAll(
        this, [this] { refresh(); }, write.draft, stage.onShow, appearance);
}

bool VerdictCard::isWrong() const {
    const Draft& draft = write_.draft;
    return !draft.holeInError() && draft.judged() && draft.judged()->comparison;
}

bool VerdictCard::isAtMistake() const {
    const auto& comparison = stage_.onShow->comparison;
    return comparison && stage_.playback.position() == comparison->place;
}

bool VerdictCard::isStepping() const {
    return stage_.onShow->program && stage_.playback.position() != Position{} && !isAtMistake() &&
           !write_.draft.holeInError();
}

Prose VerdictCard::prose() const {
    return isStepping() ? proseOf(stage_.snapshot()->sentence) : draftProse(write_.draft, theme());
}

Offer VerdictCard::offer() const {
    using enum Write::Where;
    if (!isAtMistake() && isWrong())
        return {Tr::tr("Show the mistake"), [this] { write_.goTo(AtMistake); }};
    if (!stage_.onShow->comparison || stage_.view.manner().editsBoard) return {};
    return {Tr::tr("Run on my board"), [this] { write_.goTo(OnOwnBoard); }};
}

void VerdictCard::refresh() {
    update();
    button_->setOffer(offer());
    button_->adjustSize();
    const int gap = scaled(7);
    button_->move(width() - button_->width() - gap, height() - button_->height() - gap);
    if (!stage_.playback.running()) setAccessibleDescription(spokenText(prose()));
}

void VerdictCard::resizeEvent(QResizeEvent* /*event*/) {
    refresh();
}

void VerdictCard::paint(QPainter& painter) const {
    const Theme look = theme();
    QColor tint = look.litLine;
    if (!isStepping() && !write_.draft.holeInError() && write_.draft.judged())
        tint = faded(isWrong() ? look.deadEnd : look.rd, 0.1);
    drawBox(painter, rect(), 8 * look.unit, tint);

    // The words keep clear of the button: above it if they fit there, or else beside it.
    const Prose words = prose();
    const double padding = 14 * look.unit;
    QRectF room = QRectF(rect()).adjusted(padding, padding / 4, -padding, -padding / 3);
    if (!button_->isHidden()) {
        const bool fitsAbove = proseHeight(words, room.width(), look) < button_->y() * 1.15;
        fitsAbove ? room.setBottom(button_->y()) : room.setRight(button_->x() - padding / 2);
    }
    paintProse(painter, room, words, look);
}

}  // namespace bitqueens
