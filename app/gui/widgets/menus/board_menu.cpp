#include "board_menu.h"

#include <bitqueens/symmetry.h>

#include <QRandomGenerator>

#include "common/dialogs.h"
#include "examples.h"
#include "making/density_dialog.h"
#include "making/random_blocks_dialog.h"
#include "puzzle_maker.h"
#include "tr.h"

namespace bitqueens {
namespace {

/// Below this a puzzle is there before a notice could be read.
constexpr int kSmallestSlowPuzzle = 20;

void addChanges(QMenu* menu, Commands& commands, Session& session) {
    Document& document = session.document;
    const auto moveBy = [&document](Symmetry symmetry) {
        return [&document, symmetry] { document.edit(imageOf(document.board(), symmetry)); };
    };
    commands.add(menu, {"randomBlocks", Tr::tr("Random &Blocks…")},
                 [&session, window = commands.window()] {
                     (new RandomBlocksDialog(session, window))->open();
                 });
    commands.add(menu, {"invert", Tr::tr("&Invert")},
                 [&document] { document.edit(inverted(document.board())); });
    commands.add(menu, {"rotate", Tr::tr("&Rotate Clockwise"), {{"Ctrl+R"}}},
                 moveBy(Symmetry::QuarterTurn));
    commands.add(menu, {"mirrorLeftRight", Tr::tr("Mirror &Left to Right")},
                 moveBy(Symmetry::MirrorLeftRight));
    commands.add(menu, {"mirrorTopBottom", Tr::tr("Mirror &Top to Bottom")},
                 moveBy(Symmetry::MirrorTopBottom));
}

void addExamples(QMenu* menu, Commands& commands, Document& document) {
    // Each is named after its file.
    const QList<Commands::Spec> examples{
        {"five-blocks", Tr::tr("Five Blocks")},
        {"two-pins", Tr::tr("Two Pins, Two Solutions")},
        {"pinwheel", Tr::tr("Pinwheel: the Same After a Quarter Turn")},
        {"no-diagonals", Tr::tr("Both Long Diagonals Blocked")},
        {"crowded-rows", Tr::tr("No Solution: Three Rows Share Two Columns")},
        {"no-plain-reason", Tr::tr("No Solution, and No Plain Reason")},
        {"crowded-large", Tr::tr("A Crowded 24×24")},
        {"blocked-corner", Tr::tr("64×64 with a 33×32 Corner Blocked")}};
    for (const Commands::Spec& example : examples) {
        commands.add(menu, example,
                     [&document, name = example.name] { document.edit(exampleBoard(name)); });
    }
}

void startMaking(PuzzleMaker& maker, int size, QWidget* window) {
    if (!hasPuzzles(size)) {
        showError(window, Tr::tr("Cannot make a %1×%1 puzzle.").arg(size),
                  Tr::tr("No board of this size has a solution."));
        return;
    }
    if (size >= kSmallestSlowPuzzle) showNotice(window, Tr::tr("Making a puzzle…"));
    maker.start(size, QRandomGenerator::global()->generate64());
}

void addPuzzle(QMenu* menu, Commands& commands, Session& session) {
    QAction* action = commands.add(menu, {"newPuzzle", {}, {{"Ctrl+N"}}}, {});
    auto* maker = new PuzzleMaker(action);
    QObject::connect(action, &QAction::triggered, maker,
                     [&session, maker, window = commands.window()] {
                         if (maker->running()) return maker->stop();
                         startMaking(*maker, session.document.board().size(), window);
                     });
    follow(*maker, &PuzzleMaker::runningChanged, action, [action, maker] {
        action->setText(maker->running() ? Tr::tr("Stop Making the &Puzzle")
                                         : Tr::tr("New &Puzzle"));
    });
    QObject::connect(maker, &PuzzleMaker::made, &session, &Session::startPuzzle);
    // A late puzzle must not replace what has been done, or locked, since it was asked for.
    QObject::connect(&session.document, &Document::boardChanged, maker, &PuzzleMaker::stop);
    QObject::connect(&session, &Session::viewChanged, maker, [&session, maker] {
        if (!session.boardEditable()) maker->stop();
    });
}

}  // namespace

void fillBoardMenu(QMenu* menu, Commands& commands, Session& session, Appearance& appearance) {
    addChanges(menu, commands, session);
    menu->addSeparator();
    QMenu* examples = menu->addMenu(Tr::tr("&Examples"));
    addExamples(examples, commands, session.document);
    addPuzzle(menu, commands, session);
    const QList<QAction*> edits = menu->actions() + examples->actions();

    menu->addSeparator();
    QAction* experiment = commands.add(
        menu, {"density", Tr::tr("&Density Experiment…")}, [&, window = commands.window()] {
            (new DensityDialog(session.document.board().size(), appearance, window))->open();
        });
    follow(session, &Session::viewChanged, experiment, [&session, edits] {
        for (QAction* action : edits) action->setEnabled(session.boardEditable());
    });
}

}  // namespace bitqueens
