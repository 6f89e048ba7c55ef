#include <QLabel>

#include "window_fixture.h"

namespace bitqueens::test {
namespace {

using Help = Window;

TEST_F(Help, ListsEveryKey) {
    type("F1");
    QStringList shown;
    for (const QLabel* each : child("keysDialog").findChildren<QLabel*>()) shown << each->text();
    EXPECT_TRUE(shown.contains("Play or Pause"));
    for (const QAction* action : window->findChildren<QAction*>()) {
        const QString key = action->shortcut().toString(QKeySequence::NativeText);
        EXPECT_TRUE(key.isEmpty() || shown.contains(key)) << key.toStdString();
    }
}

TEST_F(Help, AboutCreditsMatrix67) {
    QString text;
    onDialog([&](QWidget& box) {
        text = box.property("text").toString();
        box.close();
    });
    trigger("about");
    EXPECT_TRUE(eventually([&] { return text.contains("Matrix67"); }));
}

TEST_F(Help, TheWindowHasItsIcon) {
    EXPECT_FALSE(window->windowIcon().pixmap(32).isNull());
}

}  // namespace
}  // namespace bitqueens::test
