#include "reading_offer.h"

#include <QFileInfo>

#include "common/controls.h"
#include "tr.h"

namespace bitqueens {

ReadingOffer::ReadingOffer(BoardFiles& files, Suggestion suggestion)
    : suggestion_(std::move(suggestion)), words_(plainLabel()) {
    setObjectName("readingOffer");
    words_->setWordWrap(true);
    auto* button = new QPushButton(Tr::tr("Read dots as empty"));
    button->setObjectName("otherReading");
    button->setProperty("role", "primary");
    button->setFocusPolicy(Qt::TabFocus);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this,
            [this, &files] { files.reopenWith(suggestion_()); });
    auto* row = new QHBoxLayout(this);
    row->addWidget(words_, 1);
    row->addWidget(button);
    hide();
}

void ReadingOffer::refresh() {
    constexpr qsizetype kMostNamed = 3;
    QStringList names;
    for (const auto& [file, blocked] : suggestion_()) names << QFileInfo(file).fileName();
    setHidden(names.isEmpty());
    const QString which =
        names.mid(0, kMostNamed).join(", ") + (names.size() > kMostNamed ? ", …" : "");
    const QString why = Tr::tr(
        "The dots were read as blocked squares, and that leaves no solution. Some judges write "
        "empty squares as dots.");
    words_->setText(which.isEmpty() ? why : which + ": " + why);
}

ReadingOffer* offerForShownBoard(Session& session, BoardFiles& files) {
    auto* offer = new ReadingOffer(files, [&session]() -> Readings {
        const std::vector<SourceBoard>& boards = session.opened.boards();
        const bool asRead = boards.size() == 1 && boards.front().board == session.count.board();
        if (!asRead || session.count.count() != Count{0} || !boards.front().otherReading) return {};
        return {{boards.front().file, *boards.front().otherReading}};
    });
    QObject::connect(&session.count, &LiveCount::changed, offer, [offer] { offer->refresh(); });
    return offer;
}

}  // namespace bitqueens
