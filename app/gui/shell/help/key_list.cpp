#include "key_list.h"

#include <QMenuBar>

#include "controls.h"
#include "tr.h"

namespace bitqueens {
namespace {

ReferenceSection mouseSection() {
    return {
        Tr::tr("On the board"),
        {{Tr::tr("Click or drag"), Tr::tr("Block or unblock squares")},
         {Tr::tr("Shift and click"), Tr::tr("Block the rectangle from the last square clicked")},
         {Tr::tr("Right click"), Tr::tr("Pin or unpin a queen")},
         {Tr::tr("Ctrl and click"), Tr::tr("In Explore: the solutions through that square")},
         {Tr::tr("Click a 1 of {pos}"), Tr::tr("Jump to that branch")},
         {Tr::tr("Wheel"), Tr::tr("Zoom the board or the search tree")},
         {Tr::tr("Tab, arrows, Enter"), Tr::tr("The same, with no mouse")}}};
}

QString keyOf(const QAction* action) {
    const int key = action->shortcut()[0].toCombined();
    if (key >= Qt::Key_Left && key <= Qt::Key_Down) return QStringView(u"←↑→↓")[key - Qt::Key_Left];
    return action->shortcut().toString(QKeySequence::NativeText);
}

/// Read off the actions, so that the list cannot fall behind them.
void addKeys(ReferenceSection& section, const QList<QAction*>& actions) {
    for (const QAction* action : actions) {
        if (const QMenu* inner = action->menu()) addKeys(section, inner->actions());
        if (!action->shortcut().isEmpty())
            section.entries.emplace_back(keyOf(action), withoutMnemonic(action->text()));
    }
}

}  // namespace

QList<ReferenceColumn> keyListOf(const QWidget& window) {
    // The mouse and the search are needed first. The other menus share two columns.
    constexpr qsizetype kMenusInTheMiddle = 4;
    QList<ReferenceColumn> columns{{mouseSection()}, {}, {}};
    for (const QAction* menu : window.findChild<QMenuBar*>()->actions()) {
        ReferenceSection section{withoutMnemonic(menu->text())};
        QList<QAction*> actions = menu->menu()->actions();
        if (actions.contains(window.findChild<QAction*>("present")))
            actions.prepend(window.findChild<QAction*>("startPresenting"));
        const bool isSearch = actions.contains(window.findChild<QAction*>("play"));
        if (isSearch) actions << window.findChild<QAction*>("escape");
        addKeys(section, actions);
        const int other = columns[1].size() < kMenusInTheMiddle ? 1 : 2;
        columns[isSearch ? 0 : other] << section;
    }
    return columns;
}

}  // namespace bitqueens
