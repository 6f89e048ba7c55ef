#include <gmock/gmock.h>

#include <bitqueens/count.h>

#include <QCheckBox>
#include <QLineEdit>
#include <QTableView>

#include "gui/common/text.h"
#include "gui/modes/explore/explore_page.h"
#include "gui/modes/explore/gallery.h"
#include "gui/views/board/heat_scale.h"
#include "gui/window_fixture.h"

namespace bitqueens::test {
namespace {

using testing::HasSubstr;

class Exploring : public Window {
protected:
    void SetUp() override {
        Window::SetUp();
        press("explore");
    }

    HeatView& heat() const { return static_cast<HeatView&>(child("heat")); }
    GalleryView& gallery() const { return static_cast<GalleryView&>(child("gallery")); }
    QPoint at(Square square) const {
        return heat().boardLayout().square(square.row, square.column).center().toPoint();
    }
    void tap(Square square, Qt::MouseButton button = Qt::LeftButton,
             Qt::KeyboardModifiers keys = {}) const {
        QTest::mouseClick(&heat(), button, keys, at(square));
    }
    Explorer& explorer() const { return session->explore.explorer; }
    static HeatFigures freshMap(const Board& of) { return HeatFigures(heatOf(of).value()); }
    const Analysis& settled() const {
        EXPECT_TRUE(eventually([this] { return !count()->running && !explorer().busy(); }));
        return explorer().analysis();
    }
    std::string card() const {
        settled();
        return child("findings").accessibleDescription().toStdString();
    }
    QStringList editRows() const {
        const QAbstractItemModel& rows = *child<QTableView>("edits").model();
        QStringList lines;
        for (int row = 0; row < rows.rowCount(); ++row) {
            const auto cell = [&](int column) { return rows.index(row, column).data().toString(); };
            lines << cell(0) + '|' + cell(1) + '|' + cell(2);
        }
        return lines;
    }
    const ListedSolution& picked() const {
        EXPECT_TRUE(eventually([this] { return session->explore.gallery.selected() != nullptr; }));
        return *session->explore.gallery.selected();
    }
};

TEST_F(Exploring, PointingSaysWhatAClickLeavesAndTheClickShowsItAtOnce) {
    settled();
    QTest::mouseMove(&heat(), at({0, 3}));
    EXPECT_EQ(heat().sentence().detail, "Blocking it leaves 74; pinning a queen here leaves 18.");
    tap({0, 3});
    EXPECT_EQ(label("count"), "74");
    const auto through = static_cast<Count>(settled().heat.value().at({1, 0}).value());
    tap({1, 0}, Qt::RightButton);
    EXPECT_EQ(label("count"), countText(through));
    EXPECT_EQ(through, countSolutions(board()));
}

TEST_F(Exploring, NeverGoesBlankAndNeverPassesAnOldMapForTheNew) {
    Random random(5);
    chooseSize(12);
    settled();
    QObject watcher;
    int veiled = 0;
    QObject::connect(&explorer(), &Explorer::changed, &watcher, [&] {
        const HeatScene scene = heat().scene();
        if (count()->count == Count{0}) return;
        veiled += scene.outOfDate ? 1 : 0;
        if (!scene.outOfDate && scene.analysis.heat && scene.analysis.heat->exact) {
            EXPECT_EQ(scene.analysis.heat, freshMap(board()));
        }
    });
    for (int i = 0; i < 20; ++i) {
        i % 5 == 4 ? trigger("undo") : tap({pick(random, 0, 11), pick(random, 0, 11)});
        EXPECT_TRUE(heat().scene().analysis.heat);
        if (i % 3 == 0) QTest::qWait(pick(random, 1, 4));
    }
    EXPECT_EQ(settled().heat, freshMap(board()));
    EXPECT_GT(veiled, 0);
}

TEST_F(Exploring, UndoAndAVisitToWatchNeedNoSearch) {
    chooseSize(12);
    const auto before = settled().heat;
    tap({3, 4});
    const auto after = settled().heat;
    trigger("undo");
    EXPECT_EQ(explorer().analysis().heat, before);
    trigger("redo");
    press("watch");
    press("explore");
    EXPECT_EQ(explorer().analysis().heat, after);
    EXPECT_FALSE(explorer().busy());
}

TEST_F(Exploring, NamesTheSquaresThatMatterMostAndLeast) {
    EXPECT_THAT(card(), HasSubstr("Most used (18): row 1, column 4, one of 8 marked squares."));
    EXPECT_THAT(card(), HasSubstr("Least used (4): row 1, column 1, one of 8 marked squares."));
}

TEST_F(Exploring, ShowsWhatTheLastClickChanged) {
    trigger("lastChange");
    tap({0, 3});
    HeatFigures change = freshMap(board());
    change.add(freshMap(Board(8)), -1);
    EXPECT_EQ(settled().heat, change);
    EXPECT_THAT(card(), HasSubstr("changed the count by −18"));
}

TEST_F(Exploring, LooksThroughASquareAndLeavesTheBoardAlone) {
    tap({0, 3}, Qt::LeftButton, Qt::ControlModifier);
    Board pinned(8);
    pinned.set({0, 3}, Cell::Pinned);
    EXPECT_EQ(settled().heat, freshMap(pinned));
    EXPECT_EQ(board(), Board(8));
    EXPECT_EQ(label("count"), "92");
    EXPECT_TRUE(eventually([this] { return session->explore.gallery.size() == Count{18}; }));
}

TEST_F(Exploring, DrawsTheDiagonalsThatAreTooFew) {
    Board checkered(30);
    for (const Square square : checkered.squaresWith(Cell::Open)) {
        if ((square.row + square.column) % 2 == 1) checkered.set(square, Cell::Blocked);
    }
    document().edit(checkered);
    ASSERT_TRUE(eventually([this] { return heat().scene().analysis.reason.has_value(); }));
    EXPECT_EQ(heat().scene().analysis.reason.value().lines.size(), 29U);
    EXPECT_THAT(child("findings").accessibleDescription().toStdString(),
                HasSubstr("30 queens cannot share 29 diagonals"));
    EXPECT_EQ(label("count"), "0");
}

TEST_F(Exploring, TheGalleryNumbersAsTheTimelineDoes) {
    settled();
    QTest::keyClicks(&child("goTo"), "57");
    QTest::keyClick(&child("goTo"), Qt::Key_Return);
    const Path queens = picked().queens;
    EXPECT_EQ(heat().scene().analysis.solution, queens);
    EXPECT_TRUE(gallery().rect().contains(gallery().tileOf(56).center().toPoint()));

    awaitIndex();
    playback().setSpeed(Playback::kFastest);
    press("watchArrive");
    ASSERT_TRUE(eventually([&] { return !playback().running(); }));
    EXPECT_TRUE(boardView().isVisible());
    EXPECT_EQ(search().position(), (Position{queens, Instruction::CountSolution}));
    EXPECT_EQ(playback().tally()->solutions, 57U);
}

TEST_F(Exploring, GroupsBySymmetry) {
    settled();
    child<QCheckBox>("grouped").click();
    ASSERT_TRUE(eventually([&] { return session->explore.gallery.entry(11) != nullptr; }));
    EXPECT_EQ(label("galleryCaption"), "Groups: 12");
    QTest::mouseClick(&gallery(), Qt::LeftButton, {}, gallery().tileOf(0).center().toPoint());
    EXPECT_EQ(picked().family, 8);
}

TEST_F(Exploring, SaysWhyThereIsNone) {
    tap({0, 0}, Qt::RightButton);
    tap({3, 3}, Qt::RightButton);
    EXPECT_THAT(card(), HasSubstr("attack each other"));
    EXPECT_EQ(settled().rescues.value().size(), 2U);

    trigger("clear");
    tap({2, 0});
    tap({2, 7}, Qt::LeftButton, Qt::ShiftModifier);
    EXPECT_THAT(card(), HasSubstr("Row 3 is all blocked"));

    trigger("clear");
    trigger("blockTool");
    tap({0, 0});
    tap({4, 3}, Qt::LeftButton, Qt::ShiftModifier);
    EXPECT_THAT(card(), HasSubstr("to share. The rows are red"));

    chooseSize(3);
    EXPECT_THAT(card(), HasSubstr("No board of this size"));

    Board subtle(4);
    for (const Square square : {Square{0, 1}, {0, 2}, {1, 1}}) subtle.set(square, Cell::Blocked);
    document().edit(subtle);
    EXPECT_THAT(card(), HasSubstr("red frames, 2 in all"));
}

TEST_F(Exploring, ALargeBoardGetsAnEstimateAndOneSolution) {
    chooseSize(27);
    EXPECT_EQ(settled().solution.size(), 27U);
    EXPECT_FALSE(settled().heat.value().exact);
    EXPECT_THAT(card(), HasSubstr("estimate"));
    EXPECT_TRUE(eventually([this] { return !count()->running; }));
    EXPECT_TRUE(label("count").startsWith("≈ "));
    EXPECT_TRUE(label("countRemark").contains("estimated"));
    EXPECT_FALSE(count()->running);
}

TEST_F(Exploring, ASampledMapAndTheCountHaveOneTotal) {
    QObject watcher;
    int compared = 0;
    QObject::connect(&explorer(), &Explorer::changed, &watcher, [&] {
        const Analysis& analysis = explorer().analysis();
        if (!analysis.heat || !count()->estimate || count()->estimate->hits == 0) return;
        if (analysis.heat->solutions == 0) return;
        const double share = analysis.heat->solutions / count()->estimate->count;
        EXPECT_LE(share, 1 + 1e-9);
        if (analysis.filter == HeatFilter{}) {
            EXPECT_NEAR(share, 1, 1e-9);
        }
        ++compared;
    });
    const auto awaitFigures = [&] {
        compared = 0;
        EXPECT_TRUE(eventually([&] { return compared > 3; }));
    };
    chooseSize(40);
    awaitFigures();
    const auto figure = [&] { return explorer().analysis().heat.value().at({2, 2}); };
    ASSERT_TRUE(eventually([&] { return figure().has_value(); }));
    // A pointer that an earlier test left on the square would not move.
    QTest::mouseMove(&heat(), at({9, 9}));
    QTest::mouseMove(&heat(), at({2, 2}));
    const QString left = roughText(count()->estimate.value().count - figure().value());
    EXPECT_THAT(heat().sentence().detail.toStdString(),
                HasSubstr("Blocking it leaves ≈ " + left.toStdString()));

    // Taking a pin away gains nearly all that there then are.
    tap({2, 2}, Qt::RightButton);
    trigger("lastChange");
    tap({2, 2}, Qt::RightButton);
    awaitFigures();
}

TEST_F(Exploring, APuzzleHidesItsAnswerUntilSolved) {
    Board puzzle(4);
    puzzle.set({0, 1}, Cell::Blocked);
    session->explore.startPuzzle(puzzle);
    settled();
    EXPECT_FALSE(heat().scene().analysis.heat);
    EXPECT_FALSE(gallery().isVisible());
    tap({0, 1});
    EXPECT_EQ(board(), puzzle);
    for (const Square square : {Square{0, 2}, {1, 0}, {2, 3}, {3, 1}}) tap(square);
    EXPECT_THAT(card(), HasSubstr("Solved"));
}

TEST_F(Exploring, APuzzleIsJudgedOnlyWhenFullOrOnRequest) {
    Board puzzle(4);
    puzzle.set({0, 1}, Cell::Blocked);
    session->explore.startPuzzle(puzzle);
    tap({0, 2});
    const std::string rightPin = card();
    press("checkPuzzle");
    EXPECT_THAT(card(), HasSubstr("Right so far"));
    tap({0, 2});
    tap({0, 0});
    EXPECT_EQ(card(), rightPin);
    for (const char* telltale : {"count", "why", "edits"})
        EXPECT_FALSE(child(telltale).isVisible()) << telltale;
    press("checkPuzzle");
    EXPECT_THAT(card(), HasSubstr("No solution has all"));
    for (const Square square : {Square{1, 2}, {2, 1}}) tap(square);
    EXPECT_THAT(card(), testing::Not(HasSubstr("No solution has all")));
    tap({3, 3});
    EXPECT_THAT(card(), HasSubstr("No solution has all"));
    trigger("clear");
    EXPECT_EQ(board(), puzzle);
    trigger("undo");
    press("findingsButton");
    EXPECT_TRUE(child("count").isVisible());
}

TEST_F(Exploring, EachBlockTellsWhatUnblockingItWouldAdd) {
    for (const int size : {8, 12}) {
        document().edit(Board(size));
        tap({0, 0});
        tap({0, 4});
        ASSERT_TRUE(eventually([this] { return settled().gains && settled().gains->exact; }));
        Board unblocked = board();
        unblocked.set({0, 4}, Cell::Open);
        const std::string added =
            countText(countSolutions(unblocked).value() - count()->count.value()).toStdString();
        EXPECT_THAT(card(), HasSubstr("unblocked (+" + added + "): row 1, column 5."));
        EXPECT_EQ(describeSquare(board(), settled(), {0, 4}).detail.toStdString(),
                  "Unblocking it would add " + added + '.');
    }
    chooseSize(30);
    ASSERT_TRUE(eventually([this] {
        return explorer().analysis().gains && explorer().analysis().gains->at({0, 4});
    }));
    EXPECT_THAT(describeSquare(board(), settled(), {0, 4}).detail.toStdString(),
                testing::AllOf(HasSubstr("≈"), HasSubstr("estimate")));
}

TEST_F(Exploring, ListsTheEditsAndGoesBackWithoutLosingAny) {
    settled();
    tap({0, 3});
    settled();
    const Board first = board();
    Brush& brush = session->workspace.brush;
    brush.press({0, 0});
    brush.dragOver({{0, 1}});
    brush.dragOver({{0, 2}});
    settled();
    auto& table = child<QTableView>("edits");
    QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                      table.visualRect(table.model()->index(1, 0)).center());
    EXPECT_EQ(board(), first);
    tap({0, 0}, Qt::RightButton);
    settled();
    EXPECT_EQ(editRows(),
              (QStringList{"Start|92|", "Block row 1, column 4|74|−18", "Change 3 squares|46|−28",
                           "Pin row 1, column 1 (after “Block row 1, column 4”)|4|−70"}));
    trigger("undo");
    EXPECT_EQ(table.currentIndex().row(), 1);
    EXPECT_EQ(editRows().size(), 4);

