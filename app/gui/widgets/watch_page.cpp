#include "watch_page.h"

#include "code_painter.h"
#include "sentence_painter.h"
#include "stack_painter.h"
#include "tr.h"

namespace bitqueens {

WatchPage::WatchPage(Session& session, Appearance& appearance)
    : appearance_(appearance), stage_(new StageView(session, appearance)) {
    const Playback& playback = session.playback;
    code_ = new Canvas(appearance, Tr::tr("Code"),
                       [&](QPainter& painter, const QRectF& area, const Theme& theme) {
                           const Listing& listing = listingOf();
                           paintCode(painter, area, listing,
                                     listing.spans.at(playback.search().instruction()), theme);
                       });
    sentence_ =
        new Canvas(appearance, Tr::tr("What this step did"),
                   [&](QPainter& painter, const QRectF& area, const Theme& theme) {
                       paintSentence(painter, area,
                                     describeStep(playback.search(), playback.stepSize()), theme);
                   });
    stack_ = new Canvas(appearance, Tr::tr("Call stack"),
                        [&](QPainter& painter, const QRectF& area, const Theme& theme) {
                            paintStack(painter, area, playback.search(), theme);
                        });
    stage_->setParent(this);
    for (Canvas* panel : {code_, sentence_, stack_}) {
        panel->setParent(this);
        connect(&playback, &Playback::moved, panel, [panel] { panel->update(); });
    }
    appearance.bind(this, [this] { arrange(); });
}

void WatchPage::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void WatchPage::arrange() {
    const int gap = appearance_.scaled(9);
    const int side = std::min(width() * 47 / 100, appearance_.scaled(616));
    QRect rest(width() - side, gap, side - appearance_.scaled(14), height() - 2 * gap);
    stage_->setGeometry(gap, gap, rest.left() - 2 * gap, rest.height());
    const auto stackUp = [&](QWidget* panel, int height) {
        panel->setGeometry(rest.left(), rest.top(), rest.width(), height);
        rest.setTop(rest.top() + height + gap);
    };
    stackUp(code_, qRound(codeHeight(listingOf(), rest.width(), appearance_.theme())));
    stackUp(sentence_, appearance_.scaled(72));
    stackUp(stack_, rest.height());
}

}  // namespace bitqueens
