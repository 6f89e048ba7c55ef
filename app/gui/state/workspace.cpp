#include "gui/state/workspace.h"

#include <algorithm>

#include "gui/common/follow.h"
#include "gui/common/text.h"
#include "program/presets.h"

namespace bitqueens {

ViewOptions::ViewOptions(Preferences& preferences, Document& board)
    : preferences_(preferences), board_(board), panels_(preferences.panels()) {
    followAll(
        this,
        [this] {
            useNotation(Notation(preferences_.listingStyle(), preferences_.renamings()));
            emit changed();
        },
        preferences);
    connect(&board, &Document::changed, this, &ViewOptions::changed);
}

void ViewOptions::setFlags(ModeFlags flags) {
    flags_ = flags;
    emit changed();
}

void ViewOptions::setPanels(const Panels& panels) {
    panels_ = panels;
    if (!flags_.scripted) preferences_.setPanels(panels);
    emit changed();
}

void ViewOptions::showPanel(Panel panel, bool shown) {
    Panels panels = panels_;
    panels.erase(panel);
    if (shown) panels.insert(panel);
    setPanels(panels);
}

void ViewOptions::setSandbox(const Sandbox& sandbox) {
    sandbox_ = sandbox;
    emit changed();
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

std::vector<Square> squaresUnder(Tool tool, Square at, const Board& board) {
    if (tool == Tool::Block || tool == Tool::Pin) return {at};
    const int down = tool == Tool::Row ? 0 : 1;
    const int slant = tool == Tool::AntiDiagonal ? -1 : 1;
    const int across = tool == Tool::Column ? 0 : slant;
    std::vector<Square> line;
    for (int i = -board.size(); i < board.size(); ++i) {
        const Square square{at.row + i * down, at.column + i * across};
        if (board.contains(square)) line.push_back(square);
    }
    return line;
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
    const Tool other = tool_ == Tool::Pin ? Tool::Block : Tool::Pin;
    const Tool chosen = otherTool ? other : tool_;
    const Tool tool = pinsOnly() ? Tool::Pin : chosen;
    const Cell mark = tool == Tool::Pin ? Cell::Pinned : Cell::Blocked;
    Board board = document_.board();
    const std::vector<Square> squares = squaresUnder(tool, square, board);
    const bool allSet =
        std::ranges::all_of(squares, [&](Square each) { return board.at(each) == mark; });
    const Stroke stroke{board.at(square), allSet ? Cell::Open : mark};
    for (const Square each : squares) board.set(each, stroke.to);
    document_.edit(board);
    anchor_ = square;
    // A trail of pins would only attack itself.
    stroke_ =
        squares.size() == 1 && stroke.to != Cell::Pinned ? std::optional(stroke) : std::nullopt;
}

void Brush::dragOver(const std::vector<Square>& squares) {
    if (!stroke_ || !view_.editable()) return;
    Board board = document_.board();
    for (const Square square : squares) {
        if (board.at(square) == stroke_->from) board.set(square, stroke_->to);
    }
    document_.edit(board, true);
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
    connect(&view, &ViewOptions::changed, this,
            [this] { playback.setInView(view.flags().showsSearch); });
    connect(&playback, &Playback::controlsChanged, this, [this] {
        if (!view.flags().scripted) preferences_.setStepSize(playback.stepSize());
        preferences_.setSpeed(playback.speed());
    });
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
    if (!view.flags().scripted) preferences_.setBitOrder(bit0);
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
            .sandbox = view.sandbox(),
            .question = quiz.awaitsAnswer() ? std::optional(quiz.question()->asked) : std::nullopt};
}

void Workspace::showScene(const LessonScene& scene, const std::optional<SearchProgram>& program) {
    view.setPanels(scene.panels);
    view.setSandbox(scene.sandbox);
    playback.setStepSize(scene.stepSize);
    viewState.show({scene.board, scene.rules, program}, scene.place);
}

}  // namespace bitqueens
