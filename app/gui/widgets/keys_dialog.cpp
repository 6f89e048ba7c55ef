#include "keys_dialog.h"

#include <QDialogButtonBox>
#include <QMenuBar>
#include <QScrollArea>

#include "common/controls.h"
#include "tr.h"

namespace bitqueens {
namespace {

struct Section {
    QString title;
    QList<std::pair<QString, QString>> keys;
};

Section mouseSection() {
    return {
        Tr::tr("On the board"),
        {{Tr::tr("Click or drag"), Tr::tr("Block or unblock squares")},
         {Tr::tr("Shift and click"), Tr::tr("Block the rectangle from the last square clicked")},
         {Tr::tr("Right click"), Tr::tr("Pin or unpin a queen")},
         {Tr::tr("Click a 1 of pos"), Tr::tr("Jump to that branch")},
         {Tr::tr("Wheel"), Tr::tr("Zoom the board or the search tree")},
         {Tr::tr("Tab, arrows, Enter"), Tr::tr("The same, with no mouse")}}};
}

/// Read off the actions, so that the list cannot fall behind them.
void addKeys(Section& section, const QList<QAction*>& actions) {
    for (const QAction* action : actions) {
        if (const QMenu* inner = action->menu()) addKeys(section, inner->actions());
        if (action->shortcut().isEmpty()) continue;
        section.keys.emplace_back(action->shortcut().toString(QKeySequence::NativeText),
                                  withoutMnemonic(action->text()));
    }
}

/// The search's keys are needed first, so they follow the mouse.
QList<Section> sectionsOf(const QWidget& window) {
    QList<Section> sections{mouseSection()};
    const auto* escape = window.findChild<QAction*>("escape");
    for (const QAction* menu : window.findChild<QMenuBar*>()->actions()) {
        Section section{withoutMnemonic(menu->text())};
        const QList<QAction*> actions = menu->menu()->actions();
        addKeys(section, actions);
        if (actions.contains(window.findChild<QAction*>("play"))) {
            section.keys.emplace_back(escape->shortcut().toString(QKeySequence::NativeText),
                                      escape->text());
            sections.insert(1, section);
        } else {
            sections << section;
        }
    }
    return sections;
}

QLayout* columnOf(const QList<Section>& sections) {
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(16);
    grid->setVerticalSpacing(3);
    grid->setColumnStretch(1, 1);
    for (const Section& section : sections) {
        grid->addWidget(plainLabel(section.title, "heading"), grid->rowCount(), 0, 1, 2);
        for (const auto& [key, meaning] : section.keys) {
            grid->addWidget(plainLabel(key, "muted"), grid->rowCount(), 0);
            grid->addWidget(plainLabel(meaning), grid->rowCount() - 1, 1);
        }
    }
    grid->setRowStretch(grid->rowCount(), 1);
    return grid;
}

}  // namespace

KeysDialog::KeysDialog(QWidget* window) : QDialog(window) {
    setObjectName("keysDialog");
    setWindowTitle(Tr::tr("Mouse and Keys"));
    setAttribute(Qt::WA_DeleteOnClose);

    const QList<Section> sections = sectionsOf(*window);
    auto* list = new QWidget;
    auto* columns = new QHBoxLayout(list);
    columns->setSpacing(32);
    columns->addLayout(columnOf(sections.first(2)));
    columns->addLayout(columnOf(sections.sliced(2)));

    auto* scroll = new QScrollArea;
    scroll->setAccessibleName(windowTitle());
    scroll->setWidget(list);
    scroll->setWidgetResizable(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->addWidget(scroll);
    column->addWidget(buttons);
    resize(std::max(window->width() * 72 / 100, 920), window->height() * 9 / 10);
}

}  // namespace bitqueens
