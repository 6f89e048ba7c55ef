#include <gmock/gmock.h>

#include <QClipboard>
#include <QComboBox>
#include <QSpinBox>
#include <QTreeWidget>

#include "grader/tools.h"
#include "gui/common/text.h"
#include "gui/window_fixture.h"
#include "support/child_note.h"

namespace bitqueens::test {
namespace {

class MarkAClass : public Window {
protected:
    void SetUp() override {
        Window::SetUp();
        session->checking.allowUnconfined();
    }
    void TearDown() override { useLanguage("en"); }

    /// See tests/data/programs/by_name.cpp.
    QString programThat(const QString& name) const {
        QString file = folder.filePath(name + (check::kOnWindows ? ".exe" : ""));
        EXPECT_TRUE(QFile::copy(BITQUEENS_BY_NAME, file));
        return file;
    }
    QTreeWidget& rows() const { return child<QTreeWidget>("checkList"); }
    bool listed(int programs) const {
        return eventually([&] { return rows().topLevelItemCount() == programs; });
    }
    void chooseTheFolder(int programs) const {
        trigger("checkProgram");
        child<QSpinBox>("checkSize").setValue(5);
        press("checkFolder");
        chooseFile(folder.path());
        ASSERT_TRUE(listed(programs));
    }
    void dropSources() const {
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(writeFile("mine.cpp", "int main() {}")),
                       QUrl::fromLocalFile(writeFile("yours.cpp", "int main() {}"))});
        drop(files);
        ASSERT_TRUE(listed(2));
    }
    void checkToTheEnd() const {
        press("checkStart");
        ASSERT_TRUE(eventually([&] { return !session->checking.running(); }));
    }
    void clickRow(int row) const {
        QTest::mouseClick(rows().viewport(), Qt::LeftButton, {},
                          rows().visualItemRect(rows().topLevelItem(row)).center());
    }
    std::string report() const { return label("checkReport").toStdString(); }
};

TEST_F(MarkAClass, FillsInVerdictsAndShowsTheFailingBoard) {
    programThat("1-right");
    programThat("2-ignores-blocks");
    chooseTheFolder(2);
    checkToTheEnd();
    EXPECT_EQ(rows().topLevelItem(0)->text(1), "Right answer");
    EXPECT_EQ(rows().topLevelItem(1)->text(1), "Wrong answer");
    EXPECT_FALSE(child("checkOpenBoard").isEnabled());

    clickRow(1);
    EXPECT_EQ(report(),
              "It fails this task, but is right for “n alone”, as far as size 8.\n"
              "It ignores the blocked squares.\n"
              "On this 1×1 board the count is 0, and the program says 1.");
    press("checkCopy");
    EXPECT_EQ(QApplication::clipboard()->text(), "1\n.\n");
    session->modes.switchTo(session->write);
    press("checkOpenBoard");
    EXPECT_TRUE(eventually([&] { return writeBoard(board()) == "1\n.\n"; }));
    EXPECT_TRUE(isDoing(session->watch));
}

TEST_F(MarkAClass, HandsAFailingProgramToWrite) {
    session->write.file.checking.allowUnconfined();
    const QString file = programThat("ignores-blocks");
    chooseTheFolder(1);
    checkToTheEnd();
    press("checkPlay");
    EXPECT_TRUE(session->write.showsFile());
    EXPECT_EQ(session->write.file.path(), toPath(file));
    ASSERT_TRUE(eventually([&] { return session->write.file.report() != nullptr; }));
    EXPECT_EQ(writeBoard(session->workspace.viewState->board), "1\n.\n");
}

TEST_F(MarkAClass, HandsARightProgramToWriteToo) {
    const QString file = programThat("right");
    chooseTheFolder(1);
    EXPECT_FALSE(child("checkPlay").isEnabled());
    checkToTheEnd();
    press("checkPlay");
    EXPECT_TRUE(session->write.showsFile());
    EXPECT_EQ(session->write.file.path(), toPath(file));
}

TEST_F(MarkAClass, OpensAgainAtTheProgramThatWasLookedAt) {
    for (const char* name : {"1-right", "2-right"}) programThat(name);
    chooseTheFolder(2);
    clickRow(1);
    const QPointer first = &child("checkDialog");
    first->close();
    ASSERT_TRUE(eventually([&] { return first.isNull(); }));
    trigger("checkProgram");
    EXPECT_EQ(rows().currentItem(), rows().topLevelItem(1));
}

TEST_F(MarkAClass, SwitchesToTheTaskThatAProgramSolves) {
    programThat("ignores-blocks");
    chooseTheFolder(1);
    checkToTheEnd();
    press("checkSwitchTask");
    EXPECT_EQ(child<QComboBox>("checkTask").currentText(), "n alone");
    EXPECT_TRUE(eventually([&] { return rows().topLevelItem(0)->text(1) == "Right answer"; }));
    EXPECT_FALSE(child("checkSwitchTask").isVisible());
}

TEST_F(MarkAClass, GivesEachStudentARowAndSorts) {
    for (const char* student : {"9", "10"}) QDir(folder.path()).mkdir(student);
    programThat("9/right");
    chooseTheFolder(2);
    checkToTheEnd();
    EXPECT_EQ(rows().topLevelItem(0)->text(3), "9");
    rows().sortByColumn(3, Qt::DescendingOrder);
    EXPECT_EQ(rows().topLevelItem(0)->text(1), "Not checked");
    clickRow(0);
    EXPECT_EQ(report(), "No program was handed in.");
}

