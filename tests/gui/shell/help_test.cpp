#include <QTextBrowser>

#include "gui/common/controls.h"
#include "gui/window_fixture.h"

namespace bitqueens::test {
namespace {

using Help = Window;

int itemsIn(const QWidget& menu) {
    int items = 0;
    for (const QAction* action : menu.actions()) {
        const QMenu* inner = action->menu();
        const bool isList =
            QStringList{"Open &Recent", "&Examples", "&Break It"}.contains(action->text());
        if (!action->isSeparator()) items += inner == nullptr || isList ? 1 : itemsIn(*inner);
    }
    return items;
}

TEST_F(Help, TheMenusAreFewAndShort) {
    EXPECT_LE(window->menuBar()->actions().size(), 6);
    EXPECT_LE(itemsIn(*window->menuBar()), 50);
}

TEST_F(Help, ListsEveryKey) {
    type("F1");
    const QString shown = child<QTextBrowser>("reference").toPlainText();
    EXPECT_TRUE(shown.contains("Space\nPlay or Pause"));
    for (const QAction* action : window->findChildren<QAction*>()) {
        EXPECT_TRUE(action->shortcut().isEmpty() || shown.contains(withoutMnemonic(action->text())))
            << action->text().toStdString();
    }
}

TEST_F(Help, ExplainsTheOperators) {
    trigger("glossary");
    EXPECT_TRUE(child<QTextBrowser>("reference").toPlainText().contains("x << 1\nEvery bit moves"));
}

TEST_F(Help, AboutCreditsMatrix67) {
    trigger("about");
    EXPECT_TRUE(takeMessage().contains("Matrix67"));
}

TEST_F(Help, TheWindowHasItsIcon) {
    EXPECT_FALSE(window->windowIcon().pixmap(32).isNull());
}

}  // namespace
}  // namespace bitqueens::test
