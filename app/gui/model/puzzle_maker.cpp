#include "puzzle_maker.h"

#include <utility>

namespace bitqueens {

void PuzzleMaker::start(int size, Seed seed) {
    job_.start([this, size, seed](const Job::Run& run) {
        const std::optional<Board> puzzle = makePuzzle(size, seed, run.stop());
        if (!puzzle) return;
        run.post([this, puzzle = *puzzle] {
            setRunning(false);
            emit made(puzzle);
        });
    });
    setRunning(true);
}

void PuzzleMaker::stop() {
    job_.cancel();
    setRunning(false);
}

void PuzzleMaker::setRunning(bool running) {
    if (std::exchange(running_, running) != running) emit runningChanged();
}

}  // namespace bitqueens
