#include <QAbstractButton>
#include <QMenuBar>

#include "gui/common/text.h"
#include "gui/views/bits/operator_view.h"
#include "gui/window_fixture.h"
#include "gui/written_text.h"

namespace bitqueens::test {
namespace {

struct Projector {
    QSize size;
    int bits;
    int code;
    int prose;
};

constexpr Projector kWideProjector{{1366, 768}, 26, 24, 26};
constexpr Projector kOldProjector{{1024, 768}, 24, 18, 22};

class Presenting : public Window {
protected:
    void TearDown() override { useLanguage("en"); }

    void presentOn(const Projector& projector) {
        type("F5");
        // The offscreen platform has one screen, of its own size.
        window->showNormal();
        window->resize(projector.size);
        ASSERT_TRUE(eventually([&] { return window->centralWidget()->size() == projector.size; }));
    }

    void expectReadable(const Projector& projector) const {
        QApplication::processEvents();
        const std::map<QString, int> least = {
            {"stage", projector.bits},    {"workbench", projector.bits},
            {"switches", projector.bits}, {"operators", projector.bits},
            {"code", projector.code},     {"holes", projector.code},
            {"guide", projector.prose},   {"sentence", projector.prose}};
        for (QWidget* part : window->findChildren<QWidget*>()) {
            const QString name = part->objectName();
            if (!part->isVisible() || !least.contains(name)) continue;
            EXPECT_TRUE(
                window->rect().contains(QRect(part->mapTo(window.get(), QPoint()), part->size())))
                << qPrintable(name);
            for (const auto& [text, pixels, place] : textWrittenBy(*part)) {
                EXPECT_TRUE(QRectF(part->rect()).adjusted(-1, -1, 1, 1).contains(place))
                    << qPrintable(name + " clips " + text);
                EXPECT_TRUE(pixels >= least.at(name) || isCaption(*part, text, place))
                    << qPrintable(name + " writes " + text) << " in " << pixels << " px";
            }
        }
    }

private:
    /// Numbers of rows and columns, names of masks, values and the card's heading may be smaller.
    bool isCaption(const QWidget& part, const QString& text, const QRectF& place) const {
        const bool isBit = text == "0" || text == "1";
        const QString name = part.objectName();
        if (name == "guide") return place.bottom() < child("proceed").geometry().bottom();
        if (name == "switches") return !isBit || !isUnderSwitches(part, place);
        if (name == "operators") return !isBit || place.center().x() < part.width() * 0.27;
        if (name != "stage" && name != "workbench") return false;
        const QRectF board = boardView().boardLayout().board();
        return !isBit || place.right() < board.left() ||
               (name == "stage" && place.top() < board.bottom());
    }
    static bool isUnderSwitches(const QWidget& part, const QRectF& place) {
        const OperatorLayout layout = dynamic_cast<const OperatorView&>(part).operatorLayout();
        return place.top() > layout.strip.top() && place.left() < layout.strip.right();
    }
};

class PresentingTheCourse : public Presenting,
                            public testing::WithParamInterface<std::tuple<bool, bool>> {};
INSTANTIATE_TEST_SUITE_P(WideOrChinese, PresentingTheCourse,
                         testing::Combine(testing::Bool(), testing::Bool()));

TEST_P(PresentingTheCourse, EverySceneIsLargeAndWhole) {
    const auto [wide, chinese] = GetParam();
    if (chinese) rewordWith("chinese");
    const Projector& projector = wide ? kWideProjector : kOldProjector;
    press("lessons");
    presentOn(projector);
    const LessonPlayer& player = session->lessons.player;
    for (int presses = 0; isDoing(session->lessons) && presses < 1000; ++presses) {
        SCOPED_TRACE(std::to_string(player.lessonIndex() + 1) + "." +
                     std::to_string(player.sceneIndex() + 1));
        playback().pause();
        expectReadable(projector);
        if (!player.showsScore() && player.scene().panels.contains(Panel::Code)) {
            EXPECT_TRUE(child("code").isVisible());
        }
        type("PgDown");
    }
    EXPECT_FALSE(isDoing(session->lessons));
}

TEST_F(Presenting, EveryStepOfABlockedBoardIsLargeAndWhole) {
    click({1, 1});
    rewordWith("contestListing");
    for (const Projector& projector : {kWideProjector, kOldProjector}) {
        presentOn(projector);
        type("1 Home");
        for (int step = 0; step < 22; ++step) {
            playback().pause();
            expectReadable(projector);
            EXPECT_TRUE(child("code").isVisible() && child("sentence").isVisible());
            type("Right");
        }
    }
}

TEST_F(Presenting, EachClickerTakesTheWholeCourseThereAndBack) {
    const LessonPlayer& player = session->lessons.player;
    const int speed = playback().speed();
    for (const auto& [on, back] :
         {std::pair{"Right", "Left"}, {"Down", "Up"}, {"Space", "PgUp"}, {"PgDown", "PgUp"}}) {
        session->lessons.play(shippedCourse());
        type("Shift+F5");
        const auto atEnd = [&] {
            return player.showsScore() && player.lessonIndex() + 1 == std::ssize(player.course());
        };
        for (int presses = 0; !atEnd() && presses < 1000; ++presses) type(on);
        EXPECT_TRUE(atEnd()) << on;
        for (int presses = 0; player.lessonIndex() + player.sceneIndex() > 0 && presses < 1000;
             ++presses)
            type(back);
        EXPECT_EQ(player.lessonIndex() + player.sceneIndex(), 0) << back;
    }
    EXPECT_EQ(playback().speed(), speed);
}

TEST_F(Presenting, ShowsNoControlsUntilTheMouseMovesAndBlanksOnB) {
    type("F5 F5");
    EXPECT_FALSE(window->menuBar()->isVisible());
    for (const auto* button : window->findChildren<QAbstractButton*>())
        EXPECT_FALSE(button->isVisible()) << qPrintable(button->text());
    QTest::mouseMove(window->windowHandle(), {200, 200});
    EXPECT_TRUE(child("presentBar").isVisible());
    for (const char* key : {"B", "."}) {
        type(key);
        EXPECT_TRUE(child("blank").isVisible());
        type("Right");
        EXPECT_FALSE(child("blank").isVisible());
    }
    EXPECT_EQ(search().instruction(), Instruction::Start);
    type("Esc");
    EXPECT_TRUE(window->menuBar()->isVisible());
}

TEST_F(Presenting, TheBarKeepsAwayFromSomeoneWhoTypesOrClicksInABox) {
    type("Ctrl+4 F5");
    QTest::qWait(1);
    const QWidget& bar = child("presentBar");
    const QPoint inBox = boxOnShow(CodeBox::P)->mapTo(window.get(), QPoint(8, 8));
    QTest::mouseMove(window->windowHandle(), inBox);
    EXPECT_FALSE(bar.isVisible());
    QTest::mouseMove(window->windowHandle(), {3, 3});
    EXPECT_TRUE(bar.isVisible());
    QTest::mouseClick(window->windowHandle(), Qt::LeftButton, {}, inBox);
    EXPECT_FALSE(bar.isVisible());
    QTest::mouseMove(window->windowHandle(), {4, 4});
    for (const auto* button : bar.findChildren<QPushButton*>())
        EXPECT_TRUE(button->isHidden() || button->width() >= button->sizeHint().width());
    typeText("p");
    EXPECT_FALSE(bar.isVisible());
}

TEST_F(Presenting, TheBarLeavesTheVerdictAndItsButtonInSight) {
    type("Ctrl+4 F5");
    for (const QSize size : {QSize(1366, 768), QSize(1920, 1080)}) {
        window->resize(size);
        QTest::qWait(1);
        QTest::mouseMove(window->windowHandle(), {3, size.height() / 2});
        const auto placeOf = [&](const char* name) {
            return QRect(child(name).mapTo(window.get(), QPoint()), child(name).size());
        };
        ASSERT_TRUE(child("presentBar").isVisible());
        EXPECT_FALSE(placeOf("presentBar").intersects(placeOf("verdict")));
    }
}

TEST_F(Presenting, ALessonHasOneStepAndLeavesCtrl1ToTheTabs) {
    session->lessons.play(
        {{.scenes = {{.board = Board(4), .panels = {Panel::Bits}, .question = Asked::Pos}}}});
    EXPECT_FALSE(child("transportBar").isVisible());
    QTest::keyEvent(QTest::Click, window->windowHandle(), '1', Qt::ControlModifier);
    EXPECT_TRUE(isDoing(session->watch));
}

TEST_F(Presenting, TypingGoesIntoTheBoxAndTurnsNoScene) {
    const LessonScene scene{.board = Board(4), .writing = Writing{{CodeBox::P}}};
    session->lessons.play({{.scenes = {scene, scene}}});
    type("F5");
    QApplication::processEvents();
    for (const char key : std::string("pos & -pos")) QTest::keyClick(window->windowHandle(), key);
    EXPECT_EQ(session->workspace.draft.texts()[CodeBox::P], "pos & -pos");
    EXPECT_EQ(session->lessons.player.sceneIndex(), 0);
}

TEST_F(Presenting, NewNamesKeepTheLanguageThatWasAskedFor) {
    useLanguage("zh_CN");
    rewordWith("contestListing");
    EXPECT_EQ(currentLanguage(), "zh_CN");
}

TEST_F(Presenting, TheWorkbenchShowsTheBitBeyondTheBoard) {
    type("1");
    EXPECT_TRUE(allTextIn(child("workbench")).contains("256 - 1 → 255"));
}

TEST_F(Presenting, LargerTextEnlargesTheBits) {
    const auto bitHeight = [this] { return boardView().boardLayout().strip(BitRow::Row).height(); };
    const double usual = bitHeight();
    type("Ctrl++ Ctrl++");
    EXPECT_GT(bitHeight(), usual * 1.1);
}

TEST_F(Presenting, AnOpenBoardShowsNoBlocksAndNoK) {
    const QRegularExpression blocksOrK(R"(blocked|\bk\b)");
    type("1");
    for (int step = 0; step < 20; ++step) {
        type("Right");
        EXPECT_NE(search().instruction(), Instruction::OrBlocked);
        EXPECT_FALSE(allTextIn(*boardView().parentWidget()).contains(blocksOrK));
    }
    const QRectF place = boardView().boardLayout().board();
    click({0, 0});
    EXPECT_TRUE(allTextIn(boardView()).contains("blocked[0]"));
    EXPECT_EQ(boardView().boardLayout().board(), place) << "the board moved from under the mouse";
}

TEST_F(Presenting, CarriesAreNotWrittenAsDigits) {
    type("3 PgDown PgDown 1 PgDown PgDown");
    ASSERT_TRUE(eventually([&] { return playback().phase() == 1; }));
    ASSERT_EQ(search().instruction(), Instruction::Negate);
    auto& workbench = static_cast<OperatorView&>(child("workbench"));
    std::map<int, QString> lines;
    for (const WrittenText& written : textWrittenBy(workbench)) {
        const QRectF first = workbench.operatorLayout().strip;
        if (written.place.center().x() > first.left())
            lines[static_cast<int>((written.place.center().y() - first.top()) / first.height())]
                .prepend(written.text);
    }
    EXPECT_EQ(lines[1], "00001111");
    EXPECT_EQ(lines[2], "1");
    EXPECT_EQ(lines[3], "00010000");
}

TEST_F(Presenting, AStyleLeavesTheBitOrderAsItIs) {
    for (const BitOrder bit0 : {BitOrder::Right, BitOrder::Left}) {
        rewordWith("cppListing");
        session->workspace.setBitOrder(bit0);
        rewordWith("contestListing");
        EXPECT_EQ(search().rules().bit0, bit0);
        relaunch();
        EXPECT_EQ(search().rules().bit0, bit0);
    }
}

}  // namespace
}  // namespace bitqueens::test
