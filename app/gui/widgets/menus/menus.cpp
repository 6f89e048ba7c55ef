#include "menus.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>

#include "common/dialogs.h"
#include "files/export_dialog.h"
#include "pictures/picture_menu.h"
#include "tr.h"

namespace bitqueens {

void fillFileMenu(QMenu* menu, Commands& commands, Session& session, BoardFiles& files,
                  Appearance& appearance) {
    QWidget* window = commands.window();
    commands.add(menu, {"open", Tr::tr("&Open…"), {QKeySequence::Open}},
                 [&] { files.chooseAndOpen(); });
    commands.add(menu, {"openFolder", Tr::tr("Open a &Folder…")},
                 [&] { files.chooseAndOpenFolder(); });
    QMenu* recent = menu->addMenu(Tr::tr("Open &Recent"));
    QObject::connect(menu, &QMenu::aboutToShow, recent, [&, recent] {
        recent->clear();
        for (const QString& file : session.preferences.recentFiles()) {
            recent->addAction(QDir::toNativeSeparators(file).replace("&", "&&"),
                              [&, file] { files.open({file}); });
        }
        recent->setEnabled(!recent->isEmpty());
    });
    QAction* table = commands.add(menu, {"table", Tr::tr("&Table of Opened Boards"), {{"Ctrl+T"}}},
                                  [&] { files.showTable(); });
    follow(session.opened, &BoardList::replaced, table,
           [&, table] { table->setEnabled(session.opened.boards().size() > 1); });
    commands.add(menu, {"save", Tr::tr("&Save"), {QKeySequence::Save}}, [&] { files.save(); });
    commands.add(menu, {"saveAs", Tr::tr("Save &As…"), {{"Ctrl+Shift+S"}}},
                 [&] { files.saveAs(); });
    menu->addSeparator();
    commands.add(menu, {"export", Tr::tr("&Export Counts…"), {{"Ctrl+E"}}, Tr::tr("Export")},
                 [&, window] { (new ExportDialog(session, window))->open(); });
    addPictureActions(menu, commands, session, appearance);
    menu->addSeparator();
    commands.add(menu, {"quit", Tr::tr("&Quit"), {{"Ctrl+Q"}}}, [window] { window->close(); });
}

void fillEditMenu(QMenu* menu, Commands& commands, Session& session, BoardFiles& files) {
    Document& document = session.document;
    QUndoStack& history = document.history();
    QAction* undo = commands.add(menu, {"undo", Tr::tr("&Undo"), {QKeySequence::Undo}},
                                 [&] { history.undo(); });
    QAction* redo = commands.add(menu, {"redo", Tr::tr("&Redo"), {{"Ctrl+Shift+Z"}, {"Ctrl+Y"}}},
                                 [&] { history.redo(); });

    menu->addSeparator();
    commands.add(menu, {"copyBoard", Tr::tr("Copy the Board as &Text")}, [&] {
        QApplication::clipboard()->setText(QString::fromStdString(writeBoard(document.board())));
    });
    commands.add(menu, {"paste", Tr::tr("P&aste a Board"), {QKeySequence::Paste}}, [&] {
        if (const QMimeData* data = QApplication::clipboard()->mimeData()) files.open(*data);
    });
    menu->addSeparator();
    QActionGroup* tools = commands.addChoice(
        menu, "tool",
        {{"blockTool", Tr::tr("Click to &Block"), {{"B"}}, Tr::tr("Block")},
         {"pinTool", Tr::tr("Click to &Pin a Queen"), {{"Q"}}, Tr::tr("Pin queen")},
         {"rowTool", Tr::tr("Click to Block a R&ow"), {}, "━"},
         {"columnTool", Tr::tr("Click to Block a Colu&mn"), {}, "┃"},
         {"diagonalTool", Tr::tr("Click to Block a &Diagonal ╲"), {}, "╲"},
         {"antiDiagonalTool", Tr::tr("Click to Block a D&iagonal ╱"), {}, "╱"}},
        0, [&](int tool) { session.brush.setTool(static_cast<Tool>(tool)); });
    follow(session.brush, &Brush::toolChanged, tools, [&, tools] {
        tools->actions().at(static_cast<int>(session.brush.tool()))->setChecked(true);
    });
    commands.add(
        menu, {"rectangle", Tr::tr("Block a R&ectangle…")}, [&, window = commands.window()] {
            session.brush.setTool(Tool::Block);
            showNotice(window, Tr::tr("Click one corner, then hold Shift and click the other."));
        });
    menu->addSeparator();
    const auto resizeBy = [&](int change) {
        return [&document, change] {
            const Board& board = document.board();
            document.edit(board.resized(std::clamp(board.size() + change, 1, kMaxSize)));
        };
    };
    commands.add(menu, {"larger", Tr::tr("&Larger Board"), {{"]"}}}, resizeBy(+1));
    commands.add(menu, {"smaller", Tr::tr("&Smaller Board"), {{"["}}}, resizeBy(-1));
    commands.add(menu, {"clear", Tr::tr("&Clear Board"), {{"Ctrl+L"}}, Tr::tr("Clear")},
                 [&] { document.edit(Board(document.board().size())); });

    const auto enable = [&, menu, undo, redo] {
        for (QAction* action : menu->actions()) action->setEnabled(session.boardEditable());
        undo->setEnabled(session.boardEditable() && history.canUndo());
        redo->setEnabled(session.boardEditable() && history.canRedo());
    };
    follow(history, &QUndoStack::indexChanged, undo, enable);
    follow(session, &Session::viewChanged, undo, enable);
}

void fillSearchMenu(QMenu* menu, Commands& commands, Session& session) {
    Playback& playback = session.playback;
    commands.add(menu, {"play", Tr::tr("&Play or Pause"), {{"Space"}}},
                 [&] { playback.running() ? playback.pause() : playback.play(); });
    commands.add(menu, {"forward", Tr::tr("Step &Forward"), {{"Right"}}, Tr::tr("Step")},
                 [&] { playback.stepForward(); });
    commands.add(menu, {"back", Tr::tr("Step &Back"), {{"Left"}}, Tr::tr("Back")},
                 [&] { playback.stepBack(); });
    commands.add(menu, {"next", Tr::tr("&Next, on a Clicker"), {{"PgDown"}}},
                 [&] { session.next(); });
    commands.add(menu, {"previous", Tr::tr("P&revious, on a Clicker"), {{"PgUp"}}},
                 [&] { session.previous(); });
    commands.add(menu, {"stepOver", Tr::tr("Step O&ver a Call"), {{"O"}}},
                 [&] { playback.stepOver(); });
    commands.add(menu, {"stepOut", Tr::tr("Step Ou&t of This Call"), {{"U"}}},
                 [&] { playback.stepOut(); });
    commands.add(menu, {"deadEnd", Tr::tr("Run to the Next &Dead End"), {{"D"}}},
                 [&] { playback.toNextDeadEnd(); });
    commands.add(menu, {"toStart", Tr::tr("To the &Start"), {{"Home"}}},
                 [&] { playback.toStart(); });
    commands.add(menu, {"toEnd", Tr::tr("To the &End"), {{"End"}}}, [&] { playback.toEnd(); });
    menu->addSeparator();
    QActionGroup* sizes = commands.addChoice(
        menu, "stepSize",
        {{"byOperator", Tr::tr("Step by &Operator"), {{"1"}}, Tr::tr("Operator")},
         {"byLine", Tr::tr("Step by &Line"), {{"2"}}, Tr::tr("Line")},
         {"byQueen", Tr::tr("Step by &Queen"), {{"3"}}, Tr::tr("Queen")},
         {"bySolution", Tr::tr("Step by Sol&ution"), {{"4"}}, Tr::tr("Solution")}},
        static_cast<int>(playback.stepSize()),
        [&](int size) { playback.setStepSize(static_cast<StepSize>(size)); });
    QObject::connect(&playback, &Playback::controlsChanged, sizes, [&, sizes] {
        sizes->actions().at(static_cast<int>(playback.stepSize()))->setChecked(true);
    });
    menu->addSeparator();
    commands.add(menu, {"faster", Tr::tr("F&aster"), {{"Up"}}},
                 [&] { playback.setSpeed(playback.speed() + 2); });
    commands.add(menu, {"slower", Tr::tr("Slo&wer"), {{"Down"}}},
                 [&] { playback.setSpeed(playback.speed() - 2); });
    menu->addSeparator();
    // In Explore the search is out of sight, and the gallery needs its keys.
    follow(session, &Session::viewChanged, sizes, [&, actions = menu->actions()] {
        for (QAction* action : actions) action->setEnabled(!session.exploring());
    });
    commands.add(
        menu, {"toggleCount", Tr::tr("Start or Stop the Exact &Count"), {{"Ctrl+."}}},
        [&] { session.count.running() ? session.count.stop() : session.count.countExactly(); });
    commands.add(nullptr, {"escape", Tr::tr("Pause, or Leave Full Screen"), {{"Esc"}}}, [&] {
        session.presenting() && !playback.running() ? session.setPresenting(false)
                                                    : playback.pause();
    });
}

}  // namespace bitqueens
