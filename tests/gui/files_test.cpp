#include <gmock/gmock.h>

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QMessageBox>
#include <QMimeData>
#include <QSpinBox>
#include <QTableView>

#include "window_fixture.h"

namespace bitqueens::test {
namespace {

using Files = Window;
using testing::HasSubstr;

auto answer(QMessageBox::StandardButton button) {
    return [button](QWidget& box) { static_cast<QMessageBox&>(box).button(button)->click(); };
}

TEST_F(Files, SavesAndOpensAgain) {
    click({0, 0});
    const Board saved = board();
    chooseFile(folder.filePath("棋盘"));
    type("Ctrl+S");
    EXPECT_FALSE(window->isWindowModified());
    relaunch();
    ASSERT_EQ(session->preferences.recentFiles(), QStringList{folder.filePath("棋盘.in")});
    window->openArgument(session->preferences.recentFiles().first());
    EXPECT_TRUE(eventually([&] { return board() == saved; }));
}

TEST_F(Files, OpensADroppedFile) {
    QMimeData data;
    data.setUrls(
        {QUrl::fromLocalFile(writeFile("drop.in", "4\r\n****\r\n****\r\n*.**\r\n.***\r\n"))});
    QDragEnterEvent enter({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(window.get(), &enter);
    QDropEvent drop({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(window.get(), &drop);
    ASSERT_TRUE(eventually([&] { return board().size() == 4; }));
    EXPECT_EQ(board().countOf(Cell::Blocked), 2);
}

TEST_F(Files, ABadFileIsNamedAndTheBoardStays) {
    click({1, 1});
    const Board before = board();
    window->openArgument(writeFile("short.in", "3\n***\n**\n***\n"));
    const std::string message = takeMessage().toStdString();
    EXPECT_THAT(message, HasSubstr("short.in"));
    EXPECT_THAT(message, HasSubstr("Line 3: This row’s length is 2"));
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
    window->openArgument(writeFile("uva.in", "4\n.*..\n....\n....\n....\n"));
    ASSERT_TRUE(eventually([&] { return child("readingOffer").isVisible(); }));
    EXPECT_EQ(label("count"), "0");
    press("otherReading");
    ASSERT_TRUE(eventually([&] { return board().countOf(Cell::Blocked) == 1; }));
    EXPECT_EQ(settledCount(), "1");
    EXPECT_FALSE(child("readingOffer").isVisible());
    EXPECT_TRUE(session->document.isCopy());
}

TEST_F(Files, AsksWhichOfTwoSymbolsIsBlocked) {
    onDialog([](QWidget& box) {
        for (QAbstractButton* button : static_cast<QMessageBox&>(box).buttons()) {
            if (button->text().contains("“x”")) button->click();
        }
    });
    window->openArgument(writeFile("ox.in", "4\noxoo\noooo\noooo\noooo\n"));
    ASSERT_TRUE(eventually([&] { return board().size() == 4; }));
    EXPECT_EQ(board().squaresWith(Cell::Blocked), (std::vector<Square>{{0, 1}}));
}

TEST_F(Files, AFolderOpensAsATableToClickThroughAndExport) {
    writeFile("&amp;a.in", "5\n");
    writeFile("b.in", "6\n8\n0\n");
    window->openArgument(folder.path());
    ASSERT_TRUE(eventually(
        [&] { return session->opened.boards().size() == 3 && !session->opened.counting(); }));
    auto* table = child("boardTable").findChild<QTableView*>();
    const auto cell = [&](int row, int column) { return table->model()->index(row, column); };
    EXPECT_EQ(cell(0, 0).data().toString(), "&amp;a.in");
    EXPECT_EQ(cell(2, 0).data().toString(), "b.in #2");
    EXPECT_EQ(cell(2, 2).data().toString(), "92");
    QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                      table->visualRect(cell(1, 0)).center());
    ASSERT_TRUE(eventually([&] { return board().size() == 6; }));
    EXPECT_TRUE(session->document.isCopy());
    EXPECT_TRUE(window->windowTitle().startsWith("b.in #1"));

    press("exportTable");
    const QString file = folder.filePath("all.txt");
    QWidget* dialog = QApplication::activeModalWidget();
    chooseFile(file);
    QTest::keyClick(dialog, Qt::Key_Return);
    ASSERT_TRUE(eventually([] { return QApplication::activeModalWidget() == nullptr; }));
    EXPECT_EQ(readFile(file).toStdString(), "10\n4\n92\n");
}

TEST_F(Files, EveryArgumentIsOpened) {
    using Counts = std::vector<std::optional<Count>>;
    window->openArguments({"4..5", "8"});
    EXPECT_TRUE(eventually([&] { return session->opened.counts() == Counts{2, 10, 92}; }));
    window->openArguments({writeFile("a.in", "6\n"), writeFile("b.in", "7\n")});
    EXPECT_TRUE(eventually([&] { return session->opened.counts() == Counts{4, 40}; }));
}

TEST_F(Files, TheOtherReadingChangesOnlyTheFilesThatSuggestIt) {
    writeFile("a.in", "4\n*.**\n****\n****\n****\n");
    writeFile("b.in", "4\n.*..\n....\n....\n....\n");
    writeFile("c.in", "65\n");
    onDialog([](QWidget& box) {
        for (QAbstractButton* button : static_cast<QMessageBox&>(box).buttons()) {
            if (button->text() == "Open the Others") button->click();
        }
    });
    window->openArgument(folder.path());
    using Counts = std::vector<std::optional<Count>>;
    ASSERT_TRUE(eventually([&] { return session->opened.counts() == Counts{1, 0}; }));
    child("boardTable").findChild<QAbstractButton*>("otherReading")->click();
    EXPECT_TRUE(eventually([&] { return session->opened.counts() == Counts{1, 1}; }));
}

TEST_F(Files, BadFilesAmongManyAreNamedAndTheBoardStays) {
    writeFile("good.in", "5\n");
    writeFile("empty.in", "");
    writeFile("huge.in", "65\n");
    window->openArgument(folder.path());
    const std::string message = takeMessage().toStdString();
    EXPECT_THAT(message, HasSubstr("empty.in"));
    EXPECT_THAT(message, HasSubstr("huge.in"));
    EXPECT_EQ(board(), Board(8));
}

TEST_F(Files, AsksBeforeUnsavedWorkIsLost) {
    click({1, 1});
    onDialog(answer(QMessageBox::Cancel));
    EXPECT_FALSE(window->close());
    onDialog(answer(QMessageBox::Discard));
    EXPECT_TRUE(window->close());
}

TEST_F(Files, ExportsARangeOfSizes) {
    type("Ctrl+E");
    QWidget* dialog = QApplication::activeModalWidget();
    ASSERT_NE(dialog, nullptr);
    dialog->findChild<QSpinBox*>("firstSize")->setValue(4);
    dialog->findChild<QSpinBox*>("lastSize")->setValue(6);
    const QString file = folder.filePath("counts.txt");
    chooseFile(file);
    QTest::keyClick(dialog, Qt::Key_Return);
    ASSERT_TRUE(eventually([] { return QApplication::activeModalWidget() == nullptr; }));
    EXPECT_EQ(readFile(file).toStdString(), "2\n10\n4\n");
}

TEST_F(Files, ASavedBoardIsCountedAgainInTheTable) {
    using Counts = std::vector<std::optional<Count>>;
    window->openArguments({writeFile("a.in", "8\n"), writeFile("b.in", "6\n")});
    ASSERT_TRUE(eventually([&] { return session->opened.counts() == Counts{92, 4}; }));
    click({0, 0});
    trigger("export");
    EXPECT_TRUE(child("unsavedWarning").isVisible());
    QApplication::activeModalWidget()->close();
    trigger("save");
    EXPECT_TRUE(eventually([&] { return session->opened.counts() == Counts{88, 4}; }));
    EXPECT_EQ(session->opened.boards().front().board, board());
}

TEST_F(Files, ASortedTableShowsTheBoardThatIsClicked) {
    window->openArgument("5..7");
    ASSERT_TRUE(eventually(
        [&] { return session->opened.counts().size() == 3 && !session->opened.counting(); }));
    auto* table = child("boardTable").findChild<QTableView*>();
    table->sortByColumn(2, Qt::AscendingOrder);
    QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                      table->visualRect(table->model()->index(0, 0)).center());
    EXPECT_TRUE(eventually([&] { return board().size() == 6; }));
}

TEST_F(Files, AStrayCharacterIsPointedOut) {
    window->openArgument(writeFile("a.in", "4\n.***\n****\n*,**\n****\n"));
    EXPECT_TRUE(takeMessage().contains("a.in: Line 4, column 2: “,” was read as an open square"));
    EXPECT_EQ(board().size(), 4);
}

TEST_F(Files, TheTablePicksTheBoardOnShow) {
    const QString several = writeFile("b.in", "6\n7\n0\n");
    window->openArguments({writeFile("a.in", "8\n"), several});
    ASSERT_TRUE(eventually([&] { return session->opened.boards().size() == 3; }));
    auto* table = child("boardTable").findChild<QTableView*>();
    const auto picked = [&] {
        return table->selectionModel()->selectedRows().value(0).data().toString();
    };
    click({0, 0});
    onDialog(answer(QMessageBox::Cancel));
    table->selectRow(2);
    EXPECT_TRUE(eventually([&] { return picked() == "a.in"; }));

    ASSERT_FALSE(session->document.save(several));
    session->opened.noteSaved(several, board());
    EXPECT_TRUE(eventually([&] { return picked() == "b.in"; }));
    EXPECT_EQ(table->model()->rowCount(), 2);
    EXPECT_EQ(session->document.file(), several);
}

}  // namespace
}  // namespace bitqueens::test
