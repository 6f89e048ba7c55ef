#include <gmock/gmock.h>

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QMessageBox>
#include <QMimeData>
#include <QSpinBox>
#include <QTableView>

#include "gui/window_fixture.h"

namespace bitqueens::test {
namespace {

using Files = Window;
using testing::HasSubstr;

TEST_F(Files, SavesAndOpensAgain) {
    click({0, 0});
    const Board saved = board();
    type("Ctrl+S");
    chooseFile(folder.filePath("棋盘"));
    EXPECT_FALSE(window->isWindowModified());
    relaunch();
    ASSERT_EQ(session->preferences.recentFiles(), QStringList{folder.filePath("棋盘.in")});
    open({session->preferences.recentFiles().first()});
    EXPECT_TRUE(eventually([&] { return board() == saved; }));
}

TEST_F(Files, OpensADroppedFile) {
    dropFile(writeFile("drop.in", "4\r\n****\r\n****\r\n*.**\r\n.***\r\n"));
    ASSERT_TRUE(eventually([&] { return board().size() == 4; }));
    EXPECT_EQ(board().countOf(Cell::Blocked), 2);
}

TEST_F(Files, ABadFileIsNamedAndTheBoardStays) {
    click({1, 1});
    const Board before = board();
    open({writeFile("short.in", "3\n***\n**\n***\n")});
    const std::string message = takeMessage().toStdString();
    EXPECT_THAT(message, HasSubstr("short.in"));
    EXPECT_THAT(message, HasSubstr("Line 3: the row '**' has 2 squares"));
    EXPECT_EQ(board(), before);
}

TEST_F(Files, PastesABoardAndRefusesOtherText) {
    QApplication::clipboard()->setText("*.**\n****\n****\n****\n");
    type("Ctrl+V");
    ASSERT_TRUE(eventually([&] { return board().size() == 4; }));
    EXPECT_EQ(settledCount(), "1");
    QApplication::clipboard()->setText("99");
    type("Ctrl+V");
    EXPECT_THAT(takeMessage().toStdString(), HasSubstr("1 to 64"));
    EXPECT_EQ(board().size(), 4);
}

TEST_F(Files, OffersTheOtherReadingOfDotsInOneClick) {
    EXPECT_EQ(settledCount(), "92");
    open({writeFile("uva.in", "4\n.*..\n....\n....\n....\n")});
    ASSERT_TRUE(eventually([&] { return child("readingOffer").isVisible(); }));
    EXPECT_EQ(label("count"), "0");
    press("otherReading");
    ASSERT_TRUE(eventually([&] { return board().countOf(Cell::Blocked) == 1; }));
    EXPECT_EQ(settledCount(), "1");
    EXPECT_FALSE(child("readingOffer").isVisible());
    EXPECT_FALSE(document().origin().bytes) << "saving must not rewrite its form";
}

TEST_F(Files, AsksWhichOfTwoSymbolsIsBlocked) {
    open({writeFile("ox.in", "4\noxoo\noooo\noooo\noooo\n")});
    answer("'x' is blocked");
    ASSERT_TRUE(eventually([&] { return board().size() == 4; }));
    EXPECT_EQ(board().squaresWith(Cell::Blocked), (std::vector<Square>{{0, 1}}));
}

TEST_F(Files, ReadsAMarkAsAQueenWhenToldTo) {
    open({writeFile("wq.in", "4\n-W--\n----\n----\n----\n")});
    answer("is a queen");
    ASSERT_TRUE(eventually([&] { return board().size() == 4; }));
    EXPECT_EQ(board().squaresWith(Cell::Pinned), (std::vector<Square>{{0, 1}}));
}

TEST_F(Files, AGridThatIsNoBoardOpensOnlyOnRequest) {
    const QString regions = writeFile("regions.in", "4\nAABB\nACCB\nDCCB\nDDDB\n");
    open({regions});
    EXPECT_THAT(answer(QMessageBox::Cancel), HasSubstr("regions.in"));
    ASSERT_TRUE(dialogsClose());
    EXPECT_EQ(board(), Board(8));
    open({regions});
    answer("Only dots");
    EXPECT_TRUE(eventually([&] { return board() == Board(4); }));
}

TEST_F(Files, AFolderOpensAsATableToClickThroughAndExport) {
    writeFile("&amp;a.in", "5\n");
    writeFile("b.in", "6\n8\n0\n");
    open({folder.path()});
    ASSERT_TRUE(eventually([&] { return list().boards().size() == 3 && !list().counting(); }));
    auto* table = child("boardTable").findChild<QTableView*>();
    const auto cell = [&](int row, int column) { return table->model()->index(row, column); };
    EXPECT_EQ(cell(0, 0).data().toString(), "&amp;a.in");
    EXPECT_EQ(cell(2, 0).data().toString(), "b.in #2");
    EXPECT_EQ(cell(2, 2).data().toString(), "92");
    QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                      table->visualRect(cell(1, 0)).center());
    ASSERT_TRUE(eventually([&] { return board().size() == 6; }));
    EXPECT_FALSE(document().origin().bytes);
    EXPECT_TRUE(window->windowTitle().startsWith("b.in #1"));

