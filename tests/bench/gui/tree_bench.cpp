#include <benchmark/benchmark.h>

#include "bench/gui/offscreen.h"
#include "gui/shell/session.h"
#include "gui/views/tree/tree_view.h"
#include "program/search_execution.h"

namespace bitqueens::bench {
namespace {

constexpr QSize kLargestPanel(620, 330);

/// With nothing remembered, in the middle of the search: the board's size, then the zoom.
void treeLayout(benchmark::State& state) {
    auto index =
        std::make_shared<ExecutionIndex>(TaughtExecution(Board(static_cast<int>(state.range(0)))));
    index->extend(180'000'000);
    const Count calls = index->known().ticks;
    const CallRange range = CallRange{0, static_cast<double>(calls)}.zoomed(
        static_cast<double>(state.range(1)), 0.5, calls);
    for ([[maybe_unused]] const auto iteration : state) {
        SearchTree tree(index);
        benchmark::DoNotOptimize(layOutTree(tree, QRectF({}, kLargestPanel), range, 1));
    }
}
BENCHMARK(treeLayout)
    ->Args({13, 1})
    ->Args({13, 1000})
    ->Args({15, 1})
    ->Args({64, 1})
    ->Iterations(20)
    ->Unit(benchmark::kMillisecond);

/// What a step repaints on 13×13.
void treeFrame(benchmark::State& state) {
    const Offscreen offscreen;
    Session session;
    QWidget window;
    Appearance appearance(session.preferences, window);
    Playback& playback = session.workspace.playback;
    TreeView view(playback, appearance);
    view.resize(kLargestPanel);
    view.show();
    session.workspace.viewState.show({Board(13), {}});
    while (playback.indexing()) QApplication::processEvents();
    playback.seekTick(playback.index()->known().ticks / 2);
    for ([[maybe_unused]] const auto iteration : state) view.repaint();
}
BENCHMARK(treeFrame)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace bitqueens::bench
