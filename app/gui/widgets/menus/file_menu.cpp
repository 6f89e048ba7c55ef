#include "file_menu.h"

#include <QDir>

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
    commands.add(menu, {"export", Tr::tr("&Export Counts…"), {{"Ctrl+E"}}},
                 [&, window] { (new ExportDialog(session, window))->open(); });
    addPictureActions(menu, commands, session, appearance);
    menu->addSeparator();
    commands.add(menu, {"quit", Tr::tr("&Quit"), {{"Ctrl+Q"}}}, [window] { window->close(); });
}

}  // namespace bitqueens
