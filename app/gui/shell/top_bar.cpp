#include "gui/shell/top_bar.h"

#include "gui/common/controls.h"
#include "gui/common/text.h"
#include "gui/shell/count_view.h"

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

QPushButton* whyButton(const Workspace& workspace, QAction* explore, QWidget* bar) {
    auto* button = new ActionButton("why", bar);
    followAll(
        button,
        [&workspace, button, explore] {
            const ModeFlags& flags = workspace.view.flags();
            const bool none =
                workspace.count->count == Count{0} && !workspace.viewState->isAltered();
            button->setAction(none && flags.editsBoard && flags.showsSearch
                                  ? ButtonAction{Tr::tr("Why?"), [explore] { explore->trigger(); }}
                                  : ButtonAction());
        },
        workspace.count, workspace.view);
    return button;
}

}  // namespace

TopBar::TopBar(Workspace& workspace, Modes& modes, Document& board, Appearance& appearance,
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
        follow(workspace.brush, &Brush::changed, button, [&workspace, button, tool] {
            button->setHidden(tool > Tool::Pin && tool != workspace.brush.tool());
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
    for (Mode* mode : modes.all()) {
        QWidget* control = mode->makeBarControl();
        if (control == nullptr) continue;
        control->setParent(this);
        left->addWidget(control);
        followAll(
            control, [=, &modes] { control->setVisible(modes.isCurrent(*mode)); }, modes);
    }
    left->addStretch();

    QWidget* count = new CountView(workspace.viewState, workspace.count);
    QWidget* exportButton = exportChooser(commands);
    // Its slot gives way to a long count; the button itself follows the mode.
    auto* exportSlot = new QWidget;
    (new QHBoxLayout(exportSlot))->addWidget(exportButton);
    exportSlot->layout()->setContentsMargins({});
    QWidget* present = buttonFor(commands.action("present"));
    auto* right = new QHBoxLayout;
    right->addStretch();
    QWidget* why = whyButton(workspace, commands.action("explore"), this);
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
        [=, this, &view = workspace.view, &board] {
            setVisible(!view.presenting());
            const bool scripted = view.flags().scripted;
            editing->setVisible(view.editable());
            lock->setVisible(view.flags().editsBoard && board.isLocked());
            count->setVisible(view.showsBoard());
            exportButton->setVisible(view.showsBoard() && !scripted);
            present->setVisible(scripted);
        },
        workspace.view);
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
