#include "gui/window_fixture.h"

namespace bitqueens::test {
namespace {

using Transport = Window;

TEST_F(Transport, KeysAndAClickerStepBothWays) {
    Search expected = search();
    type("Right PgDown PgDown Right Left");
    for (int i = 0; i < 3; ++i) expected.forward(StepSize::Line);
    EXPECT_TRUE(search() == expected);
    type("1 PgUp");
    expected.back();
    EXPECT_TRUE(search() == expected);
    awaitIndex();
    type("End");
    EXPECT_EQ(label("tally"), "call 2,057 of 2,057\n92 of 92 found");
    type("Home");
    EXPECT_EQ(search().instruction(), Instruction::Start);
}

TEST_F(Transport, EndWaitsForTheIndex) {
    document().edit(Board(9));
    ASSERT_FALSE(playback().index());
    playback().toEnd();
    awaitIndex();
    EXPECT_TRUE(playback().execution().atEnd());
}

TEST_F(Transport, AKeyDuringAnAnimationFinishesItFirst) {
    type("3 Right");
    const Search first = search();
    EXPECT_LT(playback().phase(), 1);
    type("Right");
    EXPECT_EQ(playback().snapshotBefore({})->board->depth(), first.depth());
    EXPECT_EQ(search().depth(), 2);
}

TEST_F(Transport, FlatOutSkipsNoStep) {
    playback().setSpeed(Playback::kFastest);
    press("play");
    ASSERT_TRUE(eventually([&] { return !playback().running(); }));
    EXPECT_EQ(playback().tally(), (Tally{2057, 92}));
}

TEST_F(Transport, SteppingToAFarSolutionCanBeStopped) {
    chooseSize(64);
    count().stop();
    type("4 Right");
    QTest::qWait(50);
    EXPECT_TRUE(playback().running());
    type("Space");
    const Search stoppedAt = search();
    QTest::qWait(50);
    EXPECT_FALSE(playback().running());
    EXPECT_TRUE(search() == stoppedAt);
    EXPECT_FALSE(label("tally").contains(" of "));
}

TEST_F(Transport, DraggingTheTimelineSeeks) {
    awaitIndex();
    QWidget& timeline = child("timeline");
    QTest::mousePress(&timeline, Qt::LeftButton, {}, timeline.rect().center());
    EXPECT_NEAR(static_cast<double>(playback().tally()->ticks), 1030, 100);
    QTest::mouseMove(&timeline, timeline.rect().topRight());
    QTest::mouseRelease(&timeline, Qt::LeftButton);
    EXPECT_EQ(playback().tally()->ticks, 2057U);
}

TEST_F(Transport, TheBitOrderKeepsTheQueensAndIsRemembered) {
    type("3 Right Right");
    const Path queens = search().queens();
    trigger("bit0Left");
    EXPECT_EQ(search().queens(), queens);
    EXPECT_EQ(search().frame(0).p, bitAt(7));
    relaunch();
    EXPECT_EQ(search().rules().bit0, BitOrder::Left);
    EXPECT_EQ(playback().stepSize(), StepSize::Queen);
}

TEST_F(Transport, ThePlayButtonSaysWhatAClickWillDo) {
    press("play");
    EXPECT_EQ(child("play").property("text").toString(), "Pause");
    press("play");
    EXPECT_EQ(child("play").property("text").toString(), "Play");
}

}  // namespace
}  // namespace bitqueens::test
