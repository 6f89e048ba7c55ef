#include <benchmark/benchmark.h>

#include <QAbstractButton>

#include "bench/gui/offscreen.h"
#include "gui/shell/main_window.h"

namespace bitqueens::bench {
namespace {

constexpr int kClicks = 11;

/// From an edit until a map of the new board, exact or sampled, has been painted.
void firstPicture(benchmark::State& state) {
    const int size = static_cast<int>(state.range(0));
    const Offscreen offscreen;
    Session session;
    MainWindow window(session);
    window.resize(1366, 768);
    window.show();
    window.findChild<QAbstractButton*>("explore")->click();
    auto* view = window.findChild<QWidget*>("heat");
    const Explorer& explorer = session.explore.explorer;
    const auto millisecondsToShow = [&](const Board& board) {
        const Stopwatch clock;
        session.documents.board.edit(board);
        while (!explorer.analysis().heat)
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        view->repaint();
        return clock.seconds() * 1000;
    };
    const auto look = [] {
        QEventLoop loop;
        QTimer::singleShot(500, &loop, &QEventLoop::quit);
        loop.exec();
    };
    Board board(size);
    millisecondsToShow(board);
    std::vector<double> times;
    for ([[maybe_unused]] const auto iteration : state) {
        look();
        const int click = static_cast<int>(times.size());
        board.set({click, click * 7 % size}, Cell::Blocked);
        times.push_back(millisecondsToShow(board));
    }
    std::ranges::sort(times);
    state.counters["median_ms"] = times.at(kClicks / 2);
    state.counters["slowest_ms"] = times.back();
}
BENCHMARK(firstPicture)->Arg(16)->Arg(24)->Arg(40)->Arg(64)->Iterations(kClicks);

}  // namespace
}  // namespace bitqueens::bench