    press("exportTable");
    const QString file = folder.filePath("all.txt");
    QWidget* dialog = QApplication::activeModalWidget();
    QTest::keyClick(dialog, Qt::Key_Return);
    chooseFile(file);
    ASSERT_TRUE(dialogsClose());
    EXPECT_EQ(readFile(file).toStdString(), "10\n4\n92\n");
}

TEST_F(Files, EveryArgumentIsOpened) {
    using Counts = std::vector<std::optional<Count>>;
    open({"4..5", "8"});
    EXPECT_TRUE(eventually([&] { return list().counts() == Counts{2, 10, 92}; }));
    open({writeFile("a.in", "6\n"), writeFile("b.in", "7\n")});
    EXPECT_TRUE(eventually([&] { return list().counts() == Counts{4, 40}; }));
}

TEST_F(Files, TheOtherReadingChangesOnlyTheFilesThatSuggestIt) {
    writeFile("a.in", "4\n*.**\n****\n****\n****\n");
    writeFile("b.in", "4\n.*..\n....\n....\n....\n");
    writeFile("c.in", "65\n");
    open({folder.path()});
    answer("Open the Others");
    using Counts = std::vector<std::optional<Count>>;
    ASSERT_TRUE(eventually([&] { return list().counts() == Counts{1, 0}; }));
    child("boardTable").findChild<QAbstractButton*>("otherReading")->click();
    EXPECT_TRUE(eventually([&] { return list().counts() == Counts{1, 1}; }));
}

TEST_F(Files, BadFilesAmongManyAreNamedAndTheBoardStays) {
    writeFile("good.in", "5\n");
    writeFile("empty.in", "");
    writeFile("huge.in", "65\n");
    open({folder.path()});
    const std::string message = takeMessage().toStdString();
    EXPECT_THAT(message, HasSubstr("empty.in"));
    EXPECT_THAT(message, HasSubstr("huge.in"));
    EXPECT_EQ(board(), Board(8));
}

TEST_F(Files, AsksBeforeUnsavedWorkIsLost) {
    click({1, 1});
    window->close();
    answer(QMessageBox::Cancel);
    QApplication::processEvents();
    EXPECT_TRUE(window->isVisible());
    window->close();
    answer(QMessageBox::Discard);
    EXPECT_TRUE(eventually([&] { return !window->isVisible(); }));
}

TEST_F(Files, ExportsARangeOfSizes) {
    type("Ctrl+E");
    QWidget* dialog = QApplication::activeModalWidget();
    ASSERT_NE(dialog, nullptr);
    dialog->findChild<QSpinBox*>("firstSize")->setValue(4);
    dialog->findChild<QSpinBox*>("lastSize")->setValue(6);
    const QString file = folder.filePath("counts.txt");
    QTest::keyClick(dialog, Qt::Key_Return);
    chooseFile(file);
    ASSERT_TRUE(dialogsClose());
    EXPECT_EQ(readFile(file).toStdString(), "2\n10\n4\n");
}

TEST_F(Files, ASavedBoardIsCountedAgainInTheTable) {
    using Counts = std::vector<std::optional<Count>>;
    open({writeFile("a.in", "8\n"), writeFile("b.in", "6\n")});
    ASSERT_TRUE(eventually([&] { return list().counts() == Counts{92, 4}; }));
    click({0, 0});
    trigger("export");
    EXPECT_TRUE(child("unsavedWarning").isVisible());
    QApplication::activeModalWidget()->close();
    trigger("save");
    EXPECT_TRUE(eventually([&] { return list().counts() == Counts{88, 4}; }));
    EXPECT_EQ(list().boards().front().board, board());
}

TEST_F(Files, ASortedTableShowsTheBoardThatIsClicked) {
    open({"5..7"});
    ASSERT_TRUE(eventually([&] { return list().counts().size() == 3 && !list().counting(); }));
    auto* table = child("boardTable").findChild<QTableView*>();
    table->sortByColumn(2, Qt::AscendingOrder);
    QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                      table->visualRect(table->model()->index(0, 0)).center());
    EXPECT_TRUE(eventually([&] { return board().size() == 6; }));
}

