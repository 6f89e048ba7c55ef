#include "reading_offer.h"

#include "controls.h"
#include "follow.h"
#include "forms.h"
#include "tr.h"

namespace bitqueens {

ReadingOffer::ReadingOffer(Opener& opener, Suggestion suggestion)
    : suggestion_(std::move(suggestion)), words_(plainLabel()) {
    setObjectName("readingOffer");
    words_->setWordWrap(true);
    auto* column = new QVBoxLayout(this);
    column->addWidget(words_);
    const auto add = [&](const char* name, const QString& text, Readings OtherReadings::*which) {
        QPushButton* button = namedButton(name, text);
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, this,
                [this, &opener, which] { opener.reopenWith(suggestion_().*which); });
        column->addWidget(button, 0, Qt::AlignLeft);
        return button;
    };
    add("otherReading", Tr::tr("Read dots as empty"), &OtherReadings::marksBlocked)
        ->setProperty("role", "primary");
    asQueens_ = add("queenReading", Tr::tr("Read dots as empty, and the marks as queens"),
                    &OtherReadings::marksQueens);
    hide();
}

void ReadingOffer::refresh() {
    constexpr qsizetype kMostNamed = 3;
    QStringList names;
    const OtherReadings readings = suggestion_();
    for (const auto& [file, options] : readings.marksBlocked) names << nameOf(file);
    asQueens_->setHidden(readings.marksQueens.empty());
    setHidden(names.isEmpty());
    const QString which =
        names.mid(0, kMostNamed).join(", ") + (names.size() > kMostNamed ? ", …" : "");
    const QString why = Tr::tr(
        "The dots were read as blocked squares, and that leaves no solution. Some judges write "
        "empty squares as dots.");
    words_->setText(which.isEmpty() ? why : which + ": " + why);
}

void addOfferForShownBoard(QLayout& layout, const OnShow& onShow, const LiveCount& count,
                           const BoardList& list, Opener& opener) {
    auto* offer = new ReadingOffer(opener, [&] {
        OtherReadings readings;
        if (list.boards().size() == 1 && count->count == Count{0} &&
            onShow->findsTheSameAs({list.boards().front().board}))
            readings.suggestFor(list.boards().front());
        return readings;
    });
    layout.addWidget(offer);
    QObject::connect(&count, &LiveCount::changed, offer, &ReadingOffer::refresh);
    follow(list, &BoardList::replaced, offer, [offer] { offer->refresh(); });
}

}  // namespace bitqueens
