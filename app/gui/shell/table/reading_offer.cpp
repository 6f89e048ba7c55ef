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
    QPushButton* button = namedButton("otherReading", Tr::tr("Read dots as empty"));
    button->setFocusPolicy(Qt::TabFocus);
    button->setProperty("role", "primary");
    connect(button, &QPushButton::clicked, this,
            [this, &opener] { opener.reopenWith(suggestion_()); });
    column->addWidget(button, 0, Qt::AlignLeft);
    hide();
}

void ReadingOffer::refresh() {
    constexpr qsizetype kMostNamed = 3;
    QStringList names;
    for (const auto& [file, options] : suggestion_()) names << nameOf(file);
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
        Readings readings;
        if (list.boards().size() == 1 && count->count == Count{0} &&
            onShow->findsTheSameAs({list.boards().front().board}))
            suggestOtherReading(readings, list.boards().front());
        return readings;
    });
    layout.addWidget(offer);
    QObject::connect(&count, &LiveCount::changed, offer, &ReadingOffer::refresh);
    follow(list, &BoardList::replaced, offer, [offer] { offer->refresh(); });
}

}  // namespace bitqueens
