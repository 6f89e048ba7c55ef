#include <gmock/gmock.h>

#include <QClipboard>
#include <QRadioButton>
#include <QScrollArea>
#include <QTextBlock>

#include "draft_prose.h"
#include "holes_view.h"
#include "menus/menus.h"
#include "typed_execution.h"
#include "typed_programs.h"
#include "whole_program.h"
#include "window_fixture.h"
#include "write_page.h"

namespace bitqueens::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class InWrite : public Window {
protected:
    void SetUp() override {
        Window::SetUp();
        press("write");
        awaitVerdict();
    }

    Draft& draft() const { return session->write.draft; }
    const Shown& shown() const { return *session->stage.onShow; }
    static QPlainTextEdit& boxIn(const QWidget& parent, Hole hole) {
        return *parent.findChild<QPlainTextEdit*>(QString("hole%1").arg(static_cast<int>(hole)));
    }
    QPlainTextEdit& box(Hole hole) const { return boxIn(child("writePage"), hole); }
    std::string said(const char* name = "verdict") const {
        return child(name).accessibleDescription().toStdString();
    }

    void awaitVerdict() const {
        EXPECT_TRUE(eventually([this] { return draft().isJudged() || draft().holeInError(); }));
    }
    /// By way of the window, whose shortcuts would take most of these keys.
    void retype(Hole hole, const char* text) const {
        box(hole).setFocus();
        type("Ctrl+A Del");
        for (const char* key = text; *key != 0; ++key)
            QTest::keyClick(window->windowHandle(), *key);
        awaitVerdict();
    }
    void paste(Hole hole, const QString& text) const {
        QApplication::clipboard()->setText(text);
        box(hole).setFocus();
        type("Ctrl+A Ctrl+V");
        awaitVerdict();
    }
    std::string underlined(Hole hole) const {
        const QTextBlock block = box(hole).document()->firstBlock();
        for (const QTextLayout::FormatRange& range : block.layout()->formats()) {
            if (range.format.underlineStyle() != QTextCharFormat::NoUnderline)
                return block.text().mid(range.start, range.length).toStdString();
        }
        return {};
    }
};

TEST_F(InWrite, AProgramTypedIntoABlankOneIsJudgedAndCounted) {
    press("startBlank");
    EXPECT_THAT(said(), HasSubstr("Fill in the mask all"));
    EXPECT_FALSE(child<QAction>("forward").isEnabled());
    for (const char key : std::string_view(
             "~(~0 << n)\rk == n\rall ^ (all & (row | ld | rd | blocked[k]))\rpos & (~pos + 1)\r"
             "pos &= pos - 1\rrow + p\r(ld + p) * 2\rrd + p >> 1")) {
        key == '\r' ? type("Return") : QTest::keyClick(window->windowHandle(), key);
    }
    awaitVerdict();
    EXPECT_THAT(said(), HasSubstr("Your program is right."));
    EXPECT_THAT(said(), HasSubstr("open and blocked boards up to 8×8"));
    EXPECT_EQ(board(), Board(8)) << "[ and ] belong to the box";
    EXPECT_EQ(settledCount(), "92");
    EXPECT_TRUE(eventually([&] { return draft().counts().size() == 8; }));
    EXPECT_THAT(said("counts"), HasSubstr("yours 1 0 0 2 10 4 40 92\nright 1 0 0 2 10 4 40 92"));
}

TEST_F(InWrite, AMistakeIsShownOnTheSmallestBoardAndLeavesTheUsersOwnAlone) {
    retype(Hole::Ld, "ld | p << 1");
    EXPECT_THAT(said(), HasSubstr("On 4×4, your program misses a free square in row 3."));
    EXPECT_THAT(said(), HasSubstr("<< runs before |, so put brackets round ld | p."));
    EXPECT_EQ(playback().position(), (Position{{3, 0}, Instruction::KeepBoard}));
    EXPECT_TRUE(static_cast<StageView&>(child("writeStage")).scene().compares());
    EXPECT_EQ(settledCount(), "0");
    EXPECT_EQ(label("countRemark"), "your search\n2 is right");
    EXPECT_FALSE(session->stage.view.editable());
    EXPECT_FALSE(document().isModified());

    press("mistake");
    EXPECT_EQ(shown().board, Board(8));
    EXPECT_TRUE(session->stage.view.editable());
    press("mistake");
    EXPECT_EQ(shown().board, Board(4));
    press("watch");
    EXPECT_TRUE(shown() == Shown{Board(8)});
    EXPECT_EQ(settledCount(), "92");
}

