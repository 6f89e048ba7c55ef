#include "session.h"

namespace bitqueens {

Session::Session() : document([this] { return playback.search().position(); }) {
    const auto showBoard = [this](const Position& place) {
        playback.reset(document.board(), rules(), place);
        count.setBoard(document.board());
    };
    playback.setStepSize(preferences.stepSize());
    playback.setSpeed(preferences.speed());
    showBoard({});

    connect(&document, &Document::boardChanged, this, showBoard);
    connect(&preferences, &Preferences::changed, this, [this] {
        if (rules() == playback.search().rules()) return;
        playback.reset(document.board(), rules(), playback.search().position());
    });
    connect(&playback, &Playback::controlsChanged, this, [this] {
        preferences.setStepSize(playback.stepSize());
        preferences.setSpeed(playback.speed());
    });
}

Rules Session::rules() const {
    return {.bit0 = preferences.bitOrder()};
}

}  // namespace bitqueens
