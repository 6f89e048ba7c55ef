// What earlier releases stored opens whole.
#include <QStandardPaths>

#include "gui/window_fixture.h"

namespace bitqueens::test {
namespace {

class Released : public Window {
protected:
    void launchWith(const QString& name) {
        const QSettings stored(SOURCE_DIR "/tests/data/" + name, QSettings::IniFormat);
        for (const QString& key : stored.allKeys()) QSettings().setValue(key, stored.value(key));
        relaunch();
    }
};

TEST_F(Released, SettingsAreAllRead) {
    launchWith("released-settings.ini");
    const Preferences& preferences = session->preferences;
    EXPECT_EQ(preferences.pictureSuffix(), "svg");
    EXPECT_EQ(preferences.recentFiles(), (QStringList{"/boards/a.in", "/boards/b.in"}));
    EXPECT_EQ(playback().speed(), 9);
    EXPECT_EQ(playback().stepSize(), StepSize::Queen);
    EXPECT_EQ(search().rules().bit0, BitOrder::Left);
    EXPECT_EQ(preferences.colorScheme(), ColorScheme::Dark);
    EXPECT_FALSE(child("tree").isVisible());
    EXPECT_EQ(preferences.language(), "zh_CN");
    EXPECT_EQ(preferences.listingStyle(), ListingStyle::Contest);
    EXPECT_EQ(preferences.textSize(), 120);
    press("lessons");
    EXPECT_EQ(session->lessons.player.lessonIndex(), 3);
    EXPECT_EQ(session->lessons.player.sceneIndex(), 1);
}

TEST_F(Released, SettingsWithProgramsAndProgressAreAllRead) {
    launchWith("released-settings-2.ini");
    const Preferences& preferences = session->preferences;
    BoxTexts typed = textsOf(Preset::Right);
    typed[CodeBox::P] = "pos & (~pos + 1)";
    BoxTexts aside = textsOf(Preset::Right);
    aside[CodeBox::Ld] = "(ld + p) * 2";
    press("write");
    EXPECT_TRUE(session->write.draft.texts() == typed);
    EXPECT_TRUE(preferences.programsPutAside() == std::vector{aside});
    CourseProgress progress{.marks = {{{0, 0}, Mark::Seen},
                                      {{0, 1}, Mark::Right},
                                      {{3, 2}, Mark::Wrong},
                                      {{4, 1}, Mark::Corrected}}};
    progress.program[CodeBox::All] = "(1 << n) - 1";
    EXPECT_TRUE(preferences.courseProgress() == progress);
    EXPECT_EQ(preferences.renamings(), (Renamings{{"ld", "diag"}, {"pos", "spots"}}));
    EXPECT_EQ(preferences.listingStyle(), ListingStyle::Python);
    EXPECT_TRUE(preferences.copiesUseStreams());
    EXPECT_EQ(preferences.compiler(), "/tools/g++");
    EXPECT_EQ(preferences.folder(), "/boards");
    EXPECT_EQ(preferences.exportWhat(), "solutions");
    EXPECT_EQ(preferences.exportSuffix(), "json");
    EXPECT_EQ(preferences.exportMostSolutions(), 0);
    EXPECT_EQ(preferences.exportFirstSize(), 4);
    EXPECT_EQ(preferences.exportLastSize(), 10);
    press("watch");
    EXPECT_FALSE(child("stack").isVisible());
    EXPECT_TRUE(child("tree").isVisible());
}

TEST_F(Released, AVersion2LessonKeepsItsLinesToWrite) {
    openAndWait(SOURCE_DIR "/tests/data/version-2.bqlesson");
    EXPECT_FALSE(window->isWindowModified());
    LessonPlayer& player = session->lessons.player;
    ASSERT_EQ(player.lesson().scenes.size(), 2);
    EXPECT_EQ(player.scene().question, Asked::Pos);
    player.goTo(0, 1);
    EXPECT_EQ(session->workspace.viewState->board.at({1, 0}), Cell::Blocked);
    EXPECT_EQ(player.scene().writing.value().boxes, (CodeBoxes{CodeBox::Ld, CodeBox::Rd}));
    EXPECT_EQ(boxOnShow(CodeBox::Ld)->toPlainText(), "ld | p << 1");
}

// The released program wrote these two, and was then killed.
TEST_F(Released, CopiesOfUnsavedWorkAreBroughtBack) {
    const QDir copies(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) +
                      "/unsaved");
    ASSERT_TRUE(copies.mkpath("."));
    for (const QString name : {"released-board.work", "released-lesson.work"})
        writeFile(copies.filePath(name), readFile(SOURCE_DIR "/tests/data/" + name));
    window->start({});
    answer("Bring It Back");
    EXPECT_EQ(writeBoard(board()), "6\n**Q***\n*.****\n******\n****.*\n******\n******\n");
    EXPECT_EQ(document().origin().name, "my.in");
    const Document& draft = session->documents.lesson;
    EXPECT_EQ(draft.origin().name, "第一课.bqlesson");
    ASSERT_EQ(draft.lesson().scenes.size(), 6);
    EXPECT_EQ(draft.lesson().scenes[2].trick.code, "x | y");
    EXPECT_EQ(draft.lesson().scenes[5].text.in("en"), "Here, the first queen");
    EXPECT_EQ(draft.lesson().scenes[5].board, board());
}

TEST_F(Released, ABoardOpensAndIsSavedTheSame) {
    const QByteArray bytes = "4\n*Q**\n****\n*.**\n***.\n";
    const QString file = writeFile("my.in", bytes);
    openAndWait(file);
    EXPECT_EQ(board().squaresWith(Cell::Pinned), (std::vector<Square>{{0, 1}}));
    EXPECT_EQ(board().squaresWith(Cell::Blocked), (std::vector<Square>{{2, 1}, {3, 3}}));
    type("Ctrl+S");
    EXPECT_EQ(readFile(file), bytes);
}

TEST_F(Released, ALessonPlaysEveryScene) {
    openAndWait(SOURCE_DIR "/tests/data/version-1.bqlesson");
    EXPECT_FALSE(window->isWindowModified());
    LessonPlayer& player = session->lessons.player;
    for (int scene = 0; scene < std::ssize(player.lesson().scenes); ++scene) {
        player.goTo(0, scene);
        EXPECT_EQ(session->workspace.viewState->board, player.scene().board);
        EXPECT_TRUE(search().rules() == player.scene().rules);
        EXPECT_EQ(session->workspace.view.panels(), player.scene().panels);
    }
}

}  // namespace
}  // namespace bitqueens::test
