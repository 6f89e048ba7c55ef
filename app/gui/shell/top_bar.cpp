#include "top_bar.h"

#include "controls.h"
#include "count_view.h"
#include "forms.h"
#include "tr.h"

namespace bitqueens {
namespace {

QComboBox* sizeChooser(Document& document) {
    auto* box = new ChoiceBox("size", Tr::tr("Board size"));
    for (int n = 1; n <= kMaxSize; ++n) box->addItem(QString::number(n));
    follow(document, &Document::contentChanged, box,
           [box, &document] { box->setCurrentIndex(document.board().size() - 1); });
    QObject::connect(box, &QComboBox::activated, &document, [&document](int index) {
        document.edit(document.board().resized(index + 1));
    });
    return box;
}

QPushButton* exportChooser(const Commands& commands) {
    QPushButton* button = namedButton("export", Tr::tr("Export"));
    button->setFocusPolicy(Qt::TabFocus);
    auto* menu = new QMenu(button);
    for (const char* name : {"export", "exportPicture", "worksheet"})
        menu->addAction(commands.action(name));
    popUpOnClick(button, menu);
    return button;
}

QPushButton* whyButton(const Stage& stage, QAction* explore, QWidget* bar) {
    auto* button = new OfferButton("why", bar);
    followAll(
        button,
        [&stage, button, explore] {
            const Manner& manner = stage.view.manner();
            const bool none = stage.count->count == Count{0} && !stage.onShow->isAltered();
            button->setOffer(none && manner.editsBoard && manner.showsSearch
                                 ? Offer{Tr::tr("Why?"), [explore] { explore->trigger(); }}
                                 : Offer());
        },
        stage.count, stage.view);
    return button;
}

}  // namespace

TopBar::TopBar(Stage& stage, Activities& activities, Document& board, Appearance& appearance,
               const Commands& commands, QWidget* parent)
    : Bar("topBar", appearance) {
    setParent(parent);
    auto* editing = new QWidget;
    auto* tools = new QHBoxLayout(editing);
    tools->setContentsMargins({});
    tools->setSpacing(3);
    tools->addWidget(plainLabel(Tr::tr("Size") + ' ', "muted"));
    tools->addWidget(sizeChooser(board));
    tools->addSpacing(12);
    QLabel* clickTo = plainLabel(Tr::tr("Click to") + ' ', "muted");
    tools->addWidget(clickTo);
    // The tools for whole lines show here only while they are in use.
    const QList<QAction*> choices = commands.choice("tool")->actions();
    for (int i = 0; i < choices.size(); ++i) {
        QWidget* button = buttonFor(choices[i]);
        tools->addWidget(button);
        const auto tool = static_cast<Tool>(i);
        follow(stage.brush, &Brush::changed, button, [&stage, button, tool] {
            button->setHidden(tool > Tool::Pin && tool != stage.brush.tool());
        });
    }
    tools->addSpacing(12);
    tools->addWidget(iconButton(commands.action("undo"), Glyph::Undo));
    tools->addWidget(iconButton(commands.action("redo"), Glyph::Redo));
    QWidget* clear = buttonFor(commands.action("clear"));
    tools->addWidget(clear);

    QWidget* lock = buttonFor(commands.action("lock"));
    auto* left = new QHBoxLayout;
    for (QWidget* part : {lock, editing}) left->addWidget(part);
    for (Activity* activity : activities.all()) {
        QWidget* control = activity->makeBarControl();
        if (control == nullptr) continue;
        control->setParent(this);
        left->addWidget(control);
        followAll(
            control, [=, &activities] { control->setVisible(activities.isCurrent(*activity)); },
            activities);
    }
    left->addStretch();

    QWidget* count = new CountView(stage.onShow, stage.count);
    QWidget* exportButton = exportChooser(commands);
    // Its slot gives way to a long count; the button itself follows the mode.
    auto* exportSlot = new QWidget;
    (new QHBoxLayout(exportSlot))->addWidget(exportButton);
    exportSlot->layout()->setContentsMargins({});
    QWidget* present = buttonFor(commands.action("present"));
    auto* right = new QHBoxLayout;
    right->addStretch();
    QWidget* why = whyButton(stage, commands.action("explore"), this);
    for (QWidget* part : {count, why, exportSlot, present}) right->addWidget(part);

    spare_ = {clickTo, clear, exportSlot};
    auto* row = new QHBoxLayout(this);
    row->addLayout(left, 1);
    row->addLayout(segmentsFor(commands.choice("activity")));
    row->addLayout(right, 1);
    appearance.bind(this, [this, row] {
        row->setContentsMargins(scaled(16), 0, scaled(16), 0);
        row->setSpacing(scaled(10));
        setFixedHeight(scaled(48));
    });
    followAll(
        this,
        [=, this, &view = stage.view, &board] {
            setVisible(!view.presenting());
            const bool scripted = view.manner().scripted;
            editing->setVisible(view.editable());
            lock->setVisible(view.manner().editsBoard && board.isLocked());
            count->setVisible(view.showsBoard());
            exportButton->setVisible(view.showsBoard() && !scripted);
            present->setVisible(scripted);
        },
        stage.view);
}

bool TopBar::event(QEvent* event) {
    if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Resize) fit();
    return Bar::event(event);
}

void TopBar::fit() {
    int needed = layout()->sizeHint().width();
    for (const QWidget* part : spare_)
        needed += part->isHidden() ? part->sizeHint().width() + scaled(10) : 0;
    for (QWidget* part : spare_) {
        // Slack for the parts that are shown keeps one from flickering at the very limit.
        const bool fits = needed <= width() - (part->isHidden() ? scaled(20) : 0);
        if (fits == part->isHidden()) part->setVisible(fits);
        if (!fits) needed -= part->sizeHint().width();
    }
}

}  // namespace bitqueens
