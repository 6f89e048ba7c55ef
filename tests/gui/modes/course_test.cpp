#include <QPushButton>
#include <QTreeWidget>
#include <algorithm>

#include "gui/common/text.h"
#include "gui/window_fixture.h"

namespace bitqueens::test {
namespace {

/// Worked out here from the listing's own lines, with the values that the window shows.
Mask answerTo(Asked asked, const Session& session) {
    const Search search = session.workspace.taughtSearch();
    const auto [masks, pos, p] = search.frame(search.depth());
    switch (asked) {
        case Asked::Pos: return ~(masks.row | masks.ld | masks.rd | search.blocked(search.depth()));
        case Asked::P: return lowestBit(pos.value());
        case Asked::Ld: return (masks.ld | p.value()) << 1;
        case Asked::Rd: return (masks.rd | p.value()) >> 1;
        default: return traceOf(session.workspace.trick.trick())->result;
    }
}

/// Right, but in no line as we would write it.
const BoxTexts kStudentsLines{{"(1ULL << n) - 1", "all == row", "~(rd | ld | row) & all",
                               "pos & (~pos + 1)", "pos ^= p", "p + row", "(ld + p) * 2",
                               "(p | rd) >> 1"}};

class Course : public Window, public testing::WithParamInterface<const char*> {
protected:
    void SetUp() override {
        Window::SetUp();
        window->resize(1024, 768);
        rewordWith(GetParam());
        press("lessons");
    }
    void TearDown() override { useLanguage("en"); }

    LessonPlayer& player() const { return session->lessons.player; }
    QString card() const { return child("guide").accessibleDescription(); }

    void typeBits(Mask bits) const {
        for (int bit = quiz().question()->width; bit-- > 0;) type(hasBit(bits, bit) ? "1" : "0");
        type("Return");
    }

    /// Box by box, as the keyboard goes.
    void typeLines(const BoxTexts& texts) const {
        const CodeBoxes& boxes = player().scene().writing->boxes;
        QApplication::processEvents();
        ASSERT_TRUE(child("holes").isAncestorOf(window->focusWidget()));
        child("holes").findChild<QWidget*>(QString("hole%1").arg(int(*boxes.begin())))->setFocus();
        for (const CodeBox box : boxes) {
            if (box != *boxes.begin()) type("Tab");
            type("Ctrl+A");
            for (const char letter : texts[box]) QTest::keyClick(window->windowHandle(), letter);
        }
        ASSERT_TRUE(eventually([&] { return session->workspace.draft.isJudged(); }));
        type("Return");
    }

    void answer(bool rightly) const {
        if (!player().scene().writing)
            return typeBits(answerTo(quiz().question()->asked, *session) ^ (rightly ? 0 : 1));
        BoxTexts texts = kStudentsLines;
        if (player().scene().board.countOf(Cell::Blocked) > 0)
            texts[CodeBox::Pos] += " & ~blocked[k]";
        const CodeBox last = *player().scene().writing->boxes.rbegin();
        if (!rightly) texts[last] = last == CodeBox::CrossOff ? "pos = 0" : "0";
        typeLines(texts);
    }

