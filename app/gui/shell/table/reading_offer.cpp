#include "reading_offer.h"

#include <QFileInfo>

#include "controls.h"
#include "follow.h"
#include "tr.h"

namespace bitqueens {

ReadingOffer::ReadingOffer(Opener& opener, Suggestion suggestion)
    : suggestion_(std::move(suggestion)), words_(plainLabel()) {
    setObjectName("readingOffer");
    words_->setWordWrap(true);
    auto* button = new QPushButton(Tr::tr("Read dots as empty"));
    button->setObjectName("otherReading");
    button->setProperty("role", "primary");
    button->setFocusPolicy(Qt::TabFocus);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this,
            [this, &opener] { opener.reopenWith(suggestion_()); });
    auto* column = new QVBoxLayout(this);
    column->addWidget(words_);
    column->addWidget(button, 0, Qt::AlignLeft);
    hide();
}

void ReadingOffer::refresh() {
    constexpr qsizetype kMostNamed = 3;
    QStringList names;
    for (const auto& [file, blocked] : suggestion_()) names << nameOf(file);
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
    auto* offer = new ReadingOffer(opener, [&]() -> Readings {
        if (list.boards().size() != 1 || count->count != Count{0}) return {};
        const SourceBoard& asRead = list.boards().front();
        if (!asRead.otherReading || !onShow->findsTheSameAs({asRead.board})) return {};
        return {{asRead.origin.file, *asRead.otherReading}};
    });
    layout.addWidget(offer);
    followAll(
        offer, [offer] { offer->refresh(); }, count);
}

}  // namespace bitqueens
