#include <gmock/gmock.h>

#include <QAccessible>

#include "gui/common/prose.h"
#include "gui/window_fixture.h"

namespace bitqueens::test {
namespace {

/// Listens where a screen reader would.
class ScreenReader : public Window {
protected:
    void SetUp() override {
        Window::SetUp();
        heard.clear();
        QAccessible::installUpdateHandler(hear);
    }
    void TearDown() override { QAccessible::installUpdateHandler(nullptr); }

    QString sentenceOnShow() const {
        return spokenText(proseOf(session->workspace.snapshot()->sentence));
    }

    static inline QStringList heard;

private:
    static void hear(QAccessibleEvent* event) {
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
        if (event->type() == QAccessible::Announcement)
            heard << static_cast<QAccessibleAnnouncementEvent*>(event)->message();
#else
        if (event->type() == QAccessible::DescriptionChanged &&
            event->object() == QApplication::focusWidget())
            heard << event->accessibleInterface()->text(QAccessible::Description);
#endif
    }
};

TEST_F(ScreenReader, HearsEachStepOnce) {
    QStringList sentences;
    for (const char* key : {"Right", "Right", "Right", "Left"}) {
        type(key);
        sentences << sentenceOnShow();
    }
    awaitIndex();
    EXPECT_EQ(heard, sentences);
    EXPECT_NE(sentences[0], sentences[1]);
}

TEST_F(ScreenReader, HearsOnlyWherePlayStops) {
    playback().setSpeed(Playback::kFastest / 2);
    playback().play();
    ASSERT_TRUE(eventually([&] { return search().depth() > 1; }));
    EXPECT_THAT(heard, testing::IsEmpty());
    playback().pause();
    EXPECT_EQ(heard, QStringList{sentenceOnShow()});
}

TEST_F(ScreenReader, HearsTheStepsOfABitTrick) {
    type("Ctrl+3");
    window->centralWidget()->setFocus();
    playback().toStart();
    heard.clear();
    type("Right");
    EXPECT_EQ(heard, QStringList{sentenceOnShow()});
}

TEST_F(ScreenReader, HearsTheSquareUnderTheCursor) {
    click({1, 1}, Qt::RightButton);
    heard.clear();
    boardView().setFocus(Qt::TabFocusReason);
    type("Right Down Right Return");
    EXPECT_EQ(heard.filter("Row "),
              (QStringList{"Row 1, column 1: empty", "Row 1, column 2: empty",
                           "Row 2, column 2: pinned queen", "Row 2, column 3: empty",
                           "Row 2, column 3: blocked"}));
}

TEST_F(ScreenReader, HearsTheSearchsQueensAndTheBitsOfPos) {
    type("3 Right");
    ASSERT_EQ(search().queens(), Path{7});
    boardView().setFocus(Qt::TabFocusReason);
    type("Right Right Right Right Right Right Right");
    EXPECT_EQ(heard.last(), "Row 1, column 8: queen");
    type("Down Down Down Down Down Down Down Down");
    EXPECT_EQ(heard.last(), "The bit of pos under column 8");
}

}  // namespace
}  // namespace bitqueens::test
