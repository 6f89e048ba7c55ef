#include <gmock/gmock.h>

#include <QComboBox>

#include "gui/shell/menus.h"
#include "gui/window_fixture.h"

namespace bitqueens::test {
namespace {

using testing::HasSubstr;

const QByteArray kOwnProgram = R"(n = int(input())
rows = [input() for _ in range(n)]
def go(y, row, left, right):
    if y == n:
        return 1
    ways = 0
    for x in range(n):
        if rows[y][x] == '*' and not (row | left | right) >> x & 1:
            ways += go(y + 1, row | 1 << x, (left | 1 << x) << 1, (right | 1 << x) >> 1)
    return ways
print(go(0, 0, 0, 0))
)";

class MyFile : public Window {
protected:
    void SetUp() override {
        Window::SetUp();
        if (check::kOnWindows) GTEST_SKIP() << "Wine has no Python";
        file().checking.allowUnconfined();
    }
    OwnFile& file() const { return session->write.file; }
    std::string card() const { return child("fileVerdict").accessibleDescription().toStdString(); }
    bool says(const char* words) const {
        return eventually([&] { return card().find(words) != std::string::npos; });
    }
    Snapshot shown() const { return *session->workspace.snapshot(); }
    /// Few boards are enough here, and Python is slow to start.
    void dropAndRun(const QByteArray& source) const {
        dropFile(writeFile("mine.py", source));
        ASSERT_TRUE(eventually([&] { return !shown().source.lines.empty(); }));
        file().checking.setOptions({.task = file().task(), .maxSize = 2});
        press("fileRun");
    }
};

TEST_F(MyFile, NothingRunsBeforeTheFirstRunAndThenEachSaveDoes) {
    dropFile(writeFile("mine.py", "print(1)"));
    EXPECT_TRUE(isDoing(session->write));
    ASSERT_TRUE(eventually([&] { return shown().source.lines.size() == 1; }));
    writeFile("mine.py", kOwnProgram);
    ASSERT_TRUE(eventually([&] { return shown().source.lines.size() == 11; }));
    EXPECT_FALSE(file().hasRun());
    EXPECT_THAT(card(), HasSubstr("Press Run"));

    dropAndRun(kOwnProgram);
    ASSERT_TRUE(says("Right answer"));
    EXPECT_EQ(session->workspace.viewState->board.size(), 5);
    EXPECT_EQ(board(), Board(8));

    // As an editor saves: a new file takes the old one's place.
    std::filesystem::rename(
        toPath(writeFile("mine.py~",
                         QByteArray(kOwnProgram).replace("(row | left | right)", "(row | left)"))),
        file().path());
    ASSERT_TRUE(says("puts a queen on an attacked square: row 2, column 1."));
    EXPECT_TRUE(shown().board.value().discrepancy);
    const Moment mistake = pictureOnShow(session->workspace, session->write, Theme::light()).moment;
    const std::vector<Moment> frames = momentsUpTo(mistake, StepSize::Queen);
    EXPECT_EQ(frames.front().execution->position(), Position{});
    EXPECT_EQ(frames.back().execution, mistake.execution);
    type("Left");
    EXPECT_FALSE(shown().board.value().discrepancy);
    press("fileMoment");
    EXPECT_TRUE(shown().board.value().discrepancy);

    writeFile("mine.py", "def go(:\n");
    ASSERT_TRUE(says("Does not compile"));
    EXPECT_THAT(shown().source.marked, testing::ElementsAre(0));
}

TEST_F(MyFile, PlaysOnMyBoardAndLeavesTheOtherModesAsTheyWere) {
    document().edit(Board(4));
    dropAndRun(kOwnProgram);
    ASSERT_TRUE(says("Right answer"));
    press("fileBoard");
    ASSERT_TRUE(says("On this 4×4 board it prints 2"));
    type("4 Right");
    ASSERT_TRUE(eventually([&] { return shown().board.value().holdsSolution(); }));
    EXPECT_EQ(shown().board.value().masks[1].name, "left");
    const Picture picture = pictureOnShow(session->workspace, session->write, Theme::light());
    EXPECT_FALSE(picture.isOfTrick());

    Board blocked(4);
    blocked.set({0, 1}, Cell::Blocked);
    document().edit(blocked);
    ASSERT_TRUE(says("On this 4×4 board it prints 1"));
    document().edit(Board(20));
    ASSERT_TRUE(says("only the sizes 1 to 16"));

    press("writeInBoxes");
    EXPECT_FALSE(session->workspace.viewState->recording);
    press("writeInFile");
    type("Ctrl+1");
    EXPECT_EQ(*session->workspace.viewState, ViewState{Board(20)});
}

TEST_F(MyFile, AProgramAmongTheArgumentsOpensHereAndDoesNotRun) {
    window->start({writeFile("mine.py", kOwnProgram)});
    EXPECT_TRUE(isDoing(session->write));
    EXPECT_TRUE(eventually([&] { return shown().source.lines.size() == 11; }));
    EXPECT_FALSE(file().hasRun());
}

TEST_F(MyFile, TheTaskIsGuessedUntilOneIsChosen) {
    const auto taskFor = [&](const QString& name, const QByteArray& source) {
        dropFile(writeFile(name, source));
        EXPECT_TRUE(eventually([&] { return !shown().source.lines.empty(); }));
        return file().task();
    };
    EXPECT_EQ(taskFor("a.py", "n = int(input())"), check::Task::Open);
    EXPECT_EQ(taskFor("b.py", kOwnProgram), check::Task::Blocked);
    EXPECT_EQ(taskFor("c.py", "def totalNQueens(self, n):"), check::Task::Leetcode);
    session->write.openFile(file().path(), check::Task::Hdu);
    EXPECT_EQ(file().task(), check::Task::Hdu);
    EXPECT_EQ(taskFor("a.py", "n = int(input())"), check::Task::Open);
    trigger("ownFileFromCourse");
    EXPECT_EQ(taskFor("a.py", "n = int(input())"), check::Task::Blocked);
}

TEST_F(MyFile, AnEndlessRunCanBeStopped) {
    dropAndRun("while True: pass");
    EXPECT_THAT(card(), HasSubstr("Checking"));
    press("fileRun");
    EXPECT_FALSE(file().isBusy());
    EXPECT_THAT(card(), HasSubstr("stopped"));
}

TEST_F(MyFile, TheCourseEndsHereUnderItsTask) {
    file().setTask(check::Task::Open);
    trigger("ownFileFromCourse");
    chooseFile(writeFile("queens.py", "print(1)"));
    EXPECT_TRUE(eventually([&] { return shown().source.lines.size() == 1; }));
    EXPECT_TRUE(session->write.showsFile());
    EXPECT_EQ(child<QComboBox>("fileTask").currentText(), "n and the board");
}

}  // namespace
}  // namespace bitqueens::test
