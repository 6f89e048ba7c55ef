#include <gmock/gmock.h>

#include <QAbstractButton>
#include <QApplication>
#include <QMessageBox>
#include <QMimeData>
#include <QSpinBox>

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

TEST_F(Files, AsksBeforeUnsavedWorkIsLost) {
    click({1, 1});
    onDialog(answer(QMessageBox::Cancel));
    EXPECT_FALSE(window->close());
    onDialog(answer(QMessageBox::Discard));
    EXPECT_TRUE(window->close());
}

TEST_F(Files, ExportsARangeOfSizes) {
    press("export");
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

}  // namespace
}  // namespace bitqueens::test
