#include <bitqueens/count.h>

#include <QApplication>
#include <QDialog>

#include "language.h"
#include "numbers.h"
#include "window_fixture.h"

namespace bitqueens::test {
namespace {

/// Random clicks, keys, resizes and menu items. BITQUEENS_MONKEY_EVENTS makes a longer run.
class Monkey : public Window {
protected:
    void TearDown() override { useLanguage("en"); }

    void clickSomewhere() {
        QWidget* page = window->centralWidget();
        const QPoint at(pick(random, 0, page->width()), pick(random, 0, page->height()));
        const auto button = pick(random, 0, 4) == 0 ? Qt::RightButton : Qt::LeftButton;
        if (QWidget* target = page->childAt(at))
            QTest::mouseClick(target, button, {}, target->mapFrom(page, at));
    }

    void pressSomeKey() {
        constexpr Qt::Key kKeys[] = {Qt::Key_Left,   Qt::Key_Right,    Qt::Key_Up,
                                     Qt::Key_Down,   Qt::Key_PageDown, Qt::Key_PageUp,
                                     Qt::Key_Space,  Qt::Key_Return,   Qt::Key_Tab,
                                     Qt::Key_Escape, Qt::Key_0,        Qt::Key_1};
        QTest::keyClick(window->windowHandle(), kKeys[random() % std::size(kKeys)]);
    }

    void triggerSomeAction() {
        const QList<QAction*> actions = window->findChildren<QAction*>();
        QAction* action = actions[pick(random, 0, static_cast<int>(actions.size()) - 1)];
        if (action->isEnabled() && !action->objectName().isEmpty() &&
            action->objectName() != "quit")
            action->trigger();
    }

    void dismissDialogs() const {
        if (QWidget* popup = QApplication::activePopupWidget()) popup->close();
        for (QDialog* dialog : window->findChildren<QDialog*>()) {
            if (dialog->isVisible()) dialog->reject();
        }
    }

    Random random{7};
};

TEST_F(Monkey, LeavesTheWindowWholeAndTheCountRight) {
    constexpr int kLargestBoard = 10;
    QTimer dismisser;
    QObject::connect(&dismisser, &QTimer::timeout, [this] { dismissDialogs(); });
    dismisser.start(2);
    for (int left = std::max(600, qEnvironmentVariableIntValue("BITQUEENS_MONKEY_EVENTS"));
         left > 0; --left) {
        const int choice = pick(random, 0, 49);
        if (choice == 0) {
            window->resize(pick(random, 960, 1500), pick(random, 600, 900));
        } else if (choice < 20) {
            clickSomewhere();
        } else if (choice < 38) {
            pressSomeKey();
        } else {
            triggerSomeAction();
        }
        QApplication::processEvents();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        dismissDialogs();
        if (board().size() > kLargestBoard)
            session->document.edit(board().resized(pick(random, 1, kLargestBoard)));
    }
    session->lesson.stop();
    session->setRules({});
    if (!session->count.running() && !session->count.count()) session->count.countExactly();
    EXPECT_EQ(settledCount(), countText(countSolutions(board()).value()));
}

}  // namespace
}  // namespace bitqueens::test
