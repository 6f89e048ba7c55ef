#include "gui/modes/explore/explore.h"

#include <QRandomGenerator>

#include "generate/generate.h"
#include "gui/common/follow.h"
#include "gui/common/text.h"
#include "gui/modes/explore/explore_sentences.h"

namespace bitqueens {

Explore::Explore(Workspace& workspace, Document& board)
    : Mode(workspace),
      explorer(workspace.viewState, workspace.count, workspace.maps),
      gallery(workspace.viewState, explorer),
      board_(board) {
    // A late puzzle must not replace what has been done, or locked, since it was asked for.
    connect(&board, &Document::contentChanged, this, [this] { setMaking(false); });
    connect(&workspace.view, &ViewOptions::changed, this, [this, &workspace] {
        if (!workspace.view.editable()) setMaking(false);
    });
    // Whoever takes up a tool wants to edit.
    connect(&workspace.brush, &Brush::changed, this, [this] {
        if (explorer.mode() == Explorer::Mode::Through) explorer.setMode(Explorer::Mode::All);
    });
}

std::optional<Commands::Spec> Explore::tab() const {
    return {{"explore", Tr::tr("E&xplore the Solutions"), {}, Tr::tr("Explore")}};
}

void Explore::enter() {
    workspace().view.setFlags({.editsBoard = true, .showsSearch = false});
    explorer.setActive(true);
}

void Explore::leave() {
    explorer.setActive(false);
}

void Explore::addToPicture(Picture& picture) const {
    if (!board_.hidesAnswer()) picture.analysis = explorer.analysis();
    picture.view = picture.analysis.isEmpty() ? PictureView::Board : PictureView::Heat;
    if (picture.analysis.isEmpty()) return;
    picture.caption = describeFinding(picture.board, picture.analysis, picture.theme);
    if (const ListedSolution* picked = gallery.selected()) {
        picture.analysis.solution = picked->queens;
        picture.caption.push_back(
            {Tr::tr("The queens show solution %1.").arg(countText(picked->number))});
    }
}

void Explore::addCommands(const WindowParts& parts) {
    QMenu* menu = parts.commands.menu("boardMenu");
    QAction* puzzle = parts.commands.add(
        menu, {"newPuzzle", {}, {{"Ctrl+N"}}},
        [this, &saver = parts.saver] { making_ ? setMaking(false) : makePuzzle(saver); });
    observe(puzzle, {*this, workspace().view}, [this, puzzle] {
        puzzle->setText(making_ ? Tr::tr("Stop Making the &Puzzle") : Tr::tr("New &Puzzle"));
        puzzle->setEnabled(workspace().view.editable());
    });
    menu->addSeparator();
    parts.commands.add(menu, {"density", Tr::tr("&Density Experiment…")},
                       [this, &appearance = parts.appearance, &chooser = parts.saver.chooser,
                        window = parts.commands.window()] {
                           openDensityExperiment(workspace().viewState->board.size(), chooser,
                                                 appearance, window);
                       });
}

void Explore::makePuzzle(Saver& saver) {
    // Below this a puzzle is there before a notice could be read.
    constexpr int kSmallestSlowPuzzle = 20;
    const int size = board_.board().size();
    if (!hasPuzzles(size)) {
        return showError(saver.dialogParent(), Tr::tr("Cannot make a %1×%1 puzzle.").arg(size),
                         Tr::tr("No board of this size has a solution."));
    }
    const auto start = [this, size, &saver] {
        if (size >= kSmallestSlowPuzzle)
            showNotice(saver.dialogParent(), Tr::tr("Making a puzzle…"));
        setMaking(true);
        puzzleJob_.start(
            [this, size, seed = QRandomGenerator::global()->generate64()](const Job::Run& run) {
                if (const auto puzzle = bitqueens::makePuzzle(size, seed, run.stop()))
                    run.postAfterDialogs([this, puzzle] { startPuzzle(*puzzle); });
            });
    };
    // One puzzle follows another without a question. Undo brings the last one back.
    board_.holdsPuzzle() ? start() : saver.beforeReplacing(board_, start);
}

void Explore::setMaking(bool making) {
    puzzleJob_.cancel();
    if (std::exchange(making_, making) != making) emit changed();
}

void Explore::startPuzzle(const Board& puzzle) {
    board_.open({puzzle, {.kind = Origin::Kind::Puzzle}});
    workspace().brush.setTool(Tool::Pin);
    emit wanted();
}

}  // namespace bitqueens
