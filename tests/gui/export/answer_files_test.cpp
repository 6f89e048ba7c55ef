#include <QCheckBox>
#include <QMessageBox>

#include "gui/window_fixture.h"

namespace bitqueens::test {
namespace {

class AnswerFiles : public Window {
protected:
    void openExport() {
        open({folder.path()});
        ASSERT_TRUE(eventually([&] { return list().boards().size() > 1 && !list().counting(); }));
        press("exportTable");
        child<QCheckBox>("answerFiles").click();
    }

    void exportBesideTheBoards() const {
        QTest::keyClick(&dialog(), Qt::Key_Return);
        chooseFile(folder.path());
    }

    std::string written(const char* name) const {
        return readFile(folder.filePath(name)).toStdString();
    }
};

TEST_F(AnswerFiles, HoldTheCountsOfEachFile) {
    writeFile("a.1.in", "5\n");
    writeFile("b.in", "6\n8\n0\n");
    openExport();
    exportBesideTheBoards();
    ASSERT_TRUE(dialogsClose());
    EXPECT_EQ(written("a.1.out"), "10\n");
    EXPECT_EQ(written("b.out"), "4\n92\n");
}

TEST_F(AnswerFiles, ReplaceOldOnesOnlyIfTheUserAgrees) {
    writeFile("a.in", "5\n");
    writeFile("b.in", "6\n");
    writeFile("b.out", "old");
    openExport();
    exportBesideTheBoards();
    answer(QMessageBox::No);
    EXPECT_FALSE(QFile::exists(folder.filePath("a.out")));
    EXPECT_EQ(written("b.out"), "old");
    exportBesideTheBoards();
    answer(QMessageBox::Yes);
    ASSERT_TRUE(dialogsClose());
    EXPECT_EQ(written("b.out"), "4\n");
}

TEST_F(AnswerFiles, AreRefusedIfTwoWouldShareAName) {
    writeFile("a.in", "5\n");
    writeFile("a.txt", "1\n*\n");
    openExport();
    exportBesideTheBoards();
    EXPECT_TRUE(takeMessage().contains(
        QRegularExpression("a.in and .*a.txt would both be written to .*a.out")));
    EXPECT_FALSE(QFile::exists(folder.filePath("a.out")));
}

TEST_F(AnswerFiles, CanLeaveOutABoardThatTakesLong) {
    writeFile("a.in", "30\n");
    writeFile("b.in", "6\n");
    openExport();
    child<QCheckBox>("onlyCounted").click();
    exportBesideTheBoards();
    ASSERT_TRUE(dialogsClose());
    EXPECT_EQ(written("b.out"), "4\n");
    EXPECT_FALSE(QFile::exists(folder.filePath("a.out")));
}

}  // namespace
}  // namespace bitqueens::test
