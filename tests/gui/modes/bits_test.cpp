#include <gmock/gmock.h>

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>

#include "course/lesson_file.h"
#include "gui/export/picture_file.h"
#include "gui/poppler.h"
#include "gui/shell/menus.h"
#include "gui/window_fixture.h"

namespace bitqueens::test {
namespace {

using testing::HasSubstr;

class BitTricks : public Window {
protected:
    void SetUp() override {
        Window::SetUp();
        type("Ctrl+3");
    }

    TrickEditor& editor() const { return session->workspace.trick; }
    QString code() const { return child<QPlainTextEdit>("trickCode").toPlainText(); }
    std::string said() const { return child("trick").accessibleDescription().toStdString(); }
    OperatorRow lastRow() const { return session->workspace.snapshot()->operators.lines.back(); }

    void retype(const char* field, std::string_view text) const {
        child(field).setFocus();
        type("Ctrl+A Del");
        typeText(text);
    }
    QListWidget& list(bool challenges) const {
        return *child("trickList").parent()->findChildren<QListWidget*>().at(challenges ? 1 : 0);
    }
    void pick(const QString& title, bool amongChallenges = false) const {
        QListWidget& tricks = list(amongChallenges);
        const QList<QListWidgetItem*> found = tricks.findItems(title, Qt::MatchEndsWith);
        ASSERT_FALSE(found.isEmpty());
        QListWidgetItem* item = found.first();
        tricks.scrollToItem(item);
        QTest::mouseClick(tricks.viewport(), Qt::LeftButton, {},
                          tricks.visualItemRect(item).center());
    }
    void choose(const char* box, int index) const {
        child<QComboBox>(box).setCurrentIndex(index);
        emit child<QComboBox>(box).activated(index);
    }
};

TEST_F(BitTricks, WorksOutWhatIsTypedAndKeepsIt) {
    retype("trickCode", "x ^ x >> 1");
    choose("trickWidth", 1);
    retype("input0", "0x0F");
    EXPECT_EQ(lastRow().bits, 0b1000U);
    relaunch();
    type("Ctrl+3");
    playback().jumpTo(kEndOfTrick);
    EXPECT_EQ(code(), "x ^ x >> 1");
    EXPECT_EQ(lastRow().bits, 0b1000U);
    EXPECT_EQ(editor().trick().type.bits, 16);
}

TEST_F(BitTricks, ATrickOpensBeforeItsFirstOperator) {
    EXPECT_EQ(playback().position(), Position{});
    playback().jumpTo(kEndOfTrick);
    pick("Set a bit");
    EXPECT_EQ(playback().position(), Position{});
    type("Right");
    EXPECT_EQ(playback().position(), Recording::positionOf(1));
}

TEST_F(BitTricks, TheListsAreFilledWhenShownAndTheChallengesAreInSight) {
    relaunch();
    EXPECT_EQ(list(false).count() + list(true).count(), 0);
    type("Ctrl+3");
    const QListWidget& challenges = list(true);
    EXPECT_TRUE(
        challenges.viewport()->rect().intersects(challenges.visualItemRect(challenges.item(3))));
    pick("Clear the lowest 1", true);
    EXPECT_TRUE(list(false).selectedItems().isEmpty());
}

TEST_F(BitTricks, ANegativeNumberIsShownAsOne) {
    choose("trickSign", 1);
    retype("trickCode", "-x");
    EXPECT_EQ(lastRow().value, "-108");
    choose("trickWidth", 2);
    EXPECT_EQ(session->workspace.snapshot()->operators.width, 32);
}

TEST_F(BitTricks, ARefusedNumberChangesNothing) {
    retype("input0", "300");
    type("Return");
    EXPECT_EQ(child<QLineEdit>("input0").text(), "108");
}

TEST_F(BitTricks, SaysWhatHasChangedSinceTheStartAndWhatCameFirst) {
    retype("trickCode", "n = 0; while (x) { x &= x - 1; n++; } x & 1 == 0");
    EXPECT_EQ(session->workspace.snapshot()->operators.lines.front().label, "x at first");
    EXPECT_THAT(said(), HasSubstr("are brackets missing?"));
    pick("Count the 1s, by a loop");
    playback().jumpTo(kEndOfTrick);
    EXPECT_THAT(said(), testing::AllOf(HasSubstr("the loop ends"), HasSubstr("count = 4")));
    EXPECT_THAT(session->workspace.moment().text.in("en"), HasSubstr("Each turn clears"));
}

TEST_F(BitTricks, ASlipLeavesTheLastRowsOnShow) {
    retype("trickCode", "x | 1 &");
    EXPECT_TRUE(editor().error());
    EXPECT_EQ(lastRow().bits, 109U);
    retype("trickCode", "1 / (x - x)");
    EXPECT_THAT(said(), HasSubstr("stops here"));
}

TEST_F(BitTricks, TheSearchAndTheTrickEachWaitForTheOther) {
    type("Home Right Ctrl+1 3 Right Right");
    const Position place = playback().position();
    type("Ctrl+3");
    EXPECT_EQ(playback().position(), Recording::positionOf(1));
    EXPECT_FALSE(child("byQueen").isVisible());
    type("Ctrl+5 Ctrl+3 Ctrl+4 Ctrl+3 Ctrl+1");
    EXPECT_EQ(playback().position(), place);
    EXPECT_EQ(playback().stepSize(), StepSize::Queen);
    EXPECT_EQ(session->preferences.stepSize(), StepSize::Queen);
    EXPECT_EQ(settledCount(), "92");
    EXPECT_TRUE(boardView().isVisible());
}

TEST_F(BitTricks, AChallengeIsJudgedAtEveryKeyAndKeepsItsTick) {
    pick("Clear the lowest 1", true);
    QApplication::processEvents();
    typeText("x - 1");
    EXPECT_THAT(said(), HasSubstr("✕"));
    EXPECT_EQ(lastRow().label, "should be");
    retype("trickCode", "x & x - 1");
    EXPECT_THAT(said(), testing::AllOf(HasSubstr("✓"), HasSubstr("256")));
    const Bits::Entry entry = session->bits.entry();
    relaunch();
    type("Ctrl+3");
    EXPECT_TRUE(session->bits.isSolved(entry));
}

TEST_F(BitTricks, TheAnswerEarnsNoTickAndCostsNoTyping) {
    pick("Clear the lowest 1", true);
    retype("trickCode", "x - 1");
    press("retreat");
    EXPECT_TRUE(editor().isSolved());
    EXPECT_FALSE(session->bits.isSolved(session->bits.entry()));
    pick("Clear the lowest 1", true);
    EXPECT_EQ(code(), "x - 1");
}

TEST_F(BitTricks, AChangedTrickOfTheGalleryCanBeReset) {
    pick("Set a bit");
    choose("trickWidth", 3);
    EXPECT_EQ(code(), "x |= 1ULL << i;");
    retype("trickCode", "x");
    press("retreat");
    pick("Set a bit");
    EXPECT_EQ(code(), "x |= 1ULL << i;");
}

TEST_F(BitTricks, AClickerWalksThroughTheGallery) {
    type("F5 PgDown PgDown PgDown");
    EXPECT_EQ(session->bits.entry(), Bits::Entry(0, 0));
    EXPECT_EQ(playback().position(), Position{});
    type("PgUp");
    EXPECT_EQ(session->bits.entry(), Bits::kOwnTrick);
}

TEST_F(BitTricks, ATeachersTrickBecomesAChallengeInALesson) {
    retype("trickCode", "x | x + 1");
    type("Ctrl+M");
    child<QCheckBox>("sceneChallenge").click();
    const Lesson lesson =
        std::get<Lesson>(readLesson(writeLesson(session->documents.lesson.lesson())));
    EXPECT_EQ(lesson.scenes.at(0).trick.goal, (Goal{"x | x + 1", 2}));
    session->lessons.play({lesson});
    EXPECT_EQ(code(), "");
    retype("trickCode", "x + 1 | x");
    EXPECT_EQ(session->lessons.player.score().right, 1);
    type("Ctrl+3");
    EXPECT_EQ(code(), "x | x + 1");
}

TEST_F(BitTricks, APictureHoldsTheRows) {
    const auto svg = [this] {
        const Picture picture =
            pictureOnShow(session->workspace, session->modes.current(), Theme::light());
        return bytesOf(drawingOf(picture), PictureFormat::Svg).toStdString();
    };
    playback().jumpTo(kEndOfTrick);
    EXPECT_THAT(svg(), HasSubstr(">-108"));
    type("Ctrl+1 1 Right Right Right Right");
    EXPECT_THAT(svg(), HasSubstr(">" + lastRow().label + "<"));
}

TEST_F(BitTricks, PresentPutsTheOperatorsBesideTheBoard) {
    type("Ctrl+1 F5 2");
    const double byLine = boardView().boardLayout().cell();
    type("1");
    EXPECT_EQ(boardView().boardLayout().cell(), byLine);
    EXPECT_TRUE(child("operators").isVisible());
    EXPECT_TRUE(child("countSoFar").isVisible());
}

TEST_F(BitTricks, EveryBuiltInSceneMakesSlidesAndAQuestionHidesItsAnswer) {
    for (const auto* lessons : {&shippedCourse(), &Bits::gallery()}) {
        for (const Lesson& lesson : *lessons) {
            const std::vector<Picture> slides = slidesOf(lesson);
            EXPECT_GE(slides.size(), lesson.scenes.size());
            EXPECT_EQ(
                std::ranges::count_if(slides, [](auto& slide) { return slide.asked.has_value(); }),
                std::ranges::count_if(lesson.scenes,
                                      [](auto& scene) { return scene.question.has_value(); }));
        }
    }
}

TEST_F(BitTricks, TheTrickOnShowGoesOnPaper) {
    for (const char* what : {"slides", "worksheet"}) {
        trigger(what);
        QTest::keyClick(&dialog<QDialog>(), Qt::Key_Return);
        chooseFile(folder.filePath(what + QString(".pdf")));
        ASSERT_TRUE(dialogsClose());
    }
    NEEDS_POPPLER();
    EXPECT_THAT(poppler("pdfinfo", {folder.filePath("slides.pdf")}), HasSubstr("960 x 540"));
    for (const char* file : {"slides.pdf", "worksheet.pdf"})
        EXPECT_THAT(poppler("pdftotext", {"-raw", folder.filePath(file), "-"}), HasSubstr("-x"));
}

}  // namespace
}  // namespace bitqueens::test