TEST_F(Files, AStrayCharacterIsAskedAbout) {
    open({writeFile("a.in", "4\n.***\n****\n*,**\n****\n")});
    EXPECT_THAT(answer("',' is blocked"), HasSubstr("Line 4: ',' in column 2"));
    ASSERT_TRUE(eventually([&] { return board().size() == 4; }));
    EXPECT_EQ(board().countOf(Cell::Blocked), 2);
}

TEST_F(Files, TheAnswersToTwoDoubtsBothHold) {
    open({writeFile("maze.in", "1\n4\n.#..\n....\n....\n....\n")});
    answer("Dots are empty, and '#' is blocked");
    answer("counts the boards");
    ASSERT_TRUE(eventually([&] { return board().size() == 4; }));
    EXPECT_EQ(settledCount(), "1");
    EXPECT_EQ(list().boards().size(), 1U);
}

TEST_F(Files, AFoldersAnswersAreNotOpenedAsBoards) {
    writeFile("a.in", "6\n");
    writeFile("counts.txt", "4\n");
    open({folder.path()});
    EXPECT_THAT(answer("Open the Others"), HasSubstr("counts.txt"));
    ASSERT_TRUE(eventually([&] { return board().size() == 6; }));
    EXPECT_EQ(list().boards().size(), 1U);
}

TEST_F(Files, AWhollyBlockedBoardOpensAgainWithNoQuestion) {
    Board blocked(4);
    for (const Square square : Board(4).squaresWith(Cell::Open)) blocked.set(square, Cell::Blocked);
    session->documents.board.edit(blocked);
    type("Ctrl+S");
    chooseFile(folder.filePath("full.in"));
    relaunch();
    open({folder.filePath("full.in")});
    EXPECT_TRUE(eventually([&] { return board() == blocked && document().origin().bytes; }));
}

TEST_F(Files, TheTablePicksTheBoardOnShow) {
    const QString several = writeFile("b.in", "6\n7\n0\n");
    open({writeFile("a.in", "8\n"), several});
    ASSERT_TRUE(eventually([&] { return list().boards().size() == 3; }));
    auto* table = child("boardTable").findChild<QTableView*>();
    const auto picked = [&] {
        return table->selectionModel()->selectedRows().value(0).data().toString();
    };
    click({0, 0});
    table->selectRow(2);
    answer(QMessageBox::Cancel);
    EXPECT_TRUE(eventually([&] { return picked() == "a.in"; }));

    trigger("saveAs");
    chooseFile(several);
    answer("Replace");
    EXPECT_TRUE(eventually([&] { return picked() == "b.in"; }));
    EXPECT_EQ(table->model()->rowCount(), 2);
    EXPECT_EQ(textOf(document().origin().file), several);
}

}  // namespace
}  // namespace bitqueens::test
