#include <benchmark/benchmark.h>

#include <QApplication>

#include "main_window.h"
#include "offscreen.h"

namespace bitqueens::bench {
namespace {

/// What a frame of animation repaints (the stage), or what the first frame of a step does.
void paintFrame(benchmark::State& state, bool wholeWindow) {
    const Offscreen offscreen;
    Session session;
    MainWindow window(session);
    window.resize(1920, 1080);
    window.show();
    session.document.edit(Board(16));
    session.count.stop();
    while (session.playback.indexing()) QApplication::processEvents();

    // The busiest picture there is: the last queen of a solution on her way.
    Search search = session.playback.search();
    search.forward(StepSize::Solution);
    search.back(StepSize::Queen);
    session.playback.jumpTo(search.position());
    session.playback.setStepSize(StepSize::Queen);
    session.playback.stepForward();
    while (session.playback.phase() < 0.5) QApplication::processEvents();

    QWidget* painted = wholeWindow ? &window : window.findChild<QWidget*>("stage");
    for ([[maybe_unused]] const auto iteration : state) painted->repaint();
}
BENCHMARK_CAPTURE(paintFrame, animation, false)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(paintFrame, wholeWindow, true)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace bitqueens::bench
