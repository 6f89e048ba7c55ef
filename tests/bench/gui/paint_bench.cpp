#include <benchmark/benchmark.h>

#include <QApplication>

#include "bench/gui/offscreen.h"
#include "gui/shell/main_window.h"

namespace bitqueens::bench {
namespace {

/// What a frame of animation repaints (the stage), or what the first frame of a step does.
void paintFrame(benchmark::State& state, bool wholeWindow) {
    const Offscreen offscreen;
    Session session;
    MainWindow window(session);
    window.resize(1920, 1080);
    window.show();
    session.documents.board.edit(Board(16));
    session.workspace.count.stop();
    while (session.workspace.playback.indexing()) QApplication::processEvents();

    // The busiest picture there is: the last queen of a solution on her way.
    Search search = session.workspace.taughtSearch();
    search.forward(StepSize::Solution);
    search.back(StepSize::Queen);
    session.workspace.playback.jumpTo(search.position());
    session.workspace.playback.setStepSize(StepSize::Queen);
    session.workspace.playback.stepForward();
    while (session.workspace.playback.phase() < 0.5) QApplication::processEvents();

    QWidget* painted = wholeWindow ? &window : window.findChild<QWidget*>("stage");
    for ([[maybe_unused]] const auto iteration : state) painted->repaint();
}
BENCHMARK_CAPTURE(paintFrame, animation, false)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(paintFrame, wholeWindow, true)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace bitqueens::bench
