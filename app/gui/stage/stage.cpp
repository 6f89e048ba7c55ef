#include "stage.h"

#include "presets.h"

namespace bitqueens {

Stage::Stage(Preferences& preferences, Document& board)
    : view(preferences, board), brush(board, view), preferences_(preferences) {
    playback.setStepSize(preferences.stepSize());
    playback.setSpeed(preferences.speed());
    onShow.show({board.board(), {.bit0 = preferences.bitOrder()}});

    board.rememberPlaces([this] { return playback.position(); });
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
    std::optional<Board> before;
    if (change == Document::Change::Edit) before = onShow->board;
    // A whole drag is compared with the board before it began.
    if (change == Document::Change::Stroke) before = count.boardBeforeEdit();
    count.noteEdit(before, board);
    onShow.show({board, onShow->rules, onShow->program}, place);
}

void Stage::setBitOrder(BitOrder bit0) {
    if (bit0 == onShow->rules.bit0) return;
    Shown shown = *onShow;
    shown.rules.bit0 = bit0;
    // It is of the masks as they were.
    shown.comparison.reset();
    onShow.show(shown, playback.position());
    if (!view.manner().scripted) preferences_.setBitOrder(bit0);
}

SnapshotOptions Stage::snapshotOptions() const {
    SnapshotOptions options{.notation = currentNotation(), .editable = view.editable()};
    if (quiz.awaitsAnswer()) options.asked = quiz.question()->revealedAt.instruction;
    return options;
}

Search Stage::taughtSearch() const {
    Rules rules = onShow->rules;
    if (onShow->program) rules.fault = faultOf(*onShow->program).value_or(Fault::None);
    // It lacks some steps of a typed one, and then stays at its start.
    Search search(onShow->board, rules);
    search.jumpTo(playback.position());
    return search;
}

LessonScene Stage::moment() const {
    if (onShow->program && !faultOf(*onShow->program))
        return {.board = onShow->board,
                .rules = onShow->rules,
                .panels = {Panel::Bits},
                .writing = writingToMend(onShow->program->texts())};
    const Search search = taughtSearch();
    return {.board = onShow->board,
            .rules = search.rules(),
            .place = search.position(),
            .stepSize = playback.stepSize(),
            .panels = view.panels(),
            .sandbox = view.sandbox(),
            .question = quiz.awaitsAnswer() ? std::optional(quiz.question()->asked) : std::nullopt};
}

void Stage::showScene(const LessonScene& scene, const std::optional<SearchProgram>& program) {
    view.setPanels(scene.panels);
    view.setSandbox(scene.sandbox);
    playback.setStepSize(scene.stepSize);
    onShow.show({scene.board, scene.rules, program}, scene.place);
}

}  // namespace bitqueens