TEST_F(InWrite, AHalfTypedExpressionIsUnderlinedAndKeepsThePicture) {
    retype(Hole::Ld, "ld | p << 1");
    const Position picture = playback().position();
    const std::tuple<const char*, const char*, const char*> slips[] = {
        {"(ld | p", "(", "never closed"},       {"ld |  ", "|", "missing at the end"},
        {"（ld | p) << 1", "（", "full-width"}, {"ld – 1", "–", "long dash"},
        {"lb | p", "lb", "no variable"},        {"ld |\np;", ";", "semicolon"}};
    for (const auto& [text, place, why] : slips) {
        paste(Hole::Ld, text);
        EXPECT_EQ(underlined(Hole::Ld), place);
        EXPECT_THAT(said(), HasSubstr(why));
        EXPECT_EQ(playback().position(), picture);
        EXPECT_FALSE(child("copyTyped").isEnabled());
    }
    paste(Hole::Ld, QString(100'000, '~'));
    EXPECT_THAT(said(), HasSubstr("up to 120 characters"));
    paste(Hole::Ld, "(ld | p) << 1");
    EXPECT_EQ(underlined(Hole::Ld), "");
}

TEST_F(InWrite, TheProgramStepsAndGoesBack) {
    retype(Hole::CrossOff, "pos ^= p");
    type("Esc 1");
    for (int i = 0; i < 10 && playback().position().instruction != Instruction::RemoveBit; ++i)
        type("Right");
    EXPECT_THAT(said(), HasSubstr("pos ^= p gives 11111110"));
    EXPECT_TRUE(child("writeStage").findChild<QWidget*>("workbench")->isVisible());
    type("Left");
    EXPECT_EQ(playback().position().instruction, Instruction::LowestBit);
}

TEST_F(InWrite, ALongSearchCanBeFollowedToItsEnd) {
    chooseSize(9);
    EXPECT_EQ(settledCount(), "352");
    awaitIndex();
    type("End");
    EXPECT_THAT(said(), HasSubstr("the count is 352"));
}

TEST_F(InWrite, AProgramThatCannotGoOnStopsWithTheReasonAndHasNoCount) {
    retype(Hole::P, "pos / k");
    EXPECT_THAT(said(), HasSubstr("pos / k would divide by zero"));
    trigger("noCrossingOff");
    EXPECT_EQ(settledCount(), "✕");
    playback().setSpeed(Playback::kFastest);
    playback().play();
    ASSERT_TRUE(eventually([&] { return !playback().running(); }));
    EXPECT_THAT(said(), HasSubstr("a second time"));
    trigger("export");
    for (const auto* choice : dialog().findChildren<QRadioButton*>())
        EXPECT_FALSE(choice->text().contains("This board") && choice->isEnabled());
}

TEST_F(InWrite, BreakItRunsEachFaultOnTheUsersOwnBoard) {
    const std::tuple<const char*, const char*, const char*> cases[] = {
        {"noShifts", "40,320", "shift is missing"},
        {"noRd", "2,113", "share a diagonal"},
        {"noBrackets", "0", "runs before |"},
        {"swappedShifts", "92", "swapped jobs"}};
    for (const auto& [action, count, why] : cases) {
        press("watch");
        trigger(action);
        EXPECT_TRUE(isDoing(session->write));
        awaitVerdict();
        EXPECT_EQ(settledCount(), count);
        EXPECT_THAT(said(), HasSubstr(why));
        EXPECT_EQ(textsOf(presetOf(session->stage.moment().rules.fault)), draft().texts());
    }
}

TEST_F(InWrite, BlockingASquareAsksTheProgramToHeedIt) {
    retype(Hole::Pos, "all & ~(row | ld | rd)");
    EXPECT_THAT(said(), HasSubstr("right on open boards"));
    Board blocked(8);
    blocked.set({0, 0}, Cell::Blocked);
    document().edit(blocked);
    awaitVerdict();
    EXPECT_THAT(said(), HasSubstr("ignores the blocked squares"));
    EXPECT_EQ(shown().board, blocked);
    EXPECT_EQ(settledCount(), "92");
    EXPECT_EQ(label("countRemark"), "your search\n88 is right");
}

TEST_F(InWrite, WorkIsKeptBetweenRunsAndPastAPreset) {
    retype(Hole::P, "pos & (~pos, \"");
    const HoleTexts typed = draft().texts();
    relaunch();
    press("write");
    EXPECT_EQ(box(Hole::P).toPlainText(), "pos & (~pos, \"");
    trigger("noRd");
    press("startBlank");
    relaunch();
    press("write");
    trigger("bringBack");
    EXPECT_EQ(draft().texts(), typed);
}

TEST_F(InWrite, CopiesAndPicturesAreOfTheTypedProgram) {
    retype(Hole::Rd, "rd | p");
    const SearchProgram program = rightProgramWith({{Hole::Rd, "rd | p"}});
    for (const auto& [action, style] : {std::pair("copyPython", ProgramLanguage::Python),
                                        std::pair("copyProgram", ProgramLanguage::Cpp)}) {
        trigger(action);
        EXPECT_EQ(QApplication::clipboard()->text().toStdString(),
                  wholeProgram(Notation(), {taskOf(board())}, program, style));
    }
    Picture picture = pictureOnShow(session->stage, session->write, Theme::light());
    EXPECT_TRUE(dynamic_cast<const TypedExecution&>(*picture.moment.execution)
                    .run()
                    .interpreter.program() == program);
    const QImage compared = imageOf(drawingOf(picture), 0.5);
    const auto plain = std::make_shared<TypedExecution>(runProgram(program, picture.board));
    plain->jumpTo(playback().position());
    picture.moment.execution = plain;
    EXPECT_NE(imageOf(drawingOf(picture), 0.5), compared);
    trigger("addScene");
    EXPECT_TRUE(session->documents.lesson.lesson().scenes.at(0).writing);
}

TEST_F(InWrite, AnyProgramIsDrawnAndPutIntoWords) {
    Random random(4);
    chooseSize(5);
    for (int i = 0; i < 25; ++i) {
        const SearchProgram program = randomProgram(random);
        SCOPED_TRACE(describe(program));
        session->write.startFrom(program.texts());
        awaitVerdict();
        EXPECT_TRUE(shown().program == program);
        for (const char* keys : {"1", "Right Right Right", "End"}) {
            type(keys);
            EXPECT_FALSE(child("writePage").grab().isNull());
            EXPECT_THAT(said(), Not(testing::AnyOf(testing::IsEmpty(), HasSubstr("{"))));
        }
    }
}

TEST_F(InWrite, OnlySomeHolesCanBeLeftOpen) {
    Appearance appearance(session->preferences, *window);
    Draft line;
    HolesView view(line, session->stage, appearance);
    HoleTexts texts = textsOf(Preset::Right);
    texts[Hole::Ld].clear();
    line.start(texts);
    const int whole = view.heightForWidth(700);
    line.start(texts, {Hole::Ld});
    EXPECT_LT(view.heightForWidth(700), whole / 4);
    EXPECT_TRUE(boxIn(view, Hole::Rd).isHidden());

    QTest::keyClicks(&boxIn(view, Hole::Ld), "(ld | p)");
    ASSERT_TRUE(eventually([&] { return line.isJudged(); }));
    const auto words = [&]() { return spokenText(draftProse(line, Theme::light())).toStdString(); };
    EXPECT_THAT(words(), HasSubstr("shift is missing"));
    QTest::keyClicks(&boxIn(view, Hole::Ld), " << 1");
    EXPECT_FALSE(line.isRight()) << "not before its verdict has come";
    EXPECT_TRUE(eventually([&] { return line.isRight(); }));
}

TEST_F(InWrite, ThePageOffersToCheckAProgramOnlyIfThatCanBeDone) {
    Appearance appearance(session->preferences, *window);
    const WritePage without(session->write, session->stage, appearance, nullptr);
    EXPECT_EQ(without.findChild<QPushButton*>("checkFromWrite"), nullptr);
    QAction check;
    check.setCheckable(true);
    const WritePage with(session->write, session->stage, appearance, &check);
    with.findChild<QPushButton*>("checkFromWrite")->click();
    EXPECT_TRUE(check.isChecked());
}

TEST_F(InWrite, InALowWindowTheVerdictAndTheBoxInUseAreBothInSight) {
    window->setMinimumSize(0, 0);
    window->resize(900, 430);
    ASSERT_TRUE(eventually([&] { return child("writePage").height() < 430; }));
    box(Hole::All).setFocus();
    for (const Hole hole : kHoles) {
        QApplication::processEvents();
        EXPECT_TRUE(box(hole).hasFocus());
        for (const QWidget* part : std::initializer_list<QWidget*>{&box(hole), &child("verdict")})
            EXPECT_EQ(part->visibleRegion().boundingRect(), part->rect());
        type("Down");
    }
    const QWidget& holes = *box(Hole::All).parentWidget();
    EXPECT_EQ(holes.visibleRegion().boundingRect().width(), holes.width());
}

}  // namespace
}  // namespace bitqueens::test
