
#include <QApplication>
#include <QClipboard>

#include "menus.h"
#include "tr.h"

namespace bitqueens {

void fillEditMenu(Session& session, const WindowParts& parts) {
    Commands& commands = parts.commands;
    QMenu* menu = commands.menu("editMenu");
    Stage& stage = session.stage;
    Document& document = session.documents.board;
    QUndoStack& history = document.history();
    QAction* undo = commands.add(menu, {"undo", Tr::tr("&Undo"), {QKeySequence::Undo}},
                                 [&] { history.undo(); });
    QAction* redo = commands.add(menu, {"redo", Tr::tr("&Redo"), {{"Ctrl+Shift+Z"}, {"Ctrl+Y"}}},
                                 [&] { history.redo(); });

    menu->addSeparator();
    QAction* copy = commands.add(menu, {"copyBoard", Tr::tr("Copy the Board as &Text")}, [&] {
        QApplication::clipboard()->setText(QString::fromStdString(writeBoard(stage.onShow->board)));
    });
    QAction* paste = commands.add(
        menu, {"paste", Tr::tr("P&aste a Board"), {QKeySequence::Paste}}, [&opener = parts.opener] {
            if (const QMimeData* data = QApplication::clipboard()->mimeData()) opener.open(*data);
        });
    menu->addSeparator();
    commands.addChoice(menu, "tool",
                       {{"blockTool", Tr::tr("Click to &Block"), {{"B"}}, Tr::tr("Block")},
                        {"pinTool", Tr::tr("Click to &Pin a Queen"), {{"Q"}}, Tr::tr("Pin queen")},
                        {"rowTool", Tr::tr("Click to Block a R&ow"), {}, "━"},
                        {"columnTool", Tr::tr("Click to Block a Colu&mn"), {}, "┃"},
                        {"diagonalTool", Tr::tr("Click to Block a &Diagonal ╲"), {}, "╲"},
                        {"antiDiagonalTool", Tr::tr("Click to Block a D&iagonal ╱"), {}, "╱"}},
                       [&](int tool) { stage.brush.setTool(static_cast<Tool>(tool)); });
    tick(commands.choice("tool"), stage.brush, [&] { return stage.brush.tool(); });
    commands.add(
        menu, {"rectangle", Tr::tr("Block a R&ectangle…")}, [&, window = commands.window()] {
            stage.brush.setTool(Tool::Block);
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

    QList<QAction*> edits = menu->actions();
    for (QAction* action : {undo, redo, copy, paste}) edits.removeOne(action);
    const View& view = stage.view;
    enable(edits, view, [&] { return view.editable(); });
    enable({undo}, view, [&] { return view.editable() && history.canUndo(); });
    enable({redo}, view, [&] { return view.editable() && history.canRedo(); });
    // Like a drop, it asks about a lock.
    enable({paste}, view, [&] { return view.manner().editsBoard; });
    enable({copy}, view, [&] { return view.showsBoard(); });
}

}  // namespace bitqueens
