#include "reading_offer.h"

#include "controls.h"
#include "tr.h"

namespace bitqueens {

ReadingOffer::ReadingOffer(BoardFiles& files, Suggestion suggestion)
    : suggestion_(std::move(suggestion)) {
    setObjectName("readingOffer");
    QLabel* words =
        plainLabel(Tr::tr("The dots were read as blocked squares, and that leaves no solution. "
                          "Some judges write empty squares as dots."));
    words->setWordWrap(true);
    auto* button = new QPushButton(Tr::tr("Read dots as empty"));
    button->setObjectName("otherReading");
    button->setProperty("role", "primary");
    button->setFocusPolicy(Qt::TabFocus);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, [this, &files] {
        if (const auto reading = suggestion_()) files.reopenWith(*reading);
    });
    auto* row = new QHBoxLayout(this);
    row->addWidget(words, 1);
    row->addWidget(button);
    hide();
}

ReadingOffer* offerForShownBoard(Session& session, BoardFiles& files) {
    auto* offer = new ReadingOffer(files, [&session]() -> std::optional<std::string> {
        const std::vector<SourceBoard>& boards = session.opened.boards();
        const bool asRead = boards.size() == 1 && boards.front().board == session.count.board();
        return asRead && session.count.count() == Count{0} ? boards.front().otherReading
                                                           : std::nullopt;
    });
    QObject::connect(&session.count, &LiveCount::changed, offer, [offer] { offer->refresh(); });
    return offer;
}

}  // namespace bitqueens
