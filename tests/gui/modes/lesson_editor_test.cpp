#include <gmock/gmock.h>

#include <QClipboard>
#include <QtWidgets>

#include "gui/common/text.h"
#include "gui/modes/lessons/lesson_editor.h"
#include "gui/modes/lessons/lesson_player.h"
#include "gui/window_fixture.h"

namespace bitqueens::test {
namespace {

using testing::HasSubstr;

class Editor : public Window {
protected:
    void SetUp() override {
        Window::SetUp();
        trigger("editLesson");
        editor = static_cast<LessonEditor*>(&child("lessonEditor"));
    }

    template <class Widget = QWidget>
    Widget& field(const char* name) const {
        return *editor->findChild<Widget*>(name);
    }
    const Lesson& lesson() const { return session->documents.lesson.lesson(); }

    void keys(const char* names) const { type(names); }
    void write(const char* text) const {
        for (const char letter : std::string(text)) QTest::keyClick(window->windowHandle(), letter);
    }
    void addScene(const char* text) const {
        editor->addMoment();
        write(text);
    }
    void push(const char* button) const { QTest::mouseClick(&field(button), Qt::LeftButton); }
    std::string texts() const {
        std::string all;
        for (const LessonScene& scene : lesson().scenes) all += scene.text.in("en");
        return all;
    }

