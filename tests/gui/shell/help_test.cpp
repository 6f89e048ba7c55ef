#include <QTextBrowser>

#include "gui/common/controls.h"
#include "gui/window_fixture.h"

namespace bitqueens::test {
namespace {

using Help = Window;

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
