#include <bitqueens/count.h>

#include <QDir>
#include <QPointer>
#include <QSpinBox>
#include <sstream>

#include "analysis/symmetry.h"
#include "generate/density.h"
#include "gui/shell/menus.h"
#include "gui/window_fixture.h"
#include "io/tables.h"

namespace bitqueens::test {
namespace {

using Making = Window;

TEST_F(Making, EachChangeIsOneStepToUndo) {
    trigger("five-blocks");
    const Board start = board();
    trigger("invert");
    EXPECT_EQ(board(), inverted(start));
    trigger("undo");
    EXPECT_EQ(board(), start);
    document().setLocked(true);
    for (const char* action : {"randomBlocks", "invert", "two-pins", "newPuzzle"}) {
        EXPECT_FALSE(child<QAction>(action).isEnabled()) << action;
    }
    EXPECT_TRUE(child<QAction>("density").isEnabled());
}

TEST_F(Making, RandomBlocksFollowTheShareAndTheSeed) {
    trigger("randomBlocks");
    child<QSpinBox>("blockedShare").setValue(25);
    child<QSpinBox>("blockSeed").setValue(7);
    press("blockAtRandom");
    EXPECT_EQ(board(), randomlyBlocked(8, 25, 7));
}

TEST_F(Making, EveryExampleIsInTheMenuAndShowsWhatItsNameSays) {
    const QFileInfoList files = QDir(":/boards").entryInfoList();
    ASSERT_EQ(files.size(), 8);
    for (const QFileInfo& file : files) {
        trigger(qPrintable(file.baseName()));
        EXPECT_EQ(board(), exampleBoard(file.baseName()));
    }
    EXPECT_EQ(countSolutions(exampleBoard("five-blocks")), Count{48});
    EXPECT_EQ(countSolutions(exampleBoard("two-pins")), Count{2});
    EXPECT_EQ(symmetriesOf(exampleBoard("pinwheel")).size(), 4);
    for (const char* name : {"pinwheel", "no-diagonals", "crowded-large"}) {
        EXPECT_GT(countSolutions(exampleBoard(name)), Count{0}) << name;
    }
    for (const char* name : {"crowded-rows", "no-plain-reason", "blocked-corner"}) {
        EXPECT_EQ(countSolutions(exampleBoard(name)), Count{0}) << name;
    }
}

TEST_F(Making, ANewPuzzleHasThePresentSizeAndOneSolution) {
    chooseSize(3);
    trigger("newPuzzle");
    EXPECT_TRUE(takeMessage().contains("No board of this size has a solution"));
    document().edit(Board(9));
    trigger("newPuzzle");
    ASSERT_TRUE(eventually([&] { return document().hidesAnswer(); }));
    EXPECT_EQ(board().size(), 9);
    EXPECT_EQ(countSolutions(board()), Count{1});
}

TEST_F(Making, APuzzleIsGivenUpOnRequestOrAfterAnEditOrALock) {
    auto& action = child<QAction>("newPuzzle");
    for (const auto& interrupt : std::initializer_list<std::function<void()>>{
             [&] { action.trigger(); }, [&] { document().edit(Board(6)); },
             [&] { document().setLocked(true); }}) {
        action.trigger();
        EXPECT_TRUE(action.text().startsWith("Stop"));
        interrupt();
        EXPECT_TRUE(action.text().startsWith("New"));
        QTest::qWait(30);
        EXPECT_FALSE(document().hidesAnswer());
    }
}

TEST_F(Making, TheExperimentExportsWhatTheCommandLineWrites) {
    trigger("density");
    child<QSpinBox>("densityBoards").setValue(40);
    ASSERT_TRUE(eventually([&] { return label("densityStatus").contains("40 of 40"); }));
    EXPECT_TRUE(child("densityChart").accessibleDescription().contains("most boards have no"));

    const QString file = folder.filePath("table.md");
    child<QAction>("md").trigger();
    chooseFile(file);
    ASSERT_TRUE(eventually([&] { return QFile::exists(file); }));
    const DensityCurve curve = measureDensity({.size = 8, .boards = 40, .stepPercent = 2});
    std::ostringstream expected;
    writeDensity(expected, {&curve, 1}, Format::Markdown);
    EXPECT_EQ(readFile(file).toStdString(), expected.str());
}

TEST_F(Making, TheExperimentKeepsToItsLimitAndExportsItsChart) {
    trigger("density");
    child<QSpinBox>("densityBoards").setValue(10);
    ASSERT_TRUE(eventually([&] { return label("densityStatus").contains("10 of 10"); }));
    const QString file = folder.filePath("chart.png");
    child<QAction>("png").trigger();
    chooseFile(file);
    EXPECT_TRUE(eventually([&] { return QImage(file).width() > 1000; }));

    child<QSpinBox>("densitySize").setValue(20);
    EXPECT_EQ(child<QSpinBox>("densitySize").value(), kLargestDensitySize);
}

TEST_F(Making, TheExperimentFillsInStopsAndClosesInMidRun) {
    trigger("density");
    const QPointer dialog = &child("densityDialog");
    EXPECT_LE(dialog->minimumSizeHint().width(), 1024);
    EXPECT_LE(dialog->minimumSizeHint().height(), 700);
    child<QSpinBox>("densityBoards").setValue(kMostDensityBoards);
    EXPECT_FALSE(child("densityExport").isEnabled());
    ASSERT_TRUE(eventually([&] { return child("densityExport").isEnabled(); }));

    press("densityStop");
    const QString stopped = label("densityStatus");
    QTest::qWait(120);
    EXPECT_EQ(label("densityStatus"), stopped);
    press("densityAgain");
    EXPECT_TRUE(child("densityStop").isEnabled());
    press("densityClose");
    EXPECT_TRUE(eventually([&] { return dialog.isNull(); }));
}

}  // namespace
}  // namespace bitqueens::test
