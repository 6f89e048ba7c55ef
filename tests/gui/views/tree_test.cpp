#include <gtest/gtest.h>

#include <QTest>
#include <QToolTip>

#include "gui/shell/session.h"
#include "gui/views/tree/tree_view.h"
#include "program/search_execution.h"

namespace bitqueens::test {
namespace {

class Tree : public testing::Test {
protected:
    void show(int size) {
        view.resize(600, 200);
        view.show();
        session.workspace.viewState.show({Board(size), {BitOrder::Left}});
        ASSERT_TRUE(QTest::qWaitFor([this] { return playback.index() != nullptr; }, 60'000));
    }

    QPoint centreOf(const Path& path) {
        for (const TreeCell& cell : view.treeLayout().cells) {
            if (cell.branch.path == path) return cell.rect.center().toPoint();
        }
        throw std::invalid_argument("that branch is not on show");
    }

    void scroll(QPoint at, int notches) {
        QWheelEvent wheel(at, view.mapToGlobal(at), {}, {0, 120 * notches}, {}, {},
                          Qt::NoScrollPhase, false);
        QApplication::sendEvent(&view, &wheel);
    }

    Session session;
    QWidget window;
    Appearance appearance{session.preferences, window};
    Playback& playback = session.workspace.playback;
    TreeView view{playback, appearance};
};

TEST_F(Tree, ASmallBoardShowsEveryCallAndAClickGoesThere) {
    show(4);
    EXPECT_EQ(view.treeLayout().style, TreeLayout::Style::Nodes);
    EXPECT_EQ(view.treeLayout().cells.size(), 17);
    QTest::mouseClick(&view, Qt::LeftButton, {}, centreOf({1, 3, 0, 2}));
    EXPECT_EQ(session.workspace.taughtSearch().position(),
              (Position{{1, 3, 0, 2}, Instruction::CountSolution}));
}

TEST_F(Tree, AClickOnTheIcicleGoesThereAndColoursIt) {
    show(8);
    EXPECT_EQ(view.treeLayout().style, TreeLayout::Style::Icicle);
    const QPoint besideLabel = centreOf({3}) + QPoint(15, 0);
    EXPECT_NE(view.grab().toImage().pixelColor(besideLabel), appearance.theme().ink);
    QTest::mouseClick(&view, Qt::LeftButton, {}, centreOf({3, 6}));
    EXPECT_EQ(session.workspace.taughtSearch().position(),
              (Position{{3, 6}, Instruction::KeepBoard}));
    EXPECT_EQ(view.grab().toImage().pixelColor(besideLabel), appearance.theme().ink);
}

TEST_F(Tree, ATooltipGivesThePathAndTotals) {
    show(8);
    QHelpEvent help(QEvent::ToolTip, centreOf({0}), {});
    QApplication::sendEvent(&view, &help);
    EXPECT_EQ(QToolTip::text().toStdString(), "Queens in columns 1\nCalls: 227\nSolutions: 4");
    QToolTip::hideText();
}

TEST_F(Tree, ZoomKeepsThePointersPlaceAndFollowsTheSearch) {
    show(10);
    const QPoint pointer = centreOf({4, 7});
    const int depthBefore = view.treeLayout().topDepth + view.treeLayout().rows;
    const auto callUnderPointer = [&] {
        const TreeLayout& layout = view.treeLayout();
        return layout.range.from +
               layout.range.length * (pointer.x() - layout.plot.left()) / layout.plot.width();
    };
    const double call = callUnderPointer();
    scroll(pointer, 12);
    EXPECT_NEAR(callUnderPointer(), call, 0.01);
    EXPECT_GT(view.treeLayout().topDepth + view.treeLayout().rows, depthBefore);

    playback.seekTick(30'000);
    const CallRange range = view.treeLayout().range;
    EXPECT_LT(range.from, 30'000);
    EXPECT_GT(range.from + range.length, 30'000);
    EXPECT_LT(range.length, 200);
    QTest::keyClick(&view, Qt::Key_0);
    EXPECT_EQ(view.treeLayout().range, (CallRange{0, 35'539}));
}

TEST_F(Tree, ArrowsWalkTheTree) {
    show(8);
    for (const auto key : {Qt::Key_Down, Qt::Key_Right, Qt::Key_Down, Qt::Key_Right}) {
        QTest::keyClick(&view, key);
    }
    EXPECT_EQ(session.workspace.taughtSearch().queens(), Path({1, 4}));
    for (const auto key : {Qt::Key_Up, Qt::Key_Left, Qt::Key_Left}) QTest::keyClick(&view, key);
    EXPECT_EQ(session.workspace.taughtSearch().queens(), Path({0}));
}

TEST_F(Tree, InputBeforeTheIndexArrivesDoesNoHarm) {
    show(8);
    const QPoint pointer = centreOf({3});
    scroll(pointer, 3);
    session.workspace.viewState.show({Board(9), {}});
    scroll(pointer, 3);
    QTest::mouseClick(&view, Qt::LeftButton, {}, pointer);
    view.repaint();
    EXPECT_TRUE(view.treeLayout().cells.empty());
    EXPECT_EQ(session.workspace.taughtSearch().instruction(), Instruction::Start);
}

TEST(TreeLayout, AnEndlessSearchShowsTheRowsWhereItsKnownPartBranches) {
    auto index = std::make_shared<ExecutionIndex>(TaughtExecution(Board(64)));
    index->extend(50'000);
    SearchTree tree(index);
    const TreeLayout layout = layOutTree(tree, {0, 0, 600, 100}, {0, 50'000}, 1);
    EXPECT_FALSE(layout.complete);
    EXPECT_GT(layout.topDepth, 20);
    EXPECT_GT(std::ssize(layout.cells), 2 * layout.rows);
}

}  // namespace
}  // namespace bitqueens::test