    /// Enter alone, two wrong tries, and then the right answer.
    void struggle() const {
        type("Return");
        ASSERT_TRUE(player().challenge().awaitsAnswer());
        answer(false);
        const QString slip = card();
        EXPECT_TRUE(slip.contains("✕"));
        answer(false);
        ASSERT_TRUE(player().challenge().awaitsAnswer());
        if (!player().scene().writing || player().scene().writing->start.empty()) {
            EXPECT_NE(card(), slip) << "no hint";
        }
        answer(true);
        EXPECT_TRUE(card().contains("✓"));
    }
};

TEST_P(Course, IsTakenToItsEndByTypingWithWrongTriesAtEachQuestion) {
    const std::string language = std::string(GetParam()) == "chinese" ? "zh_CN" : "en";
    ASSERT_EQ(currentLanguage(), language);
    std::size_t finished = 0;
    bool ranOwnProgram = false;
    for (int presses = 0; isDoing(session->lessons) && presses < 2000 && !HasFailure(); ++presses) {
        SCOPED_TRACE(player().scene().title.in("en"));
        if (player().showsScore()) {
            const auto questions = std::ranges::count_if(
                player().lesson().scenes,
                [](const LessonScene& scene) { return scene.question || scene.asksToWrite(); });
            EXPECT_EQ(player().score().answered, questions);
            EXPECT_EQ(player().score().right, 0);
            ++finished;
        } else if (!player().lines.hasFeedback()) {
            EXPECT_TRUE(card().contains(
                withNames(player().scene().text.byLanguage.at(language).c_str()).remove('`')));
        }
        if (player().scene().writing && !player().scene().asksToWrite()) {
            ranOwnProgram = true;
            EXPECT_TRUE(session->workspace.viewState->program.value().texts() == kStudentsLines);
            EXPECT_EQ(settledCount(), "4");
        }
        if (player().scene().asksToWrite()) {
            EXPECT_FALSE(child("code").isVisible());
        }
        player().challenge().awaitsAnswer() ? struggle() : type("Return");
        ASSERT_TRUE(eventually([&] { return !playback().running(); }));
    }
    EXPECT_EQ(finished, player().course().size());
    EXPECT_TRUE(ranOwnProgram);
}

TEST_P(Course, AQuestionCountsOnceAndShowsItsAnswerOnlyOnRequest) {
    player().goTo(0, 1);
    answer(true);
    type("PgDown");
    answer(false);
    press("extra");
    EXPECT_FALSE(quiz().awaitsAnswer());
    for (const int scene : {1, 2}) {
        player().goTo(0, scene);
        answer(scene == 2);
    }
    EXPECT_EQ(player().score().right, 1);
    EXPECT_EQ(player().score().answered, 2);
}

TEST_P(Course, OnASmallScreenTheContentsMakeWayForTheSceneThatIsPicked) {
    window->resize(1024, 768);
    press("showContents");
    auto& list = child<QTreeWidget>("sceneList");
    QTreeWidgetItem* second = list.topLevelItem(0)->child(1);
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(second).center());
    EXPECT_EQ(player().sceneIndex(), 1);
    EXPECT_FALSE(list.isVisible());
}

TEST_P(Course, KeepsTicksAndLinesUntilItIsStartedOver) {
    player().goTo(3, 1);
    answer(true);
    relaunch();
    press("lessons");
    press("showContents");
    auto& list = child<QTreeWidget>("sceneList");
    EXPECT_TRUE(list.topLevelItem(3)->child(1)->text(0).startsWith("✓"));
    EXPECT_EQ(player().progress().program[CodeBox::All], kStudentsLines[CodeBox::All]);
    QTreeWidgetItem* third = list.topLevelItem(3)->child(2);
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(third).center());
    EXPECT_EQ(player().sceneIndex(), 2);

    press("startOver");
    Window::answer(qUtf8Printable(withoutMnemonic(Tr::tr("&Start Over"))));
    EXPECT_FALSE(list.topLevelItem(3)->child(1)->text(0).startsWith("✓"));
    EXPECT_EQ(player().lessonIndex(), 0);
    EXPECT_TRUE(session->preferences.courseProgress().program == BoxTexts{});
}

TEST_P(Course, GoesOnWhereItWasLeftLastTime) {
    session->lessons.player.goTo(4, 2);
    relaunch();
    press("lessons");
    EXPECT_EQ(session->lessons.player.lessonIndex(), 4);
    EXPECT_EQ(session->lessons.player.sceneIndex(), 2);

    session->preferences.lesson.set(99);
    session->preferences.scene.set(-1);
    relaunch();
    press("lessons");
    EXPECT_EQ(session->lessons.player.lessonIndex() + 1,
              std::ssize(session->lessons.player.course()));
}

INSTANTIATE_TEST_SUITE_P(BothLanguages, Course, testing::Values("english", "chinese"),
                         [](const auto& test) { return std::string(test.param); });

}  // namespace
}  // namespace bitqueens::test