    document().open({Board(6)});
    settled();
    EXPECT_EQ(editRows(), QStringList{"Start|4|"});
}

TEST_F(Exploring, AnEditThatChangesNoSolutionKeepsTheSamples) {
    chooseSize(30);
    tap({2, 2}, Qt::RightButton);
    ASSERT_TRUE(eventually([this] { return explorer().analysis().heat.has_value(); }));
    tap({9, 9});
    EXPECT_TRUE(explorer().analysis().heat);
    tap({9, 10});
    EXPECT_FALSE(explorer().analysis().heat);
}

TEST_F(Exploring, TheHeaderShowsAnEstimateWhileACountRuns) {
    press("watch");
    int size = 14;
    while (expectedCountSeconds(Board(size)) < 0.6) ++size;
    // Sizes differ by a factor under ten, so this one is counted unasked.
    chooseSize(size);
    EXPECT_TRUE(eventually([this] { return count()->running && label("count").startsWith("≈"); }));
}

TEST(HeatColors, MoreSolutionsStandOutMoreAndNoneIsGreyLikeABlock) {
    const Analysis analysis{.heat = HeatFigures(heatOf(Board(8)).value())};
    const HeatScale scale(Board(8), analysis);
    for (const Theme& theme : {Theme::light(), Theme::dark()}) {
        int last = 0;
        for (const double figure : scale.figures()) {
            const QColor color = scale.colorOf(figure, theme);
            const int fromThePage = std::abs(qGray(color.rgb()) - qGray(theme.panel.rgb()));
            EXPECT_GT(fromThePage, last);
            last = fromThePage;
        }
        EXPECT_GT(scale.colorOf(scale.figures().back(), theme).hsvSaturation(),
                  2 * theme.blocked.hsvSaturation());
    }
}

TEST(Numbers, AreShortenedToFitASquare) {
    EXPECT_EQ(shortCountText(9999), "9999");
    EXPECT_EQ(shortCountText(12'345), "12k");
    EXPECT_EQ(shortCountText(999'999), "1.0M");
    EXPECT_EQ(roughText(39'029), "39,000");
    EXPECT_EQ(roughText(2.349e17), "2.35×10¹⁷");
}

TEST_F(Exploring, LeavesTheSearchUnindexedUntilItIsWatched) {
    press("explore");
    document().edit(Board(6));
    EXPECT_EQ(settledCount(), "4");
    EXPECT_EQ(playback().index(), nullptr);
    press("watch");
    awaitIndex();
}

TEST_F(Exploring, IsOfferedBesideACountOfNone) {
    press("watch");
    EXPECT_EQ(settledCount(), "92");
    EXPECT_FALSE(child("why").isVisible());
    document().edit(Board(3));
    EXPECT_EQ(settledCount(), "0");
    press("why");
    EXPECT_TRUE(isDoing(session->explore));
}

}  // namespace
}  // namespace bitqueens::test
