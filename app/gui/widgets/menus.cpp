#include "menus.h"

#include <QApplication>
#include <QDir>
#include <QMessageBox>

#include "export_dialog.h"
#include "tr.h"

namespace bitqueens {

void fillFileMenu(QMenu* menu, Commands& commands, Session& session, BoardFiles& files) {
    QWidget* window = menu->parentWidget()->window();
    commands.add(menu, {"open", Tr::tr("&Open…"), {QKeySequence::Open}},
                 [&] { files.chooseAndOpen(); });
    QMenu* recent = menu->addMenu(Tr::tr("Open &Recent"));
    QObject::connect(menu, &QMenu::aboutToShow, recent, [&, recent] {
        recent->clear();
        for (const QString& file : session.preferences.recentFiles()) {
            recent->addAction(QDir::toNativeSeparators(file).replace("&", "&&"),
                              [&, file] { files.open(file); });
        }
        recent->setEnabled(!recent->isEmpty());
    });
    commands.add(menu, {"save", Tr::tr("&Save"), {QKeySequence::Save}}, [&] { files.save(); });
    commands.add(menu, {"saveAs", Tr::tr("Save &As…"), {{"Ctrl+Shift+S"}}},
                 [&] { files.saveAs(); });
    menu->addSeparator();
    commands.add(menu, {"export", Tr::tr("&Export Counts…"), {{"Ctrl+E"}}, Tr::tr("Export")},
                 [&, window] { (new ExportDialog(session.document, window))->open(); });
    menu->addSeparator();
    commands.add(menu, {"quit", Tr::tr("&Quit"), {{"Ctrl+Q"}}}, [window] { window->close(); });
}

void fillEditMenu(QMenu* menu, Commands& commands, Session& session, StageView& stage) {
    Document& document = session.document;
    QUndoStack& history = document.history();
    QAction* undo = commands.add(menu, {"undo", Tr::tr("&Undo"), {QKeySequence::Undo}},
                                 [&] { history.undo(); });
    QAction* redo = commands.add(menu, {"redo", Tr::tr("&Redo"), {{"Ctrl+Shift+Z"}, {"Ctrl+Y"}}},
                                 [&] { history.redo(); });
    undo->setEnabled(history.canUndo());
    redo->setEnabled(history.canRedo());
    QObject::connect(&history, &QUndoStack::canUndoChanged, undo, &QAction::setEnabled);
    QObject::connect(&history, &QUndoStack::canRedoChanged, redo, &QAction::setEnabled);
    menu->addSeparator();
    commands.addChoice(menu, "tool",
                       {{"blockTool", Tr::tr("Click to &Block"), {{"B"}}, Tr::tr("Block")},
                        {"pinTool", Tr::tr("Click to &Pin a Queen"), {{"Q"}}, Tr::tr("Pin queen")}},
                       0,
                       [&](int tool) { stage.setTool(tool == 0 ? Cell::Blocked : Cell::Pinned); });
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
}

void fillSearchMenu(QMenu* menu, Commands& commands, Session& session) {
    Playback& playback = session.playback;
    commands.add(menu, {"play", Tr::tr("&Play or Pause"), {{"Space"}}},
                 [&] { playback.running() ? playback.pause() : playback.play(); });
    commands.add(menu,
                 {"forward", Tr::tr("Step &Forward"), {{"Right"}, {"PgDown"}}, Tr::tr("Step")},
                 [&] { playback.stepForward(); });
    commands.add(menu, {"back", Tr::tr("Step &Back"), {{"Left"}, {"PgUp"}}, Tr::tr("Back")},
                 [&] { playback.stepBack(); });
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
    commands.add(menu, {"toggleCount", Tr::tr("Stop or Restart the &Count"), {{"Ctrl+."}}},
                 [&] { session.count.running() ? session.count.stop() : session.count.restart(); });
    auto* escape = new QAction(menu);
    escape->setShortcut(Qt::Key_Escape);
    menu->parentWidget()->window()->addAction(escape);
    QObject::connect(escape, &QAction::triggered, &playback, &Playback::pause);
}

void fillViewMenu(QMenu* menu, Commands& commands, Session& session, StageView& stage) {
    Preferences& preferences = session.preferences;
    commands.addChoice(menu, "bitOrder",
                       {{"bit0Right", Tr::tr("Bit 0 on the &Right, as Numbers Are Written")},
                        {"bit0Left", Tr::tr("Bit 0 on the &Left, as in Contest Programs")}},
                       static_cast<int>(preferences.bitOrder()), [&](int order) {
                           session.setRules({static_cast<BitOrder>(order), session.rules().fault});
                       });
    menu->addSeparator();
    commands.add(menu, {"zoomIn", Tr::tr("Zoom &In on the Board"), {{"+"}, {"="}}},
                 [&] { stage.zoomBy(1.5); });
    commands.add(menu, {"zoomOut", Tr::tr("Zoom &Out"), {{"-"}}}, [&] { stage.zoomBy(1 / 1.5); });
    menu->addSeparator();
    commands.addChoice(menu->addMenu(Tr::tr("&Colours")), "colors",
                       {{"systemColors", Tr::tr("As the &System")},
                        {"lightColors", Tr::tr("&Light")},
                        {"darkColors", Tr::tr("&Dark")}},
                       static_cast<int>(preferences.colorScheme()), [&](int scheme) {
                           preferences.setColorScheme(static_cast<ColorScheme>(scheme));
                       });
}

void fillHelpMenu(QMenu* menu, Commands& commands) {
    commands.add(menu, {"about", Tr::tr("&About BitQueens")}, [menu] {
        QMessageBox::about(
            menu->parentWidget()->window(), Tr::tr("About BitQueens"),
            Tr::tr("BitQueens %1 shows the bitmask N-Queens search step by step.\n\n"
                   "Matrix67’s articles on bit operations made this form of the search well known.")
                .arg(QApplication::applicationVersion()));
    });
}

}  // namespace bitqueens
