// Unsaved work is offered back. kill_and_recover.py does the same to the real program.
#include <gmock/gmock.h>

#include <QMetaMethod>
#include <QStandardPaths>

#include "generate/generate.h"
#include "gui/window_fixture.h"

namespace bitqueens::test {
namespace {

class Recovering : public Window {
protected:
    /// Without closing the window, as after a crash.
    void crashAndStart() {
        relaunch();
        window->start({});
    }
    static QDir copies() {
        return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) +
                "/unsaved"};
    }
};

TEST_F(Recovering, BringsBackTheBoardWithItsFileAndTheLesson) {
    const QString file = writeFile("my.in", "6\n");
    openAndWait(file);
    click({0, 0});
    trigger("addScene");
    const Board edited = board();
    const Lesson lesson = session->documents.lesson.lesson();
    crashAndStart();
    EXPECT_THAT(answer("Bring It Back"), testing::HasSubstr("A board, 6×6. my.in"));
    EXPECT_EQ(board(), edited);
    EXPECT_TRUE(session->documents.lesson.lesson() == lesson);
    EXPECT_TRUE(child("lessonEditor").isVisible());
    EXPECT_TRUE(window->isWindowModified());
    type("Ctrl+S");
    EXPECT_EQ(readFile(file).toStdString(), writeBoard(edited));
}

TEST_F(Recovering, BringsBackALessonAtItsLimits) {
    Lesson lesson{.scenes = std::vector<LessonScene>(kMostScenes - 1)};
    lesson.title.byLanguage["en"] = std::string(kLargestLesson, 'a');
    session->documents.lesson.open({lesson});
    type("Ctrl+M");
    press("sceneAdd");
    EXPECT_TRUE(takeMessage().contains("at most 1000 scenes"));
    crashAndStart();
    EXPECT_THAT(answer("Bring It Back"), testing::HasSubstr("Scenes: 1000"));
    EXPECT_EQ(std::ssize(session->documents.lesson.lesson().scenes), kMostScenes);
    EXPECT_TRUE(session->documents.lesson.lesson().title == lesson.title);
}

TEST_F(Recovering, LeavesTheWorkOfAWindowThatIsStillOpen) {
    Session other;
    other.documents.board.edit(inverted(Board(5)));
    crashAndStart();
    EXPECT_EQ(QApplication::activeModalWidget(), nullptr);
}

TEST_F(Recovering, KeepsWorkThatIsPutOffButNotWorkThatIsDiscarded) {
    click({0, 0});
    crashAndStart();
    answer(QMessageBox::Cancel);
    ASSERT_TRUE(window->close());
    crashAndStart();
    answer("Bring It Back");
    EXPECT_EQ(board().countOf(Cell::Blocked), 1);
    window->close();
    answer(QMessageBox::Discard);
    ASSERT_TRUE(eventually([&] { return !window->isVisible(); }));
    crashAndStart();
    EXPECT_EQ(QApplication::activeModalWidget(), nullptr);
}

TEST_F(Recovering, ADamagedCopyDoesNotStopTheStart) {
    ASSERT_TRUE(copies().mkpath("."));
    const QString damaged = writeFile(copies().filePath("a.work"), "\xA7 cut short");
    crashAndStart();
    EXPECT_EQ(QApplication::activeModalWidget(), nullptr);
    EXPECT_TRUE(QFile::exists(damaged));
}

TEST_F(Recovering, ALogOffWritesACopyThatHasGoneMissing) {
    click({0, 0});
    for (const QString& name : copies().entryList({"*.work"})) copies().remove(name);
    // Only Qt can make a session manager, and the documents do not look at theirs.
    std::max_align_t unused{};
    std::array<void*, 2> arguments{nullptr, &unused};
    const int signal = QMetaMethod::fromSignal(&QGuiApplication::commitDataRequest).methodIndex();
    QMetaObject::metacall(qApp, QMetaObject::InvokeMetaMethod, signal, arguments.data());
    crashAndStart();
    answer("Bring It Back");
    EXPECT_EQ(board().countOf(Cell::Blocked), 1);
}

}  // namespace
}  // namespace bitqueens::test
