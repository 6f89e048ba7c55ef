#include "edit_menu.h"

#include <QApplication>
#include <QClipboard>

#include "common/dialogs.h"
#include "tr.h"

namespace bitqueens {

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

}  // namespace bitqueens
