#include <bitqueens/count.h>

#include <QPushButton>

#include "gui/common/text.h"
#include "gui/window_fixture.h"

namespace bitqueens::test {
namespace {

using Editing = Window;

TEST_F(Editing, AClickChangesTheCountAndUndoRestoresIt) {
    EXPECT_EQ(settledCount(), "92");
    click({0, 0});
    EXPECT_EQ(settledCount(), "88");
    EXPECT_EQ(label("countRemark"), "solutions  −4 (was 92)");
    type("Ctrl+Z");
    EXPECT_EQ(settledCount(), "92");
    press("redo");
    EXPECT_EQ(settledCount(), "88");
}

TEST_F(Editing, PinsByToolOrRightClick) {
    click({4, 1}, Qt::RightButton);
    press("pinTool");
    click({3, 3});
    EXPECT_EQ(settledCount(), "2");
    press("clear");
    EXPECT_EQ(board(), Board(8));
}

TEST_F(Editing, ADragIsOneEditAndMissesNoSquare) {
    click({7, 7});
    QTest::mousePress(&boardView(), Qt::LeftButton, {}, centreOf({2, 0}));
    QTest::mouseMove(&boardView(), centreOf({2, 5}));
    QTest::mouseRelease(&boardView(), Qt::LeftButton, {}, centreOf({2, 5}));
    EXPECT_EQ(board().countOf(Cell::Blocked), 7);
    type("Ctrl+Z");
    EXPECT_EQ(board().countOf(Cell::Blocked), 1);
}

TEST_F(Editing, AnEditRestartsTheSearchAndUndoBringsThePlaceBack) {
    type("4 Right Right");
    const Search place = search();
    const QString tally = (awaitIndex(), label("tally"));
    click({3, 3});
    EXPECT_EQ(search().instruction(), Instruction::Start);
    type("Ctrl+Z");
    EXPECT_TRUE(search() == place);
    awaitIndex();
    EXPECT_EQ(label("tally"), tally);
    EXPECT_TRUE(tally.endsWith("2 of 92 found"));
}

TEST_F(Editing, TheCountOfAnOlderBoardNeverShows) {
    chooseSize(11);
    int shown = 0;
    QObject watcher;
    QObject::connect(&count(), &LiveCount::changed, &watcher, [&] {
        if (label("count").isEmpty()) return;
        EXPECT_EQ(label("count"), countText(countSolutions(board()).value()));
        ++shown;
    });
    Random random(1);
    for (int i = 0; i < 25; ++i) {
        click({pick(random, 0, 10), pick(random, 0, 10)});
        EXPECT_EQ(label("count"), "");
        // Without events, so that the answer for this board is still queued at the next click.
        QTest::qSleep(pick(random, 0, 6));
        if (i % 4 == 0) QTest::qWait(1);
    }
    settledCount();
    EXPECT_GT(shown, 0);
}

TEST_F(Editing, AResizeRedrawsAtOnce) {
    type("Right Space");
    const QImage before = boardView().grab().toImage();
    chooseSize(4);
    EXPECT_EQ(boardView().scene().pose.shown.board, Board(4));
    EXPECT_EQ(boardView().scene().pose.shown.size(), 4);
    EXPECT_NE(boardView().grab().toImage(), before);
    EXPECT_EQ(settledCount(), "2");
    type("Ctrl+Z");
    EXPECT_EQ(board().size(), 8);
}

TEST_F(Editing, TheKeyboardAloneCanBlockASquare) {
    boardView().setFocus(Qt::TabFocusReason);
    type("Right Down Down Return Esc Right");
    EXPECT_EQ(board().at({2, 1}), Cell::Blocked);
    EXPECT_EQ(search().instruction(), Instruction::Enter);
}

TEST_F(Editing, ALongCountShowsProgressAndCanBeStopped) {
    chooseSize(24);
    ASSERT_TRUE(eventually([&] { return count()->estimate.has_value(); }));
    press("stopCount");

    ASSERT_TRUE(eventually([&] { return label("countRemark").endsWith(" left"); }));
    press("stopCount");
    EXPECT_FALSE(label("countRemark").endsWith(" left"));
    EXPECT_FALSE(count()->running);
}

TEST_F(Editing, ClosingDuringALongCountExitsWithinASecond) {
    chooseSize(24);
    ASSERT_TRUE(eventually([&] { return count()->estimate.has_value(); }));
    press("stopCount");

    ASSERT_TRUE(eventually([&] { return count()->progress.has_value(); }));
    QElapsedTimer clock;
    clock.start();
    EXPECT_TRUE(window->close());
    window.reset();
    session.reset();
    EXPECT_LT(clock.elapsed(), 1000);
}

}  // namespace
}  // namespace bitqueens::test
