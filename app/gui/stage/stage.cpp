#include "stage.h"

namespace bitqueens {

Stage::Stage(Preferences& preferences, Document& board)
    : view(preferences, board), brush(board, view), preferences_(preferences) {
    playback.setStepSize(preferences.stepSize());
    playback.setSpeed(preferences.speed());
    onShow.show({board.board(), {.bit0 = preferences.bitOrder()}});

    board.rememberPlaces([this] { return playback.search().position(); });
    connect(&board, &Document::contentChanged, this,
            [this, &board](Document::Change change, const Position& place) {
                showEdit(board.board(), change, place);
            });
    connect(&onShow, &OnShow::changed, &quiz, &Quiz::withdraw);
    connect(&view, &View::changed, this, [this] { playback.setInView(view.manner().showsSearch); });
    connect(&playback, &Playback::controlsChanged, this, [this] {
        if (!view.manner().scripted) preferences_.setStepSize(playback.stepSize());
        preferences_.setSpeed(playback.speed());
    });
}

void Stage::showEdit(const Board& board, Document::Change change, const Position& place) {
    // A whole drag is compared with the count before it began.
    const std::optional<Count> before =
        change == Document::Change::Stroke ? count->previous : count->count;
    const bool comparable =
        change != Document::Change::Open && onShow->board.size() == board.size();
    onShow.show({board, onShow->rules}, place);
    count.setPrevious(comparable ? before : std::nullopt);
}

void Stage::setRules(Rules rules) {
    if (rules == onShow->rules) return;
    onShow.show({onShow->board, rules}, playback.search().position());
    if (!view.manner().scripted) preferences_.setBitOrder(rules.bit0);
}

LessonScene Stage::moment() const {
    return {.board = onShow->board,
            .rules = onShow->rules,
            .place = playback.search().position(),
            .stepSize = playback.stepSize(),
            .panels = view.panels(),
            .sandbox = view.sandbox(),
            .question = quiz.awaitsAnswer() ? std::optional(quiz.question()->asked) : std::nullopt};
}

void Stage::showScene(const LessonScene& scene) {
    view.setPanels(scene.panels);
    view.setSandbox(scene.sandbox);
    playback.setStepSize(scene.stepSize);
    onShow.show({scene.board, scene.rules}, scene.place);
}

}  // namespace bitqueens
