#include <QLineEdit>
#include <QPlainTextEdit>

#include "gui/common/text.h"
#include "gui/window_fixture.h"
#include "gui/written_text.h"

namespace bitqueens::test {
namespace {

class OwnNames : public Window {
protected:
    void SetUp() override {
        Window::SetUp();
        Renamings renamings;
        for (const std::string taught : kTaughtNames) renamings[taught] = "my_" + taught;
        session->preferences.setRenamings(renamings);
        // In Chinese no ordinary word looks like a name.
        rewordWith("chinese");
    }
    void TearDown() override { useLanguage("en"); }

    void expectNoTaughtName() const {
        static const QRegularExpression kTaught(
            R"((?<![A-Za-z_])(row|ld|rd|pos|p|all|k|place|count|blocked)(?![A-Za-z_]))");
        const QString text = allTextIn(*window->centralWidget());
        EXPECT_FALSE(text.contains(kTaught)) << qPrintable(text);
    }
};

TEST_F(OwnNames, FollowThroughEveryStepOfWatchAndWrite) {
    click({1, 1});
    for (const char* mode : {"watch", "write"}) {
        press(mode);
        ASSERT_TRUE(eventually([&] { return session->workspace.view.flags().showsSearch; }));
        playback().setStepSize(StepSize::Operator);
        for (int step = 0; step < 24; ++step) {
            expectNoTaughtName();
            playback().stepForward();
            playback().pause();
        }
    }
}

TEST_F(OwnNames, FollowThroughTheCourse) {
    press("lessons");
    for (int presses = 0; isDoing(session->lessons) && presses < 1000 && !HasFailure(); ++presses) {
        expectNoTaughtName();
        trigger("next");
    }
}

TEST_F(OwnNames, AreWhatAStudentTypes) {
    press("write");
    auto& pick = *child("writePage").findChild<QPlainTextEdit*>("hole3");
    EXPECT_EQ(pick.toPlainText(), "my_pos & -my_pos");
    pick.setPlainText("pos & -my_pos");
    EXPECT_TRUE(child("verdict").accessibleDescription().contains("“pos”"));
    pick.setPlainText("my_pos & (~my_pos + 1)");
    EXPECT_TRUE(eventually([&] { return session->write.draft.isRight(); }));
}

using Naming = Window;

TEST_F(Naming, ABadNameIsExplainedAndAGoodOneIsRemembered) {
    trigger("names");
    dialog().findChild<QLineEdit*>("row")->setText("int");
    EXPECT_TRUE(label("namesStatus").contains("“int” already means something"));
    dialog().findChild<QLineEdit*>("row")->setText("col");
    QTest::keyClick(&dialog(), Qt::Key_Return);
    relaunch();
    EXPECT_NE(session->workspace.snapshot()->source.lines.at(2).find("(col == all)"),
              std::string::npos);
}

TEST_F(Naming, ASentenceHasTheOperatorOfTheListing) {
    rewordWith("contestListing");
    playback().jumpTo({{0}, Instruction::JoinRow});
    EXPECT_TRUE(child("sentence").accessibleDescription().contains("00000000 + 10000000"));
    playback().toStart();
    EXPECT_TRUE(child("sentence").accessibleDescription().contains("upperlim = "));
}

}  // namespace
}  // namespace bitqueens::test
