#include <gmock/gmock.h>

#include <QApplication>
#include <QClipboard>

#include "gui/views/bits/workbench_view.h"
#include "gui/window_fixture.h"

namespace bitqueens::test {
namespace {

using testing::HasSubstr;

class Teaching : public Window {
protected:
    std::string guide() const { return child("guide").accessibleDescription().toStdString(); }
    WorkbenchView& workbench() const { return static_cast<WorkbenchView&>(child("workbench")); }
};

TEST_F(Teaching, ABitOfPosJumpsToItsBranchAndTheBoardStillEdits) {
    awaitIndex();
    type("Right Right Right");
    const QPointF bit = boardView().boardLayout().bitCell(BitRow::Pos, 4).center();
    QTest::mouseClick(&boardView(), Qt::LeftButton, {}, bit.toPoint());
    EXPECT_EQ(search().queens(), Path{3});
    EXPECT_EQ(playback().tally()->solutions, 46U);
    EXPECT_EQ(board(), Board(8));
    click({0, 0});
    EXPECT_EQ(board().countOf(Cell::Blocked), 1);
}

TEST_F(Teaching, StepsOverAndOutOfACallAndRunsToADeadEnd) {
    awaitIndex();
    playback().jumpTo({{7}, Instruction::NextRow});
    type("O");
    EXPECT_EQ(search().position(), (Position{{7}, Instruction::Resume}));
    EXPECT_EQ(playback().tally()->solutions, 4U);
    type("D");
    EXPECT_TRUE(search().atDeadEnd());
    const Path stuck = search().queens();
    type("U");
    EXPECT_EQ(search().position(), (Position{stuck, Instruction::Resume}));
}

TEST_F(Teaching, AQuizExplainsAWrongAnswerAndKeepsTheScore) {
    chooseSize(4);
    type("Ctrl+G 1 1 1 1 Return");
    EXPECT_THAT(guide(), HasSubstr("Right!"));
    type("Return");
    QTest::mouseClick(&workbench(), Qt::LeftButton, {},
                      workbench().operatorLayout().cellOf(0, 3).center().toPoint());
    press("proceed");
    EXPECT_THAT(guide(), HasSubstr("highest bit"));
    EXPECT_TRUE(quiz().awaitsAnswer());
    for (int i = 0; i < 2 * QuizRound::kLength && guide().find("1 of 2") == std::string::npos; ++i)
        type("PgDown");
    EXPECT_TRUE(isDoing(session->quizRound));
    EXPECT_THAT(guide(), HasSubstr("1 of 2"));
    type("Return");
    EXPECT_TRUE(session->workspace.view.editable());
}

TEST_F(Teaching, TheWorkbenchStandsUnderTheBoardsColumns) {
    EXPECT_FALSE(workbench().isVisible());
    type("1");
    EXPECT_TRUE(workbench().isVisible());
    EXPECT_EQ(workbench().operatorLayout().cellOf(0, 0).center().x(),
              boardView().boardLayout().square(0, 7).center().x());
}

TEST_F(Teaching, CopiesTheChosenListingAsAProgram) {
    trigger("contestListing");
    trigger("bit0Left");
    trigger("copyProgram");
    EXPECT_THAT(QApplication::clipboard()->text().toStdString(),
                testing::AllOf(HasSubstr("upperlim"), HasSubstr("mathgame.in")));
    click({0, 0});
    trigger("copyProgram");
    EXPECT_THAT(QApplication::clipboard()->text().toStdString(),
                testing::AllOf(HasSubstr("a[k] |= 1 << j"), HasSubstr("queens.in")));
}

TEST_F(Teaching, PresentingLocksTheBoard) {
    type("F5");
    EXPECT_TRUE(window->isFullScreen());
    EXPECT_TRUE(window->appearance().theme().presenting);
    click({0, 0});
    type("] Ctrl+L");
    EXPECT_EQ(board(), Board(8));
    type("Esc");
    EXPECT_FALSE(window->isFullScreen());
    click({0, 0});
    EXPECT_NE(board(), Board(8));
}

TEST_F(Teaching, PanelsAndTextSizeAreRemembered) {
    chooseSize(5);
    trigger("showTree");
    trigger("largerText");
    relaunch();
    chooseSize(5);
    EXPECT_FALSE(child("tree").isVisible());
    EXPECT_EQ(session->preferences.textSize(), 110);
}

TEST_F(Teaching, TheTreeShowsWhereItCanBeReadUntilTheUserChooses) {
    trigger("showWorkbench");
    for (const int size : {4, 8, 6, 7}) {
        chooseSize(size);
        EXPECT_EQ(child("tree").isVisible(), size <= 6) << size;
    }
    trigger("showTree");
    relaunch();
    EXPECT_TRUE(child("tree").isVisible());
}

TEST_F(Teaching, WatchOpensWithTheCallStack) {
    EXPECT_TRUE(child("stack").isVisible());
    EXPECT_FALSE(child("tree").isVisible());
}

TEST_F(Teaching, ALessonLeavesTheUsersBoardAndPlaceAlone) {
    click({2, 2});
    type("3 Right Right");
    const Search place = search();
    press("lessons");
    session->lessons.player.goTo(3);
    click({0, 0});
    press("watch");
    EXPECT_TRUE(search() == place);
    EXPECT_EQ(playback().stepSize(), StepSize::Queen);
}

TEST_F(Teaching, EveryControlHasAnAccessibleName) {
    for (const QWidget* widget : window->centralWidget()->findChildren<QWidget*>()) {
        if ((widget->focusPolicy() & Qt::TabFocus) == 0 || widget->window() != window.get())
            continue;
        EXPECT_FALSE(widget->accessibleName().isEmpty() &&
                     widget->property("text").toString().isEmpty())
            << widget->metaObject()->className() << ' ' << widget->objectName().toStdString();
    }
}

TEST_F(Teaching, GoingBackFromASceneUndoesOnePress) {
    const Position end{{7}, Instruction::KeepBoard};
    const LessonScene stepped{.board = Board(8), .until = end};
    session->lessons.play({{.scenes = {stepped, {.board = Board(4)}}}}, 0, 1);
    type("PgUp");
    EXPECT_EQ(search().position(), end);
    type("PgDown");
    EXPECT_EQ(session->lessons.player.sceneIndex(), 1);
}

TEST_F(Teaching, AnAnswerCanBeClickedOnTheBoardOrTypedAfterAStrayClick) {
    trigger("quiz");
    ASSERT_EQ(quiz().question()->asked, Asked::Pos);
    click({0, 7});
    EXPECT_EQ(quiz().given(), 0b1U);
    window->centralWidget()->setFocus();
    type("1 1");
    EXPECT_EQ(quiz().given(), 0b11000001U);
    EXPECT_EQ(playback().stepSize(), StepSize::Line);
}

}  // namespace
}  // namespace bitqueens::test
