#include "help_menu.h"

#include <QApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QMessageBox>
#include <QScrollArea>

#include "common/controls.h"
#include "tr.h"

namespace bitqueens {
namespace {

/// Read off the actions, so that the list cannot fall behind them.
QList<std::pair<QString, QString>> keysOf(const QWidget& window) {
    QList<std::pair<QString, QString>> keys = {
        {Tr::tr("Click or drag"), Tr::tr("Block or unblock squares")},
        {Tr::tr("Shift and click"), Tr::tr("Block the rectangle from the last square clicked")},
        {Tr::tr("Right click"), Tr::tr("Pin or unpin a queen")},
        {Tr::tr("Click a 1 of pos"), Tr::tr("Jump to that branch")},
        {Tr::tr("Wheel"), Tr::tr("Zoom the board or the search tree")},
        {Tr::tr("Tab, arrows, Enter"), Tr::tr("The same, with no mouse")}};
    for (const QAction* action : window.findChildren<QAction*>()) {
        if (action->shortcut().isEmpty()) continue;
        keys.emplace_back(action->shortcut().toString(QKeySequence::NativeText), plainText(action));
    }
    return keys;
}

void showKeys(QWidget* window) {
    auto* list = new QWidget;
    auto* grid = new QGridLayout(list);
    grid->setHorizontalSpacing(24);
    for (const auto& [key, meaning] : keysOf(*window)) {
        grid->addWidget(plainLabel(key, "muted"), grid->rowCount(), 0);
        grid->addWidget(plainLabel(meaning), grid->rowCount() - 1, 1);
    }
    auto* dialog = new QDialog(window);
    dialog->setWindowTitle(Tr::tr("Mouse and Keys"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto* scroll = new QScrollArea;
    scroll->setAccessibleName(dialog->windowTitle());
    scroll->setWidget(list);
    scroll->setWidgetResizable(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(scroll);
    column->addWidget(buttons);
    dialog->resize(std::max(window->width() * 45 / 100, 560), window->height() * 85 / 100);
    dialog->open();
}

}  // namespace

void fillHelpMenu(QMenu* menu, Commands& commands) {
    QWidget* window = commands.window();
    commands.add(menu, {"keys", Tr::tr("Mouse and &Keys"), {{"F1"}}},
                 [window] { showKeys(window); });
    commands.add(menu, {"about", Tr::tr("&About BitQueens")}, [window] {
        QMessageBox::about(
            window, Tr::tr("About BitQueens"),
            Tr::tr("BitQueens %1 shows the bitmask N-Queens search step by step.\n\n"
                   "Matrix67’s articles on bit operations made this form of the search well known.")
                .arg(QApplication::applicationVersion()));
    });
}

}  // namespace bitqueens