TEST_F(MarkAClass, AsksBeforeItRunsProgramsUnconfined) {
    programThat("right");
    chooseTheFolder(1);
    // What a check does where its probe fails.
    emit session->checking.couldNotConfine();
    EXPECT_THAT(answer(QMessageBox::Cancel), testing::HasSubstr("with your own rights"));
    EXPECT_FALSE(session->checking.running());
    EXPECT_TRUE(session->checking.reports().empty());
    emit session->checking.couldNotConfine();
    answer("Run Them Anyway");
    EXPECT_TRUE(eventually([&] { return rows().topLevelItem(0)->text(1) == "Right answer"; }));
    EXPECT_TRUE(label("checkWarning").contains("with your own rights"));
}

TEST_F(MarkAClass, SeveralDroppedSourcesAreChosenAndNotRun) {
    dropSources();
    EXPECT_EQ(rows().topLevelItem(0)->text(0), "mine.cpp");
    EXPECT_FALSE(session->checking.running());
    EXPECT_TRUE(session->checking.reports().empty());
    EXPECT_TRUE(child("checkStart").isEnabled());
}

TEST_F(MarkAClass, ALoopCanBeStoppedOrClosedOn) {
    const std::string name = uniqueName("leaves-child-and-loops");
    const std::string file =
        QFileInfo(programThat(QString::fromStdString(name))).fileName().toStdString();
    chooseTheFolder(1);
    child<QSpinBox>("checkSeconds").setValue(60);
    EXPECT_EQ(childNotedBy(file), 0);
    for (const char* button : {"checkStop", "checkClose"}) {
        ASSERT_TRUE(eventually([&] { return childNotedBy(file) == 0; }));
        press("checkStart");
        ASSERT_TRUE(eventually([&] { return childNotedBy(file) != 0; }));
        EXPECT_EQ(rows().topLevelItem(0)->text(1), "Checking…");
        press(button);
        EXPECT_FALSE(session->checking.running());
        EXPECT_EQ(session->checking.reports().at(0).cause.kind, check::Cause::Kind::CheckStopped);
    }
}

TEST_F(MarkAClass, SaysWhatToDoWithoutACompiler) {
    dropSources();
    trigger("checkCompiler");
    chooseFile(writeFile("notes.txt", ""));
    ASSERT_TRUE(dialogsClose());
    checkToTheEnd();
    EXPECT_THAT(report(), testing::HasSubstr("notes.txt” cannot be run. Pick another"));
    trigger("checkUsualCompiler");
    EXPECT_EQ(session->preferences.compiler(), "");
}

TEST_F(MarkAClass, WritesTestsAndMarksAClassWithThem) {
    programThat("ignores-blocks");
    chooseTheFolder(1);
    trigger("checkWriteTests");
    chooseFile(folder.path());
    ASSERT_TRUE(eventually([&] { return QFile::exists(folder.filePath("20.out")); }));
    for (int slow = 4; slow <= 20; ++slow) QFile::remove(folder.filePath("%1.in").arg(slow));
    writeFile("4.in", "1\n*\n");
    trigger("checkUseTests");
    chooseFile(folder.path());
    ASSERT_TRUE(dialogsClose());
    checkToTheEnd();
    EXPECT_THAT(report(), testing::HasSubstr("4.out: this is not the chosen task's answer"));
    writeFile("4.out", "1\n");
    checkToTheEnd();
    EXPECT_TRUE(rows().topLevelItem(0)->text(2).endsWith("/4"));

    trigger("checkExport");
    chooseFile(folder.filePath("marks.csv"));
    EXPECT_TRUE(
        eventually([&] { return readFile(folder.filePath("marks.csv")).contains(",wrong,"); }));
}

TEST_F(MarkAClass, AsksBeforeTestsReplaceAFile) {
    programThat("right");
    chooseTheFolder(1);
    child<QComboBox>("checkTask").setCurrentIndex(static_cast<int>(check::Task::Open));
    const QString own = writeFile("2.in", "mine");
    trigger("checkWriteTests");
    chooseFile(folder.path());
    EXPECT_NE(answer(QMessageBox::Cancel).find("1, such as “2.in”"), std::string::npos);
    EXPECT_EQ(readFile(own), "mine");
    EXPECT_FALSE(QFile::exists(folder.filePath("1.in")));

    trigger("checkWriteTests");
    chooseFile(folder.path());
    answer("Replace");
    ASSERT_TRUE(eventually([&] { return QFile::exists(folder.filePath("10.out")); }));
    EXPECT_EQ(readFile(own), "5\n");
}

TEST_F(MarkAClass, KeepsItsVerdictsAndFitsASmallScreenInBothLanguages) {
    programThat("crashes");
    chooseTheFolder(1);
    checkToTheEnd();
    const QSize small(900, 430);
    EXPECT_EQ(child("checkDialog").minimumSizeHint().expandedTo(small), small);
    trigger("chinese");
    ASSERT_TRUE(eventually([&] { return window->findChild<QDialog*>("checkDialog") == nullptr; }));
    trigger("checkProgram");
    EXPECT_EQ(rows().topLevelItem(0)->text(1), "运行错误");
    EXPECT_EQ(child("checkDialog").minimumSizeHint().expandedTo(small), small);
}

}  // namespace
}  // namespace bitqueens::test
