// A file changes only knowingly, the modified mark is true, and no work is dropped unasked.
#include <gmock/gmock.h>

#include <sys/stat.h>
#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QSignalSpy>
#include <QStandardPaths>

#include "gui/common/text.h"
#include "gui/modes/lessons/lesson_player.h"
#include "gui/window_fixture.h"

namespace bitqueens::test {
namespace {

using testing::HasSubstr;

class Saving : public Window {
protected:
    void TearDown() override { useLanguage("en"); }

    static QByteArray bytesOf(const Content& content) {
        return QByteArray::fromStdString(writeContent(content));
    }
    Document& draft() const { return session->documents.lesson; }

    const QByteArray open6 = bytesOf(Board(6));
    const QString myBoard = writeFile("my.in", open6);
    const QString myLesson = writeFile("my.bqlesson", bytesOf(shippedCourse().at(2)));
};

TEST_F(Saving, InALessonNeverWritesTheHiddenBoard) {
    openAndWait(myBoard);
    click({0, 0});
    press("lessons");
    type("Ctrl+S");
    EXPECT_TRUE(label("notice").contains("nothing of yours"));

    trigger("addScene");
    press("scenePlay");
    EXPECT_TRUE(window->isWindowModified());
    type("Ctrl+S");
    chooseFile(folder.filePath("new"));
    EXPECT_EQ(readFile(folder.filePath("new.bqlesson")), bytesOf(draft().lesson()));
    EXPECT_EQ(readFile(myBoard), open6);
}

TEST_F(Saving, APuzzleOrAnExampleDoesNotInheritTheFile) {
    for (const char* action : {"five-blocks", "newPuzzle"}) {
        openAndWait(myBoard);
        trigger(action);
        ASSERT_TRUE(eventually([&] { return board() != Board(6); }));
        type("Ctrl+S");
        dialog<QFileDialog>().reject();
        EXPECT_EQ(readFile(myBoard), open6);
    }
}

TEST_F(Saving, AsksBeforeAChangeFromOutsideIsLost) {
    for (const QString& file : {myBoard, myLesson}) {
        openAndWait(file);
        const QByteArray outside =
            file == myBoard ? bytesOf(Board(5)) : bytesOf(shippedCourse().at(3));
        const QByteArray ours = readFile(file);
        writeFile(file, outside);
        EXPECT_TRUE(eventually([&] { return window->isWindowModified(); }));
        type("Ctrl+S");
        EXPECT_THAT(answer(QMessageBox::Cancel), HasSubstr("has changed since"));
        EXPECT_EQ(readFile(file), outside);
        type("Ctrl+S");
        answer("Replace");
        EXPECT_EQ(readFile(file), ours);
    }
}

TEST_F(Saving, AVersionThatAnotherProgramHasWrittenOverIsAskedAboutOnQuitting) {
    openAndWait(myBoard);
    writeFile(myBoard, "5\n");
    ASSERT_TRUE(eventually([&] { return window->isWindowModified(); }));
    window->close();
    EXPECT_THAT(answer(QMessageBox::Cancel), HasSubstr("Another program has changed"));
}

TEST_F(Saving, ComingBackToTheWindowLooksAtTheFileWithoutWaitingForIt) {
    openAndWait(myBoard);
    writeFile(myBoard, "5\n");
    emit qApp->applicationStateChanged(Qt::ApplicationActive);
    EXPECT_FALSE(document().isModified()) << "the file was read on the window's thread";
    EXPECT_TRUE(eventually([&] { return document().isModified(); }));
}

#ifndef Q_OS_WIN
/// A pipe that nobody reads stands for a drive that does not answer.
class SavingSlowly : public Saving {
protected:
    void SetUp() override {
        Saving::SetUp();
        openAndWait(myBoard);
        click({0, 0});
        ASSERT_TRUE(QFile::remove(myBoard));
        ASSERT_EQ(mkfifo(QFile::encodeName(myBoard), 0600), 0);
        child<QAction>("save").trigger();
        ASSERT_TRUE(dialog<QMessageBox>().text().contains("Waiting for the drive"));
    }
};

TEST_F(SavingSlowly, LeavesTheWindowAliveAndEndsWhenTheDriveAnswers) {
    EXPECT_TRUE(document().isModified());
    EXPECT_EQ(readFile(myBoard), bytesOf(board()));
    EXPECT_TRUE(dialogsClose());
    EXPECT_EQ(document().origin().bytes, writeBoard(board()));
}

TEST_F(SavingSlowly, CanBeGivenUpAndTheWorkSavedElsewhere) {
    answer("Stop Waiting");
    EXPECT_TRUE(document().isModified());
    trigger("saveAs");
    chooseFile(folder.filePath("elsewhere.in"));
    EXPECT_EQ(readFile(folder.filePath("elsewhere.in")), bytesOf(board()));
    // The first write ends late. It must not land, nor take the document back to its file.
    EXPECT_EQ(readFile(myBoard), "");
    QApplication::processEvents();
    EXPECT_EQ(document().origin().name, "elsewhere.in");
}
#endif

TEST_F(Saving, TheTableSaysWhenAFileHasChangedUnderIt) {
    const QString other = writeFile("other.in", "5\n");
    open({myBoard, other});
    ASSERT_TRUE(eventually([&] { return list().boards().size() == 2; }));
    const auto earlier = last_write_time(toPath(other)) - std::chrono::hours(1);
    last_write_time(toPath(writeFile(other, "4\n")), earlier);
    press("exportTable");
    EXPECT_TRUE(
        eventually([&] { return label("unsavedWarning").contains("“other.in” has changed"); }));
    dialog().close();
    window->opener().openListed(1);
    answer("Read the Files Again");
    EXPECT_TRUE(eventually([&] { return list().counts().back() == Count{2}; }));
}

TEST_F(Saving, OnTheWayToOpeningTheSameFileKeepsTheEdit) {
    openAndWait(myBoard);
    click({0, 0});
    const Board edited = board();
    const QSignalSpy reopened(&list(), &BoardList::replaced);
    open({myBoard});
    answer(QMessageBox::Save);
    ASSERT_TRUE(eventually([&] { return !reopened.isEmpty(); }));
    EXPECT_EQ(board(), edited);
    EXPECT_EQ(readFile(myBoard), bytesOf(edited));
    EXPECT_FALSE(window->isWindowModified());
}

TEST_F(Saving, TheMarkIsTrueAfterUndoingPastAnOpening) {
    openAndWait(myBoard);
    openAndWait(myBoard);
    click({0, 0});
    type("Ctrl+S");
    EXPECT_FALSE(window->isWindowModified());
    type("Ctrl+Z Ctrl+Z");
    EXPECT_EQ(board(), Board(6));
    EXPECT_TRUE(window->isWindowModified());
}

TEST_F(Saving, AnExportCannotReplaceTheOpenBoard) {
    openAndWait(myBoard);
    type("Ctrl+E");
    QTest::keyClick(&dialog(), Qt::Key_Return);
    chooseFile(myBoard);
    EXPECT_THAT(answer(QMessageBox::Cancel), HasSubstr("You have that file open"));
    EXPECT_EQ(readFile(myBoard), open6);
}

TEST_F(Saving, SaysWhatReplacingWouldDeleteAndEnterDeletesNothing) {
    const QString three = writeFile("three.in", "4\n5\n6\n");
    trigger("saveAs");
    chooseFile(three);
    EXPECT_TRUE(dialog<QMessageBox>().text().contains("holds 3 boards"));
    QTest::keyClick(&dialog(), Qt::Key_Return);
    dialog<QFileDialog>().reject();
    EXPECT_EQ(readFile(three), "4\n5\n6\n");
}

TEST_F(Saving, APastedBoardIsAskedAboutOnQuitting) {
    QApplication::clipboard()->setText("*.**\n****\n****\n****\n");
    type("Ctrl+V");
    ASSERT_TRUE(eventually([&] { return board().size() == 4; }));
    type("Ctrl+Q");
    EXPECT_THAT(answer(QMessageBox::Cancel), HasSubstr("this board"));
}

TEST_F(Saving, ALessonWhoseOnlySceneWasDeletedIsAskedAboutOnQuitting) {
    trigger("addScene");
    trigger("sceneDelete");
    window->close();
    EXPECT_THAT(answer(QMessageBox::Cancel), HasSubstr("your lesson"));
    trigger("lessonUndo");
    EXPECT_EQ(draft().lesson().scenes.size(), 1U);
}

TEST_F(Saving, ADraftOutlivesAChangeOfLanguage) {
    trigger("addScene");
    QTest::keyClicks(&child("sceneText"), "mine");
    rewordWith("chinese");
    EXPECT_TRUE(child("lessonEditor").isVisible());
    EXPECT_EQ(draft().lesson().scenes.at(0).text.in("en"), "mine");
    EXPECT_TRUE(draft().isModified());
}

TEST_F(Saving, ANameWithADotGetsItsSuffixAndAFileIsKnownByItsContent) {
    trigger("saveAs");
    chooseFile(folder.filePath("week1.2"));
    EXPECT_EQ(readFile(folder.filePath("week1.2.in")), bytesOf(board()));
    trigger("addScene");
    press("lessonSave");
    chooseFile(folder.filePath("week1.2"));
    EXPECT_EQ(readFile(folder.filePath("week1.2.bqlesson")), bytesOf(draft().lesson()));

    openAndWait(writeFile("week1.3", readFile(myLesson)));
    EXPECT_TRUE(draft().lesson() == shippedCourse().at(2));
    openAndWait(writeFile("board.bqlesson", open6));
    EXPECT_EQ(board(), Board(6));
}

TEST_F(Saving, TheTablesKeysOutliveAChangeOfLanguage) {
    open({myBoard, writeFile("other.in", "5\n")});
    ASSERT_TRUE(eventually([&] { return list().boards().size() == 2; }));
    click({0, 0});
    rewordWith("chinese");
    ASSERT_TRUE(eventually([&] { return child("boardTable").isVisible(); }));
    child("exportTable").setFocus();
    type("Ctrl+S");
    EXPECT_EQ(readFile(myBoard), bytesOf(board()));
    type("F1");
    EXPECT_TRUE(child("reference").isVisible());
}

TEST_F(Saving, ALockedBoardIsReplacedOnlyOnceItIsUnlocked) {
    type("Ctrl+K");
    open({myBoard});
    EXPECT_THAT(answer(QMessageBox::Cancel), HasSubstr("locked"));
    dropFile(myBoard);
    EXPECT_THAT(answer(QMessageBox::Cancel), HasSubstr("locked"));
    EXPECT_EQ(board(), Board(8));
    dropFile(myBoard);
    answer("Unlock");
    EXPECT_EQ(board(), Board(6));
}

TEST_F(Saving, FilesAfterALessonAreOpenedOrNamed) {
    open({myLesson, myBoard, writeFile("second.bqlesson", readFile(myLesson))});
    EXPECT_TRUE(takeMessage().contains("second.bqlesson"));
    EXPECT_TRUE(isDoing(session->lessons));
    EXPECT_EQ(board(), Board(6));
}

TEST_F(Saving, StartsInDocumentsAndThenInTheFolderLastUsed) {
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    type("Ctrl+S");
    EXPECT_EQ(dialog<QFileDialog>().directory(),
              QDir(documents).exists() ? QDir(documents) : QDir::home());
    chooseFile(folder.filePath("first"));
    type("Ctrl+E");
    QTest::keyClick(&dialog(), Qt::Key_Return);
    EXPECT_EQ(dialog<QFileDialog>().directory(), QDir(folder.path()));
}

}  // namespace
}  // namespace bitqueens::test
