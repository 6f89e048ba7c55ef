#include "top_bar.h"

#include "controls.h"
#include "count_view.h"
#include "tr.h"

namespace bitqueens {
namespace {

QComboBox* sizeChooser(Document& document) {
    auto* box = new ChoiceBox;
    box->setObjectName("size");
    box->setAccessibleName(Tr::tr("Board size"));
    box->setFocusPolicy(Qt::TabFocus);
    box->setMaxVisibleItems(20);
    for (int n = 1; n <= kMaxSize; ++n) box->addItem(QString::number(n));
    const auto follow = [box, &document] { box->setCurrentIndex(document.board().size() - 1); };
    QObject::connect(&document, &Document::boardChanged, box, follow);
    QObject::connect(box, &QComboBox::activated, &document, [&document](int index) {
        document.edit(document.board().resized(index + 1));
    });
    follow();
    return box;
}

}  // namespace

TopBar::TopBar(Session& session, Appearance& appearance, const Commands& commands)
    : Bar("topBar", appearance) {
    auto* history = new QHBoxLayout;
    history->setSpacing(3);
    history->addWidget(iconButton(commands.action("undo"), Glyph::Undo));
    history->addWidget(iconButton(commands.action("redo"), Glyph::Redo));
    history->addWidget(buttonFor(commands.action("clear")));

    auto* row = new QHBoxLayout(this);
    row->addWidget(plainLabel(Tr::tr("Size"), "muted"));
    row->addWidget(sizeChooser(session.document));
    row->addSpacing(8);
    row->addWidget(plainLabel(Tr::tr("Click to"), "muted"));
    row->addLayout(segmentsFor(commands.choice("tool")));
    row->addSpacing(8);
    row->addLayout(history);
    row->addStretch();
    row->addWidget(new CountView(session.count));
    row->addSpacing(8);
    row->addWidget(buttonFor(commands.action("export")));
    appearance.bind(this, [this, row, &appearance] {
        row->setContentsMargins(appearance.scaled(16), 0, appearance.scaled(16), 0);
        row->setSpacing(appearance.scaled(8));
        setFixedHeight(appearance.scaled(48));
    });
}

}  // namespace bitqueens
