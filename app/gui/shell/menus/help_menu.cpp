
#include <QApplication>

#include "help/glossary.h"
#include "help/key_list.h"
#include "menus.h"
#include "tr.h"

namespace bitqueens {

void fillHelpMenu(Commands& commands) {
    QMenu* menu = commands.menu("helpMenu");
    QWidget* window = commands.window();
    commands.add(menu, {"keys", Tr::tr("Mouse and &Keys"), {{"F1"}}}, [window] {
        (new ReferenceDialog(Tr::tr("Mouse and Keys"), keyListOf(*window), window))->open();
    });
    commands.add(menu, {"glossary", Tr::tr("&Words and Symbols")}, [window] {
        (new ReferenceDialog(Tr::tr("Words and Symbols"), glossary(), window))->open();
    });
    commands.add(menu, {"about", Tr::tr("&About BitQueens")}, [window] {
        ask(window,
            Tr::tr("BitQueens %1 shows the bitmask N-Queens search step by step.\n\n"
                   "Matrix67’s articles on bit operations made this form of the search well known.")
                .arg(QApplication::applicationVersion()),
            {{QMessageBox::Close}});
    });
}

}  // namespace bitqueens
