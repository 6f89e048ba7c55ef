// Jobs, dialogs and presses that outlast the state in which they began.
#include <gmock/gmock.h>

#include <QPushButton>
#include <fstream>

#include "gui/common/drive.h"
#include "gui/window_fixture.h"
#include "io/files.h"

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace bitqueens::test {
namespace {

using Lifetime = Window;

TEST_F(Lifetime, AHeldPressOnAnOfferThatGoesDoesNothing) {
    type("Ctrl+N");
    ASSERT_TRUE(eventually([&] { return document().hidesAnswer(); }));
    auto* offer = child("findings").findChild<QPushButton*>();
    QTest::mousePress(offer, Qt::LeftButton);
    type("Ctrl+Z");
    QTest::mouseRelease(offer, Qt::LeftButton);
    EXPECT_EQ(board(), Board(8));
    type("Ctrl+Y");
    EXPECT_TRUE(document().hidesAnswer());
}

TEST_F(Lifetime, APressThatBeganOnOneOfferDoesNotEndOnTheNext) {
    QStringList taken;
    ActionButton button("offer", window.get());
    for (const ButtonAction& next :
         {ButtonAction{}, ButtonAction{"Start again", [&] { taken << "again"; }}}) {
        button.setAction({"Stop", [&] { taken << "stop"; }});
        QTest::mousePress(&button, Qt::LeftButton);
        button.setAction(next);
        QTest::mouseRelease(&button, Qt::LeftButton);
    }
    QTest::mouseClick(&button, Qt::LeftButton);
    EXPECT_EQ(taken, QStringList{"again"});
}

TEST_F(Lifetime, AnExceptionInAJobBecomesAMessage) {
    bool told = false;
    Job job([&] { told = true; });
    job.start([](const Job::Run&) { throw std::runtime_error("out of room"); });
    EXPECT_TRUE(takeMessage().contains("out of room"));
    EXPECT_TRUE(told);
}

TEST_F(Lifetime, ShortWorkOnThreadsOfItsOwnAllRuns) {
    constexpr int kRuns = 200;
    const auto ran = std::make_shared<std::atomic<int>>(0);
    for (int i = 0; i < kRuns; ++i) runUnwaited([ran] { ++*ran; });
    EXPECT_TRUE(eventually([&] { return *ran == kRuns; }));
}

TEST_F(Lifetime, AReadThatEndsUnderAnExportDialogWaitsForIt) {
    const QString one = writeFile("one.in", "6\n");
    for (const char* action : {"exportListed", "export", "exportPicture"}) {
        open({"4..5"});
        ASSERT_TRUE(eventually([&] { return board().size() == 4; }));
        open({one});
        trigger(action);
        const QPointer shown = &dialog();
        QTest::qWait(100);
        EXPECT_EQ(board().size(), 4) << action;
        ASSERT_FALSE(shown.isNull());
        shown->close();
        EXPECT_TRUE(eventually([&] { return board().size() == 6; }));
    }
}

#ifdef Q_OS_UNIX
// Windows has no such names, and no such pipes.

TEST_F(Lifetime, AFolderWithAGbkNameInItOpensAndSaves) {
    const File gbk = toPath(folder.path()) / "\xC6\xE5\xC5\xCC.in";
    std::ofstream(gbk) << "6\n";
    openAndWait(folder.path());
    click({0, 0});
    type("Ctrl+S");
    EXPECT_THAT(std::get<std::string>(readWholeFile(gbk)), testing::StartsWith("6\n.*****"));
}

TEST_F(Lifetime, QuittingDoesNotWaitForAPipeThatNobodyWrites) {
    const File pipe = toPath(folder.filePath("pipe.in"));
    ASSERT_EQ(mkfifo(pipe.c_str(), S_IRWXU), 0);
    open({textOf(pipe)});
    // This returns once the reader has opened its end, and leaves it waiting for bytes.
    const std::ofstream writer(pipe);
    EXPECT_TRUE(window->close());
    relaunch();
    EXPECT_EQ(settledCount(), "92");
}

TEST_F(Lifetime, AnExportDialogDoesNotWaitForAPipeThatNobodyReads) {
    const QString pipe = folder.filePath("pipe.csv");
    ASSERT_EQ(mkfifo(toPath(pipe).c_str(), S_IRWXU), 0);
    trigger("export");
    const QPointer shown = &dialog();
    press("exportSave");
    chooseFile(pipe);
    // Time to get as far as the pipe.
    QTest::qWait(200);
    press("exportStop");
    press("exportSave");
    chooseFile(folder.filePath("elsewhere.csv"));
    EXPECT_TRUE(eventually([&] { return shown.isNull(); }));
    EXPECT_TRUE(readFile(folder.filePath("elsewhere.csv")).contains("92"));
    // This lets the first write go on, if it got that far.
    const int reader = ::open(toPath(pipe).c_str(), O_RDONLY | O_NONBLOCK);
    endUnwaited();
    char byte = 0;
    EXPECT_EQ(read(reader, &byte, 1), 0);
    close(reader);
}
#endif

}  // namespace
}  // namespace bitqueens::test
