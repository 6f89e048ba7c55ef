#include "gui/state/workspace.h"

#include <algorithm>

#include "gui/common/follow.h"
#include "gui/common/text.h"
#include "program/presets.h"

namespace bitqueens {

ViewOptions::ViewOptions(Preferences& preferences, Document& board)
    : preferences_(preferences), board_(board), panels_(preferences.panels()) {
    observe(this, {preferences}, [this] {
        useNotation(Notation(preferences_.listingStyle(), preferences_.renamings()));
        emit changed();
    });
    connect(&board, &Document::changed, this, &ViewOptions::changed);
}

void ViewOptions::setFlags(ModeFlags flags) {
    flags_ = flags;
    emit changed();
}

void ViewOptions::setPanels(const Panels& panels) {
    panels_ = panels;

    emit changed();
}

void ViewOptions::showPanel(Panel panel, bool shown) {
    Panels panels = panels_;
    panels.erase(panel);
    if (shown) panels.insert(panel);
    if (!flags_.scripted) preferences_.showPanel(panel, shown);
    setPanels(panels);
}

void ViewOptions::showSidePanel(const QString& name) {
    sidePanel_ = name;
    emit changed();
}

void ViewOptions::setPresenting(bool presenting) {
    presenting_ = presenting;
    board_.setLocked(presenting);
}

namespace {

/// Whether the search tree is small enough for its panel to draw every node apart.
bool hasReadableTree(const ViewState& shown) {
    constexpr int kMostLeaves = 60;
    constexpr int kDeepest = 8;
    Search search(shown.board, shown.rules);
    int leaves = 1;
    for (int before = -1; search.nextCall(); before = search.depth()) {
        if (search.depth() <= before) ++leaves;
        if (leaves > kMostLeaves || search.depth() > kDeepest) return false;
    }
    return true;
}

}  // namespace

Brush::Brush(Document& document, const ViewOptions& view) : document_(document), view_(view) {
    // An undo or an opened file ends a drag, even if the button is still held.
    connect(&document, &Document::contentChanged, this, [this](Document::Change change) {
        if (change != Document::Change::Stroke) stroke_.reset();
    });
}

void Brush::setTool(Tool tool) {
    tool_ = tool;
    emit changed();
}

void Brush::press(Square square, bool otherTool) {
    stroke_.reset();
    if (!view_.editable() || (pinsOnly() && document_.board().at(square) == Cell::Blocked)) return;
    const bool pins = pinsOnly() || (tool_ == Tool::Pin) != otherTool;
    const Cell mark = pins ? Cell::Pinned : Cell::Blocked;
    Board board = document_.board();
    const Stroke stroke{board.at(square), board.at(square) == mark ? Cell::Open : mark};
    board.set(square, stroke.to);
    document_.edit(board);
    anchor_ = square;
    // A trail of pins would only attack itself.
    if (stroke.to != Cell::Pinned) stroke_ = stroke;
}

void Brush::dragOver(const std::vector<Square>& squares) {
    if (!stroke_ || !view_.editable()) return;
    Board board = document_.board();
    for (const Square square : squares) {
        if (board.at(square) == stroke_->from) board.set(square, stroke_->to);
    }
    document_.edit(board, true);
}

void Brush::clear() {
    Board board = pinsOnly() ? document_.board() : Board(document_.board().size());
    for (const Square pin : board.squaresWith(Cell::Pinned)) board.set(pin, Cell::Open);
    document_.edit(board);
}

void Brush::blockRectangleTo(Square corner) {
    if (!view_.editable() || pinsOnly()) return;
    Board board = document_.board();
    const Square from = board.contains(anchor_) ? anchor_ : corner;
    for (int row = std::min(from.row, corner.row); row <= std::max(from.row, corner.row); ++row) {
        for (int column = std::min(from.column, corner.column);
             column <= std::max(from.column, corner.column); ++column) {
            board.set({row, column}, Cell::Blocked);
        }
    }
    document_.edit(board);
}

Workspace::Workspace(Preferences& preferences, Document& board)
    : view(preferences, board), brush(board, view), preferences_(preferences) {
    playback.setStepSize(preferences.stepSize());
    playback.setSpeed(preferences.speed());
    viewState.show({board.board(), {.bit0 = preferences.bitOrder()}});

    board.rememberPlaces([this] { return playback.position(); });
    connect(&board, &Document::contentChanged, this,
            [this, &board](Document::Change change, const Position& place) {
                showEdit(board.board(), change, place);
            });
    connect(&viewState, &ViewStateModel::changed, &quiz, &Quiz::withdraw);
    observe(this, {viewState}, [this] { fitTreeToBoard(); });
    connect(&view, &ViewOptions::changed, this,
            [this] { playback.setInView(view.flags().showsSearch); });
    connect(&playback, &Playback::controlsChanged, this, [this] {
        if (!view.flags().scripted && view.showsBoard())
            preferences_.stepSize.set(playback.stepSize());
        preferences_.speed.set(playback.speed());
    });
}

void Workspace::fitTreeToBoard() {
    if (view.flags().scripted || !preferences_.treeFollowsBoard()) return;
    Panels panels = view.panels();
    panels.erase(Panel::Tree);
    if (hasReadableTree(*viewState)) panels.insert(Panel::Tree);
    if (panels != view.panels()) view.setPanels(panels);
}

void Workspace::showEdit(const Board& board, Document::Change change, const Position& place) {
    std::optional<Board> before;
    if (change == Document::Change::Edit) before = viewState->board;
    // A whole drag is compared with the board before it began.
    if (change == Document::Change::Stroke) before = count.boardBeforeEdit();
    count.noteEdit(before, board);
    viewState.show({board, viewState->rules, viewState->program}, place);
}

void Workspace::setBitOrder(BitOrder bit0) {
    if (bit0 == viewState->rules.bit0) return;
    ViewState shown = *viewState;
    shown.rules.bit0 = bit0;
    // It is of the masks as they were.
    shown.comparison.reset();
    viewState.show(shown, playback.position());
    if (!view.flags().scripted) preferences_.bitOrder.set(bit0);
}

SnapshotOptions Workspace::snapshotOptions() const {
    SnapshotOptions options{.notation = currentNotation(), .editable = view.editable()};
    if (quiz.awaitsAnswer()) options.asked = quiz.question()->revealedAt.instruction;
    return options;
}

Search Workspace::taughtSearch() const {
    Rules rules = viewState->rules;
    if (viewState->program) rules.fault = faultOf(*viewState->program).value_or(Fault::None);
    // It lacks some steps of a typed one, and then stays at its start.
    Search search(viewState->board, rules);
    search.jumpTo(playback.position());
    return search;
}

LessonScene Workspace::moment() const {
    if (!view.showsBoard()) {
        LessonScene scene = trick.scene();
        scene.stepSize = playback.stepSize();
        // The teacher's own answer is not for the class.
        if (scene.trick.goal) scene.trick.code.clear();
        if (!playback.execution().atEnd() && !scene.trick.goal) scene.until = kEndOfTrick;
        if (quiz.awaitsAnswer()) scene.question = Asked::Result;
        return scene;
    }
    if (viewState->program && !faultOf(*viewState->program))
        return {.board = viewState->board,
                .rules = viewState->rules,
                .panels = {Panel::Bits},
                .writing = writingToMend(viewState->program->texts())};
    const Search search = taughtSearch();
    return {.board = viewState->board,
            .rules = search.rules(),
            .place = search.position(),
            .stepSize = playback.stepSize(),
            .panels = view.panels(),

            .question = quiz.awaitsAnswer() ? std::optional(quiz.question()->asked) : std::nullopt};
}

void Workspace::showScene(const LessonScene& scene, const std::optional<SearchProgram>& program) {
    view.setPanels(scene.panels);

    playback.setStepSize(scene.stepSize);
    viewState.show({scene.board, scene.rules, program}, scene.place);
    if (scene.showsTrick()) trick.open(scene, scene.stepsThroughTrick() ? Position{} : kEndOfTrick);
}

}  // namespace bitqueens
