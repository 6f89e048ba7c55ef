// What a student types arrives in its box, and can always be brought back.
#include <gmock/gmock.h>

#include <QMenu>
#include <QSettings>

#include "gui/window_fixture.h"

namespace bitqueens::test {
namespace {

class Typing : public Window {
protected:
    LessonPlayer& player() const { return session->lessons.player; }
    Draft& program() const { return session->write.draft; }

    void openScene(int lesson, int scene) const {
        type("Ctrl+5");
        player().goTo(lesson - 1, scene - 1);
        QApplication::processEvents();
    }
    /// Each key has its verdict before the next, as when a person types.
    void retype(CodeBox box, std::string_view text) const {
        QTest::mouseClick(boxOnShow(box)->viewport(), Qt::LeftButton);
        type("Ctrl+A Del");
        const Draft& draft = isDoing(session->write) ? program() : session->workspace.draft;
        for (const char key : text) {
            typeText({&key, 1});
            ASSERT_TRUE(eventually([&] { return draft.isJudged() || draft.boxInError(); }));
        }
    }
    QString textIn(CodeBox box) const { return boxOnShow(box)->toPlainText(); }
};

TEST_F(Typing, ABoxOfWriteKeepsTheKeyboardAfterAScene) {
    for (const auto& [lesson, scene] : {std::pair(4, 2), std::pair(10, 1)}) {
        openScene(lesson, scene);
        type("Ctrl+4");
        retype(CodeBox::All, "(1<<n)-1");
        EXPECT_EQ(textIn(CodeBox::All), "(1<<n)-1");
    }
}

TEST_F(Typing, ABoxThatIsHiddenGivesTheKeysBackToTheSearch) {
    type("Ctrl+4");
    retype(CodeBox::P, "pos&-pos");
    type("Ctrl+1 Right");
    EXPECT_EQ(search().instruction(), Instruction::Enter);
}

TEST_F(Typing, ASceneKeepsItsBoxesUntilTheCourseIsStartedOver) {
    openScene(10, 1);
    retype(CodeBox::All, "(1<<n)-1");
    retype(CodeBox::Pos, "all & ~(row, ");
    type("Ctrl+1 Ctrl+5");
    EXPECT_EQ(textIn(CodeBox::All), "(1<<n)-1");
    press("extra");
    relaunch();
    type("Ctrl+5");
    EXPECT_EQ(textIn(CodeBox::Pos), "all & ~(row, ");
    EXPECT_EQ(textIn(CodeBox::P), "");
    player().startOver();
    openScene(10, 1);
    EXPECT_EQ(textIn(CodeBox::All), "");
}

TEST_F(Typing, ATeachersLessonKeepsItsBoxesToo) {
    const QString file = writeFile("my.bqlesson", R"({"bitqueens-lesson": 2, "scenes": [
        {"board": 4, "panels": [], "write": {"holes": ["p"]}}]})");
    openAndWait(file);
    retype(CodeBox::P, "pos &");
    relaunch();
    openAndWait(file);
    EXPECT_EQ(textIn(CodeBox::P), "pos &");
    EXPECT_TRUE(session->preferences.courseProgress().typed.empty());
}

TEST_F(Typing, EveryProgramThatWasPutAsideCanBeBroughtBack) {
    type("Ctrl+4");
    retype(CodeBox::Stop, "k==n");
    const BoxTexts own = program().texts();
    trigger("noShifts");
    boxOnShow(CodeBox::Ld)->setFocus();
    typeText(" ");
    trigger("noRd");
    relaunch();
    type("Ctrl+4");
    press("startFrom");
    const QList<QAction*> earlier = child<QMenu>("earlierPrograms").actions();
    ASSERT_EQ(earlier.size(), 1);
    EXPECT_EQ(earlier[0]->text(), "k==n");
    earlier[0]->trigger();
    QApplication::activePopupWidget()->close();
    EXPECT_EQ(program().texts(), own);
}

TEST_F(Typing, ASecondWindowKeepsWhatTheFirstHasStored) {
    Session second;
    second.modes.switchTo(second.write);
    second.modes.switchTo(second.lessons);

    openScene(4, 2);
    retype(CodeBox::All, "(1<<n)-1");
    type("Return Ctrl+4");
    retype(CodeBox::Stop, "k==n");
    const BoxTexts own = program().texts();

    second.lessons.next();
    second.modes.switchTo(second.write);
    second.write.draft.setText(CodeBox::P, "pos");
    const CourseProgress progress = Preferences().courseProgress();
    EXPECT_EQ(progress.marks.at({3, 1}), Mark::Right);
    EXPECT_TRUE(progress.marks.contains({0, 0}));
    EXPECT_EQ(progress.program[CodeBox::All], "(1<<n)-1");
    EXPECT_EQ(Preferences().programsPutAside(), std::vector{own});
}

TEST_F(Typing, TheWindowSaysWhenNothingCanBeStored) {
    EXPECT_FALSE(child("settingsWarning").isVisible());
    // No file can be written in a folder's place, whoever the user is.
    const QString file = QSettings().fileName();
    QSettings().sync();
    QFile::remove(file);
    ASSERT_TRUE(QDir().mkpath(file));
    type("Ctrl+4");
    retype(CodeBox::Stop, "k==n");
    EXPECT_TRUE(child("settingsWarning").isVisible());
    EXPECT_EQ(textIn(CodeBox::Stop), "k==n");
    QDir().rmdir(file);
}

TEST_F(Typing, ABoxTakesNoInputMethodAndYetIsATextBox) {
    type("Ctrl+4 F5");
    QInputMethodQueryEvent query(Qt::ImEnabled);
    QApplication::sendEvent(boxOnShow(CodeBox::Pos), &query);
    EXPECT_FALSE(query.value(Qt::ImEnabled).toBool());
    EXPECT_FALSE(boxOnShow(CodeBox::Pos)->testAttribute(Qt::WA_InputMethodEnabled));
    retype(CodeBox::Pos, "blocked[k]");
    type("Alt+T");
    EXPECT_EQ(textIn(CodeBox::Pos), "blocked[k]");
    EXPECT_FALSE(child("blank").isVisible());
}

TEST_F(Typing, SaveLeavesTheBoardAloneWhileAMistakeIsOnShow) {
    const QString file = writeFile("my.in", "6\n");
    openAndWait(file);
    click({0, 0});
    type("Ctrl+4");
    retype(CodeBox::Ld, "ld|p");
    type("Ctrl+S");
    EXPECT_EQ(readFile(file), "6\n");
    EXPECT_TRUE(child("notice").isVisible());
    EXPECT_FALSE(window->windowTitle().contains("my.in"));
    press("mistake");
    type("Ctrl+S");
    EXPECT_EQ(readFile(file).toStdString(), writeBoard(board()));
}

}  // namespace
}  // namespace bitqueens::test
