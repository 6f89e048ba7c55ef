#include <QCheckBox>
#include <QMessageBox>

#include "window_fixture.h"

namespace bitqueens::test {
namespace {

class AnswerFiles : public Window {
protected:
    void openExport() {
        window->openArgument(folder.path());
        ASSERT_TRUE(eventually(
            [&] { return session->opened.boards().size() > 1 && !session->opened.counting(); }));
        press("exportTable");
        child<QCheckBox>("answerFiles").click();
    }

    void exportBesideTheBoards() const {
        QWidget* dialog = QApplication::activeModalWidget();
        chooseFile(folder.path());
        QTest::keyClick(dialog, Qt::Key_Return);
    }

    /// The question comes once the folder has been chosen.
    void exportAndAnswer(QMessageBox::StandardButton answer) const {
        QTimer poll;
        QObject::connect(&poll, &QTimer::timeout, [answer] {
            if (const auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget()))
                box->button(answer)->click();
        });
        poll.start(5);
        exportBesideTheBoards();
    }

    static bool dialogCloses() {
        return eventually([] { return QApplication::activeModalWidget() == nullptr; });
    }

    std::string answer(const char* name) const {
        return readFile(folder.filePath(name)).toStdString();
    }
};

TEST_F(AnswerFiles, HoldTheCountsOfEachFile) {
    writeFile("a.1.in", "5\n");
    writeFile("b.in", "6\n8\n0\n");
    openExport();
    exportBesideTheBoards();
    ASSERT_TRUE(dialogCloses());
    EXPECT_EQ(answer("a.1.out"), "10\n");
    EXPECT_EQ(answer("b.out"), "4\n92\n");
}

TEST_F(AnswerFiles, ReplaceOldOnesOnlyIfTheUserAgrees) {
    writeFile("a.in", "5\n");
    writeFile("b.in", "6\n");
    writeFile("b.out", "old");
    openExport();
    exportAndAnswer(QMessageBox::No);
    EXPECT_FALSE(QFile::exists(folder.filePath("a.out")));
    EXPECT_EQ(answer("b.out"), "old");
    exportAndAnswer(QMessageBox::Yes);
    ASSERT_TRUE(dialogCloses());
    EXPECT_EQ(answer("b.out"), "4\n");
}

TEST_F(AnswerFiles, AreRefusedIfTwoWouldShareAName) {
    writeFile("a.in", "5\n");
    writeFile("a.txt", "6\n");
    openExport();
    exportBesideTheBoards();
    EXPECT_TRUE(takeMessage().contains("“a.in” and “a.txt” would both be written to “a.out”"));
    EXPECT_FALSE(QFile::exists(folder.filePath("a.out")));
}

TEST_F(AnswerFiles, CanLeaveOutABoardThatTakesLong) {
    writeFile("a.in", "30\n");
    writeFile("b.in", "6\n");
    openExport();
    child<QCheckBox>("onlyCounted").click();
    exportBesideTheBoards();
    ASSERT_TRUE(dialogCloses());
    EXPECT_EQ(answer("b.out"), "4\n");
    EXPECT_FALSE(QFile::exists(folder.filePath("a.out")));
}

}  // namespace
}  // namespace bitqueens::test
