#include <gmock/gmock.h>

#include <QClipboard>
#include <QRadioButton>
#include <QScrollArea>
#include <QTextBlock>

#include "gui/modes/write/write_page.h"
#include "gui/shell/menus.h"
#include "gui/state/draft.h"
#include "gui/views/code/boxes_view.h"
#include "gui/window_fixture.h"
#include "program/typed_execution.h"
#include "program/whole_program.h"
#include "support/typed_programs.h"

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
    const ViewState& shown() const { return *session->workspace.viewState; }
    static QPlainTextEdit& boxIn(const QWidget& parent, CodeBox box) {
        return *parent.findChild<QPlainTextEdit*>(QString("hole%1").arg(static_cast<int>(box)));
    }
    QPlainTextEdit& editOf(CodeBox box) const { return boxIn(child("writePage"), box); }
    std::string said(const char* name = "verdict") const {
        return child(name).accessibleDescription().toStdString();
    }

    void awaitVerdict() const {
        EXPECT_TRUE(eventually([this] { return draft().isJudged() || draft().boxInError(); }));
    }
    /// By way of the window, whose shortcuts would take most of these keys.
    void retype(CodeBox box, const char* text) const {
        editOf(box).setFocus();
        type("Ctrl+A Del");
        for (const char* key = text; *key != 0; ++key)
            QTest::keyClick(window->windowHandle(), *key);
        awaitVerdict();
    }
    void paste(CodeBox box, const QString& text) const {
        QApplication::clipboard()->setText(text);
        editOf(box).setFocus();
        type("Ctrl+A Ctrl+V");
        awaitVerdict();
    }
    std::string underlined(CodeBox box) const {
        const QTextBlock block = editOf(box).document()->firstBlock();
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
    retype(CodeBox::Ld, "ld | p << 1");
    EXPECT_THAT(said(), HasSubstr("On 4×4, your program misses a free square in row 3."));
    EXPECT_THAT(said(), HasSubstr("<< runs before |, so put brackets round ld | p."));
    EXPECT_EQ(playback().position(), (Position{{3, 0}, Instruction::KeepBoard}));
    EXPECT_TRUE(static_cast<SearchView&>(child("writeStage")).scene().compares());
    EXPECT_EQ(settledCount(), "0");
    EXPECT_EQ(label("countRemark"), "your search\n2 is right");
    EXPECT_FALSE(session->workspace.view.editable());
    EXPECT_FALSE(document().isModified());

    press("mistake");
    EXPECT_EQ(shown().board, Board(8));
    EXPECT_TRUE(session->workspace.view.editable());
    press("mistake");
    EXPECT_EQ(shown().board, Board(4));
    press("watch");
    EXPECT_TRUE(shown() == ViewState{Board(8)});
    EXPECT_EQ(settledCount(), "92");
}

TEST_F(InWrite, AHalfTypedExpressionIsUnderlinedAndKeepsThePicture) {
    retype(CodeBox::Ld, "ld | p << 1");
    const Position picture = playback().position();
    const std::tuple<const char*, const char*, const char*> slips[] = {
        {"(ld | p", "(", "never closed"},       {"ld |  ", "|", "missing at the end"},
        {"（ld | p) << 1", "（", "full-width"}, {"ld – 1", "–", "long dash"},
        {"lb | p", "lb", "no variable"},        {"ld |\np;", ";", "semicolon"}};
    for (const auto& [text, place, why] : slips) {
        paste(CodeBox::Ld, text);
        EXPECT_EQ(underlined(CodeBox::Ld), place);
        EXPECT_THAT(said(), HasSubstr(why));
        EXPECT_EQ(playback().position(), picture);
        EXPECT_FALSE(child("copyTyped").isEnabled());
    }
    paste(CodeBox::Ld, QString(100'000, '~'));
    EXPECT_THAT(said(), HasSubstr("limit is 120 characters"));
    paste(CodeBox::Ld, "(ld | p) << 1");
    EXPECT_EQ(underlined(CodeBox::Ld), "");
}

TEST_F(InWrite, TheProgramStepsAndGoesBack) {
    retype(CodeBox::CrossOff, "pos ^= p");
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
    retype(CodeBox::P, "pos / k");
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
        EXPECT_EQ(textsOf(presetOf(session->workspace.moment().rules.fault)), draft().texts());
    }
}

TEST_F(InWrite, BlockingASquareAsksTheProgramToHeedIt) {
    retype(CodeBox::Pos, "all & ~(row | ld | rd)");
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
    retype(CodeBox::P, "pos & (~pos, \"");
    const BoxTexts typed = draft().texts();
    relaunch();
    press("write");
    EXPECT_EQ(editOf(CodeBox::P).toPlainText(), "pos & (~pos, \"");
    trigger("noRd");
    press("startBlank");
    relaunch();
    press("write");
    trigger("bringBack");
    EXPECT_EQ(draft().texts(), typed);
}

TEST_F(InWrite, CopiesAndPicturesAreOfTheTypedProgram) {
    retype(CodeBox::Rd, "rd | p");
    const SearchProgram program = rightProgramWith({{CodeBox::Rd, "rd | p"}});
    for (const auto& [action, style] : {std::pair("copyPython", ProgramLanguage::Python),
                                        std::pair("copyProgram", ProgramLanguage::Cpp)}) {
        trigger(action);
        EXPECT_EQ(QApplication::clipboard()->text().toStdString(),
                  wholeProgram(Notation(), {taskOf(board())}, program, style));
    }
    Picture picture = pictureOnShow(session->workspace, session->write, Theme::light());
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

TEST_F(InWrite, OnlySomeBoxesCanBeLeftOpen) {
    Appearance appearance(session->preferences, *window);
    Draft line;
    BoxesView view(line, session->workspace, appearance);
    BoxTexts texts = textsOf(Preset::Right);
    texts[CodeBox::Ld].clear();
    line.start(texts);
    const int whole = view.heightForWidth(700);
    line.start(texts, {CodeBox::Ld});
    EXPECT_LT(view.heightForWidth(700), whole / 4);
    EXPECT_TRUE(boxIn(view, CodeBox::Rd).isHidden());

    QTest::keyClicks(&boxIn(view, CodeBox::Ld), "(ld | p)");
    ASSERT_TRUE(eventually([&] { return line.isJudged(); }));
    const auto words = [&]() { return spokenText(draftProse(line, Theme::light())).toStdString(); };
    EXPECT_THAT(words(), HasSubstr("shift is missing"));
    QTest::keyClicks(&boxIn(view, CodeBox::Ld), " << 1");
    EXPECT_FALSE(line.isRight()) << "not before its verdict has come";
    EXPECT_TRUE(eventually([&] { return line.isRight(); }));
}

TEST_F(InWrite, InALowWindowTheVerdictAndTheBoxInUseAreBothInSight) {
    window->setMinimumSize(0, 0);
    window->resize(900, 430);
    ASSERT_TRUE(eventually([&] { return child("writePage").height() < 430; }));
    editOf(CodeBox::All).setFocus();
    for (const CodeBox box : kBoxes) {
        QApplication::processEvents();
        EXPECT_TRUE(editOf(box).hasFocus());
        for (const QWidget* part : std::initializer_list<QWidget*>{&editOf(box), &child("verdict")})
            EXPECT_EQ(part->visibleRegion().boundingRect(), part->rect());
        type("Down");
    }
    const QWidget& boxes = *editOf(CodeBox::All).parentWidget();
    EXPECT_EQ(boxes.visibleRegion().boundingRect().width(), boxes.width());
}

}  // namespace
}  // namespace bitqueens::test
