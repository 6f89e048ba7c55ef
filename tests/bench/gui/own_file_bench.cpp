#include <benchmark/benchmark.h>

#include <QApplication>
#include <QFile>
#include <QTemporaryDir>

#include "bench/gui/offscreen.h"
#include "gui/shell/main_window.h"

namespace bitqueens::bench {
namespace {

/// From a save to the picture of the wrong step, and then the slowest step or seek with its
/// repaint. BITQUEENS_BENCH_PROGRAM names another program for the task `open`.
void ownFile(benchmark::State& state) {
    const Offscreen offscreen;
    Session session;
    MainWindow window(session);
    window.resize(1366, 768);
    window.show();
    const QTemporaryDir folder;
    QFile copy(folder.filePath("program.cpp"));
    QFile::copy(qEnvironmentVariable("BITQUEENS_BENCH_PROGRAM",
                                     BITQUEENS_TEST_DATA "/programs/timed/stale-diagonal.cpp"),
                copy.fileName());
    copy.setPermissions(QFile::ReadOwner | QFile::WriteOwner);
    OwnFile& file = session.write.file;
    const auto waitUntil = [](const auto& done) {
        while (!done()) QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    };
    session.write.openFile(toPath(copy.fileName()), check::Task::Open);
    file.run();
    waitUntil([&] { return !file.isBusy(); });
    for ([[maybe_unused]] const auto iteration : state) {
        if (!copy.open(QIODevice::Append) || copy.write("\n") < 0)
            return state.SkipWithError("cannot save");
        copy.close();
        waitUntil([&] { return file.isBusy(); });
        waitUntil([&] { return !file.isBusy(); });
        window.repaint();
    }
    if (!file.analysis()) return state.SkipWithError("the program was not followed");

    Playback& playback = session.workspace.playback;
    waitUntil([&] { return playback.index() && !playback.indexing(); });
    double slowest = 0;
    for (Count tick = 0; tick < playback.index()->known().ticks; ++tick) {
        for (const bool seeks : {true, false}) {
            const Stopwatch watch;
            seeks ? playback.seekTick(tick) : playback.stepForward();
            window.repaint();
            slowest = std::max(slowest, watch.seconds());
        }
    }
    state.counters["slowest_step_ms"] = 1000 * slowest;
}
BENCHMARK(ownFile)->UseRealTime()->Iterations(3)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace bitqueens::bench