    LessonEditor* editor = nullptr;
};

TEST_F(Editor, WritesSavesAndReopensALessonByKeyboard) {
    addScene("look at row 1 [b]");
    EXPECT_EQ(search().instruction(), Instruction::Start) << "the window's keys must stay out";
    keys("Shift+Backtab");
    write("first");
    keys("Return");
    field("lessonName").setFocus();
    write("mine");
    field("sceneQuestion").setFocus();
    keys("Down Down");
    field("sceneStepSize").setFocus();
    keys("Home");
    const LessonScene scene = lesson().scenes.at(0);
    EXPECT_EQ(scene.title.in("en") + "/" + scene.text.in("en"), "first/look at row 1 [b]");
    EXPECT_EQ(scene.question, Asked::P);
    EXPECT_EQ(scene.stepSize, StepSize::Operator);

    keys("Ctrl+S");
    chooseFile(folder.filePath("我的课"));
    EXPECT_FALSE(editor->windowTitle().contains('*'));
    const Lesson saved = lesson();
    field("lessonName").setFocus();
    keys("Ctrl+N");
    EXPECT_TRUE(lesson().scenes.empty());

    keys("Ctrl+O");
    chooseFile(folder.filePath("我的课.bqlesson"));
    ASSERT_TRUE(eventually([this] { return isDoing(session->lessons); }));
    EXPECT_TRUE(session->lessons.player.lesson() == saved);
    EXPECT_EQ(field<QLineEdit>("lessonName").text(), "mine");
}

TEST_F(Editor, ReordersDeletesRestoresAndPlays) {
    for (const char* text : {"a", "b", "c"}) addScene(text);
    trigger("sceneUp");
    trigger("sceneUp");
    EXPECT_EQ(texts(), "cab");
    trigger("sceneDown");
    trigger("sceneDelete");
    EXPECT_EQ(texts(), "ab");
    trigger("lessonUndo");
    EXPECT_EQ(texts(), "acb");
    push("scenePlay");
    EXPECT_EQ(session->lessons.player.scene().text.in("en"), "c");
    for (int i = 0; i < 4; ++i) trigger("sceneDelete");
    EXPECT_FALSE(field("lessonSave").isEnabled());
}

TEST_F(Editor, StepsRunUntilThePresentMoment) {
    type("Right");
    addScene("a");
    type("Esc Home");
    push("sceneUntilNow");
    EXPECT_THAT(takeMessage().toStdString(), HasSubstr("end before the scene starts"));
    type("Right Right Right");
    push("sceneUntilNow");
    const Position end = search().position();
    EXPECT_EQ(lesson().scenes[0].until, end);

    click({0, 0});
    push("sceneUntilNow");
    EXPECT_THAT(takeMessage().toStdString(), HasSubstr("another board"));
    EXPECT_EQ(lesson().scenes[0].until, end);
    push("sceneNoSteps");
    EXPECT_FALSE(lesson().scenes[0].until);
}

TEST_F(Editor, ShowsAnEarlierSceneSoThatItCanBeGivenSteps) {
    type("Right");
    addScene("a");
    chooseSize(5);
    push("scenePlay");
    push("sceneSetUp");
    EXPECT_TRUE(isDoing(session->watch));
    EXPECT_EQ(search().position(), lesson().scenes[0].place);
    playback().stepForward();
    push("sceneUntilNow");
    EXPECT_EQ(lesson().scenes[0].until, search().position());
    trigger("undo");
    EXPECT_EQ(board(), Board(5));
}

TEST_F(Editor, ContentsLeadFromMyLessonBackToTheCourse) {
    addScene("untitled words");
    push("scenePlay");
    press("showContents");
    EXPECT_TRUE(child<QTreeWidget>("sceneList").currentItem()->text(0).endsWith("untitled words"));
    press("toCourse");
    EXPECT_TRUE(session->lessons.player.course() == shippedCourse());
    EXPECT_FALSE(child("toCourse").isVisible());
}

TEST_F(Editor, ReplacesABoardAndKeepsWhatStillHolds) {
    chooseSize(4);
    addScene("a");
    field("sceneQuestion").setFocus();
    keys("Down");
    playback().jumpTo({{3}, Instruction::Enter});
    push("sceneUntilNow");
    LessonScene expected = lesson().scenes.at(0);
    ASSERT_TRUE(expected.until && expected.question);
    const auto replaceAfterBlocking = [&](Square square) {
        click(square);
        playback().jumpTo({});
        push("sceneReplaceBoard");
        expected.board.set(square, Cell::Blocked);
    };
    replaceAfterBlocking({2, 2});
    EXPECT_TRUE(lesson().scenes[0] == expected);

    replaceAfterBlocking({0, 3});
    expected.until.reset();
    EXPECT_TRUE(lesson().scenes[0] == expected) << "the steps led to that square";
    trigger("lessonUndo");
    EXPECT_TRUE(lesson().scenes[0].until);

    trigger("bits");
    push("sceneReplaceBoard");
    EXPECT_TRUE(lesson().scenes[0].showsTrick());
    EXPECT_FALSE(lesson().scenes[0].question);
    EXPECT_EQ(texts(), "a");
}

TEST_F(Editor, ShowsAWholeSceneWithoutScrollingOnASmallScreen) {
    addScene("a");
    for (const int width : {1366, 1024}) {
        window->resize(width, 700);
        QApplication::processEvents();
        EXPECT_EQ(editor->verticalScrollBar()->maximum(), 0) << width;
        EXPECT_EQ(editor->horizontalScrollBar()->maximum(), 0) << width;
    }
}

TEST_F(Editor, OffersOnlyQuestionsThatHaveAnAnswer) {
    addScene("a");
    const auto& questions = field<QComboBox>("sceneQuestion");
    EXPECT_EQ(questions.count(), 5);
    field("sceneQuestion").setFocus();
    keys("Down");
    EXPECT_EQ(lesson().scenes[0].question, Asked::Pos);
    trigger("bits");
    addScene("trick");
    EXPECT_EQ(questions.count(), 2);
    field("sceneQuestion").setFocus();
    keys("End");
    EXPECT_EQ(lesson().scenes[1].question, Asked::Result);

    trigger("noRd");
    addScene("b");
    EXPECT_EQ(questions.count(), 1);
}

TEST_F(Editor, KeepsOtherLanguages) {
    const Lesson shipped = shippedCourse().at(0);
    openAndWait(writeFile("a.bqlesson", QByteArray::fromStdString(writeLesson(shipped))));
    field("sceneText").setFocus();
    keys("Ctrl+A");
    write("new");
    EXPECT_EQ(field<QPlainTextEdit>("sceneText").toPlainText(), "new");
    EXPECT_TRUE(field("sceneText").isVisible());
    EXPECT_EQ(lesson().scenes[0].text.in("zh_CN"), shipped.scenes[0].text.in("zh_CN"));
}

TEST_F(Editor, ABadFileSaysWhereAndLosesNothing) {
    addScene("a");
    open({writeFile("a.bqlesson", "{\n  oops")});
    EXPECT_THAT(takeMessage().toStdString(), HasSubstr("Line 2, column 3"));
    open({writeFile("b.bqlesson", R"({"bitqueens-lesson": 1, "scenes": [{"board": 0}]})")});
    EXPECT_THAT(takeMessage().toStdString(), HasSubstr("Scene 1, field “board”"));
    open({folder.filePath("missing.bqlesson")});
    EXPECT_THAT(takeMessage().toStdString(), HasSubstr("No such file"));
    EXPECT_EQ(texts(), "a");
    EXPECT_FALSE(isDoing(session->lessons));
}

TEST_F(Editor, AsksBeforeUnsavedWorkIsLost) {
    addScene("a");
    trigger("lessonNew");
    answer(QMessageBox::Cancel);
    keys("Esc");
    window->close();
    EXPECT_THAT(answer(QMessageBox::Cancel), HasSubstr("your lesson"));
    EXPECT_EQ(texts(), "a");
    EXPECT_TRUE(window->isVisible());
}

TEST_F(Editor, SavingOnTheWayToReopeningKeepsTheChanges) {
    addScene("a");
    push("lessonSave");
    chooseFile(folder.filePath("a.bqlesson"));
    addScene("b");
    open({folder.filePath("a.bqlesson")});
    answer(QMessageBox::Save);
    ASSERT_TRUE(eventually([this] { return isDoing(session->lessons); }));
    EXPECT_EQ(texts(), "ab");
}

TEST_F(Editor, AFailedSaveLeavesTheWorkUnsaved) {
    ASSERT_TRUE(QDir(folder.path()).mkdir("stick"));
    addScene("a");
    push("lessonSave");
    chooseFile(folder.filePath("stick/a.bqlesson"));
    ASSERT_TRUE(QDir(folder.filePath("stick")).removeRecursively());
    addScene("b");
    push("lessonSave");
    EXPECT_THAT(takeMessage().toStdString(), HasSubstr("Cannot save"));
    EXPECT_TRUE(editor->windowTitle().contains('*'));
}

TEST_F(Editor, TabReachesEveryNamedControl) {
    addScene("a");
    QSet<QWidget*> reached;
    for (int i = 0; i < 80; ++i) {
        keys("Tab");
        if (!editor->isAncestorOf(window->focusWidget())) continue;
        reached << window->focusWidget();
        EXPECT_FALSE(window->focusWidget()->accessibleName().isEmpty());
    }
    for (auto* button : editor->findChildren<QAbstractButton*>())
        EXPECT_EQ(reached.contains(button), button->isEnabled()) << qPrintable(button->text());
}

TEST_F(Editor, MakesAWritingSceneAndAProgramToMend) {
    addScene("a");
    trigger("sceneHole3");
    EXPECT_EQ(field<QComboBox>("sceneHoles").currentText(), "p");
    push("scenePlay");
    EXPECT_EQ(session->workspace.draft.editable(), CodeBoxes{CodeBox::P});
    EXPECT_FALSE(child("code").isVisible());

    trigger("logicalAnd");
    addScene("b");
    EXPECT_TRUE(lesson().scenes.at(1).writing ==
                (Writing{{CodeBox::P}, {{CodeBox::P, "pos && -pos"}}}));
    EXPECT_TRUE(std::get<Lesson>(readLesson(writeLesson(lesson()))) == lesson());
}

using AddingAScene = Window;

TEST_F(AddingAScene, IsRefusedWhereNoSearchIsOnShow) {
    type("Ctrl+2 Ctrl+M");
    EXPECT_TRUE(takeMessage().contains("Go to Watch"));
    EXPECT_TRUE(session->documents.lesson.lesson().scenes.empty());
}

TEST_F(AddingAScene, AHugeTextIsKeptWholeAndOnlyItsStartIsLaidOut) {
    LessonScene scene;
    while (scene.text.byLanguage["en"].size() < 3'750'000) scene.text.byLanguage["en"] += "a | b ";
    openAndWait(
        writeFile("long.bqlesson", QByteArray::fromStdString(writeLesson({.scenes = {scene}}))));
    EXPECT_LT(child("guide").accessibleDescription().size(), kLongestShownWords + 10);
    trigger("editLesson");
    auto& text = child<QPlainTextEdit>("sceneText");
    EXPECT_LT(text.toPlainText().size(), 2 * kLongestShownWords);
    QTest::keyClick(&text, 'x');
    EXPECT_TRUE(session->documents.lesson.lesson().scenes.at(0) == scene);

    type("Ctrl+M");
    QApplication::clipboard()->setText(QString::fromStdString(scene.text.in("en")));
    text.paste();
    EXPECT_TRUE(takeMessage().contains("3,000 characters"));
}

}  // namespace
}  // namespace bitqueens::test
