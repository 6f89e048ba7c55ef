#include <QPushButton>
#include <algorithm>

#include "language.h"
#include "window_fixture.h"

namespace bitqueens::test {
namespace {

/// Worked out here from the listing's own lines, with the values that the window shows.
Mask answerTo(Asked asked, const Session& session) {
    const Search& search = session.stage.playback.search();
    const auto [masks, pos, p] = search.frame(search.depth());
    switch (asked) {
        case Asked::Pos: return ~(masks.row | masks.ld | masks.rd | search.blocked(search.depth()));
        case Asked::P: return lowestBit(pos.value());
        case Asked::Ld: return (masks.ld | p.value()) << 1;
        case Asked::Rd: return (masks.rd | p.value()) >> 1;
        default: return session.stage.view.sandbox().result();
    }
}

class Course : public Window, public testing::WithParamInterface<const char*> {
protected:
    void SetUp() override {
        Window::SetUp();
        window->resize(1024, 768);
        trigger(GetParam());
        QTest::qWait(1);
        press("lessons");
    }
    void TearDown() override { useLanguage("en"); }

    void answerRightly() const {
        const Question& question = quiz().question().value();
        const Mask answer = answerTo(question.asked, *session);
        const bool leftFirst =
            question.asked != Asked::Result && search().rules().bit0 == BitOrder::Left;
        for (int i = 0; i < question.width; ++i) {
            type(hasBit(answer, leftFirst ? i : question.width - 1 - i) ? "1" : "0");
        }
        type("Return");
        EXPECT_EQ(quiz().verdict(), Mistake::None);
    }
};

TEST_P(Course, PlaysToItsEndWithEveryAnswerRight) {
    const LessonPlayer& player = session->lessons.player;
    const std::string language = std::string(GetParam()) == "chinese" ? "zh_CN" : "en";
    ASSERT_EQ(currentLanguage(), language);
    std::size_t finished = 0;
    for (int presses = 0; isDoing(session->lessons) && presses < 2000; ++presses) {
        const QString card = child("guide").accessibleDescription();
        if (player.showsScore()) {
            const auto questions = std::ranges::count_if(
                player.lesson().scenes,
                [](const LessonScene& scene) { return scene.question.has_value(); });
            EXPECT_EQ(quiz().score().right, questions);
            ++finished;
        } else {
            EXPECT_TRUE(card.contains(
                QString::fromStdString(player.scene().text.byLanguage.at(language)).remove('`')));
        }
        quiz().awaitsAnswer() ? answerRightly() : type("PgDown");
        ASSERT_TRUE(eventually([&] { return !playback().running(); }));
    }
    EXPECT_FALSE(isDoing(session->lessons));
    EXPECT_EQ(finished, player.course().size());
    EXPECT_GE(finished, 9U);
}

TEST_P(Course, AClickerAloneGoesThroughAndBack) {
    const LessonPlayer& player = session->lessons.player;
    for (int presses = 0; player.lessonIndex() < 4 && presses < 500; ++presses) type("PgDown");
    EXPECT_EQ(player.lessonIndex(), 4);
    for (int presses = 0; player.lessonIndex() + player.sceneIndex() > 0 && presses < 500;
         ++presses)
        type("PgUp");
    EXPECT_EQ(player.lessonIndex() + player.sceneIndex(), 0);
}

TEST_P(Course, GoesOnWhereItWasLeftLastTime) {
    session->lessons.player.goTo(4, 2);
    relaunch();
    press("lessons");
    EXPECT_EQ(session->lessons.player.lessonIndex(), 4);
    EXPECT_EQ(session->lessons.player.sceneIndex(), 2);

    session->preferences.setBookmark({99, -1});
    relaunch();
    press("lessons");
    EXPECT_EQ(session->lessons.player.lessonIndex() + 1,
              std::ssize(session->lessons.player.course()));
}

INSTANTIATE_TEST_SUITE_P(BothLanguages, Course, testing::Values("english", "chinese"),
                         [](const auto& test) { return std::string(test.param); });

}  // namespace
}  // namespace bitqueens::test
