// What the first release stored opens whole.
#include "gui/window_fixture.h"

namespace bitqueens::test {
namespace {

using Released = Window;

TEST_F(Released, SettingsAreAllRead) {
    const QSettings stored(SOURCE_DIR "/tests/data/released-settings.ini", QSettings::IniFormat);
    for (const QString& key : stored.allKeys()) QSettings().setValue(key, stored.value(key));
    relaunch();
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
