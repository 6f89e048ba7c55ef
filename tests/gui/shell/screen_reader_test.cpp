#include <QAccessible>

#include "gui/common/prose.h"
#include "gui/window_fixture.h"

namespace bitqueens::test {
namespace {

/// Listens where a screen reader would.
class ScreenReader : public Window {
protected:
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    ScreenReader() {
        announced.clear();
        QAccessible::installUpdateHandler([](QAccessibleEvent* event) {
            if (event->type() == QAccessible::Announcement)
                announced = static_cast<QAccessibleAnnouncementEvent*>(event)->message();
        });
    }
    ~ScreenReader() override { QAccessible::installUpdateHandler(nullptr); }

    static QString lastHeard() { return announced; }
    static inline QString announced;
#else
    static QString lastHeard() { return QApplication::focusWidget()->accessibleDescription(); }
#endif

    QString heardAfter(const char* keys) const {
        type(keys);
        return lastHeard();
    }
    QString sentenceOnShow() const {
        return spokenText(proseOf(session->workspace.snapshot()->sentence));
    }
};

TEST_F(ScreenReader, HearsEachStep) {
    for (const char* key : {"Right", "Right", "Right", "Left"}) {
        const QString before = lastHeard();
        EXPECT_NE(heardAfter(key), before);
        EXPECT_EQ(lastHeard(), sentenceOnShow());
    }
}

TEST_F(ScreenReader, HearsOnlyWherePlayStops) {
    playback().setSpeed(Playback::kFastest / 2);
    playback().play();
    ASSERT_TRUE(eventually([&] { return search().depth() > 1; }));
    EXPECT_EQ(lastHeard(), "");
    playback().pause();
    EXPECT_EQ(lastHeard(), sentenceOnShow());
}

TEST_F(ScreenReader, HearsTheStepsOfABitTrick) {
    type("Ctrl+3");
    window->centralWidget()->setFocus();
    playback().toStart();
    type("Right");
    EXPECT_EQ(lastHeard(), sentenceOnShow());
}

TEST_F(ScreenReader, HearsTheSquareUnderTheCursor) {
    click({1, 1}, Qt::RightButton);
    boardView().setFocus(Qt::TabFocusReason);
    EXPECT_EQ(lastHeard(), "Row 1, column 1: empty");
    EXPECT_EQ(heardAfter("Right Down"), "Row 2, column 2: pinned queen");
    EXPECT_EQ(heardAfter("Right"), "Row 2, column 3: empty");
    EXPECT_EQ(heardAfter("Return"), "Row 2, column 3: blocked");
}

TEST_F(ScreenReader, HearsTheSearchsQueensAndTheBitsOfPos) {
    type("3 Right");
    ASSERT_EQ(search().queens(), Path{7});
    boardView().setFocus(Qt::TabFocusReason);
    EXPECT_EQ(heardAfter("Right Right Right Right Right Right Right"), "Row 1, column 8: queen");
    EXPECT_EQ(heardAfter("Down Down Down Down Down Down Down Down"),
              "The bit of pos under column 8");
}

}  // namespace
}  // namespace bitqueens::test
