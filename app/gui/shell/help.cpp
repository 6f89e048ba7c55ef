#include <QApplication>
#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>

#include <QTextBrowser>

#include "gui/common/controls.h"
#include "gui/common/text.h"
#include "gui/shell/menus.h"

namespace bitqueens {
namespace {

struct ReferenceSection {
    QString title;
    /// Each a key or a word, and what it means.
    QList<std::pair<QString, QString>> entries;
};

using ReferenceColumn = QList<ReferenceSection>;

QString htmlOf(const ReferenceColumn& column, const QColor& accent) {
    QString rows;
    for (const ReferenceSection& section : column) {
        rows += QString("<tr><td colspan=2 style='padding-top: 9px'><b>%1</b></td></tr>")
                    .arg(section.title.toHtmlEscaped());
        for (const auto& [term, meaning] : section.entries) {
            rows += QString(
                        "<tr><td style='color: %1; white-space: pre; padding-right: "
                        "10px'>%2</td><td>%3</td></tr>")
                        .arg(accent.name(), term.toHtmlEscaped(), meaning.toHtmlEscaped());
        }
    }
    return "<table cellspacing=0 cellpadding=1>" + rows + "</table>";
}

/// Opens a dialog of lists to look things up in, side by side.
void showReference(const QString& title, const QList<ReferenceColumn>& columns, QWidget* window) {
    auto* dialog = new QDialog(window);
    dialog->setWindowTitle(title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);

    QString cells;
    for (const ReferenceColumn& column : columns) {
        cells += QString("<td width='%1%'>").arg(100 / columns.size()) +
                 htmlOf(column, dialog->palette().highlight().color()) + "</td>";
    }
    auto* page = new QTextBrowser;
    page->setObjectName("reference");
    page->setAccessibleName(title);
    page->setHtml("<table width='100%' cellspacing=8><tr>" + cells + "</tr></table>");

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    dialog->setLayout(vbox({page, buttons}));
    dialog->resize(window->size() * 0.92);
    dialog->open();
}

/// The words and symbols that the window uses.
QList<ReferenceColumn> glossary() {
    const ReferenceSection puzzle{
        Tr::tr("The puzzle"),
        {{Tr::tr("N-Queens"),
          Tr::tr(
              "Put n queens on an n×n board so that no two share a row, a column or a diagonal.")},
         {Tr::tr("Blocked square"), Tr::tr("No queen may stand on it. Attacks pass through it.")},
         {Tr::tr("Pinned queen"), Tr::tr("She must be part of every solution.")}}};
    const ReferenceSection search{
        Tr::tr("The search"),
        {{Tr::tr("Call"), Tr::tr("One run of {place}(), which tries each free square of one row.")},
         {Tr::tr("Call stack"),
          Tr::tr("The calls that have begun and not yet ended: one for each row so far.")},
         {Tr::tr("Branch"), Tr::tr("All that the search tries after one choice of square.")},
         {Tr::tr("Dead end"),
          Tr::tr("A row with no free square. The search goes back and moves an earlier queen.")}}};
    const ReferenceSection bits{
        Tr::tr("Bits and masks"),
        {{Tr::tr("Bit"),
          Tr::tr(
              "A digit that is 0 or 1. The lowest is worth 1, the next 2, then 4, 8 and so on.")},
         {Tr::tr("Mask"), Tr::tr("A number with one bit for each square of a row.")},
         {"0x…", Tr::tr("A number in hex: each digit, 0 to 9 or A to F, stands for four bits.")},
         {"x & y", Tr::tr("A bit is 1 only where both x and y have a 1.")},
         {"x | y", Tr::tr("A bit is 1 where x or y, or both, have a 1.")},
         {"~x", Tr::tr("Every bit flips.")},
         {"x << 1", Tr::tr("Every bit moves one place left, and a 0 comes in on the right.")},
         {"x >> 1", Tr::tr("Every bit moves one place right, and the last one falls off.")},
         {"x & -x", Tr::tr("Only the lowest 1 of x is kept.")}}};
    const ReferenceSection names{
        Tr::tr("Names in the code"),
        {{shownCode("k"), Tr::tr("The row that is being filled, counted from 0.")},
         {shownCode("all"), Tr::tr("A 1 for every column.")},
         {shownCode("row"), Tr::tr("The squares of row {k} whose column has a queen already.")},
         {shownCode("ld, rd"), Tr::tr("The squares of row {k} that a queen attacks along one "
                                      "diagonal, or along the other.")},
         {shownCode("pos"), Tr::tr("The free squares of row {k} that are still to be tried.")},
         {shownCode("p"), Tr::tr("The one square that is being tried.")}}};
    return {{puzzle, search}, {bits, names}};
}

ReferenceSection mouseSection() {
    return {
        Tr::tr("On the board"),
        {{Tr::tr("Click or drag"), Tr::tr("Block or unblock squares")},
         {Tr::tr("Shift and click"), Tr::tr("Block the rectangle from the last square clicked")},
         {Tr::tr("Right click"), Tr::tr("Pin or unpin a queen")},
         {Tr::tr("Ctrl and click"), Tr::tr("In Explore: the solutions through that square")},
         {Tr::tr("Click a 1 of {pos}"), Tr::tr("Jump to that branch")},
         {Tr::tr("Wheel"), Tr::tr("Zoom the board or the search tree")},
         {Tr::tr("Tab, arrows, Enter"), Tr::tr("The same, with no mouse")}}};
}

QString keysOf(const QAction* action) {
    QStringList names;
    for (const QKeySequence& keys : action->shortcuts()) {
        const int key = keys[0].toCombined();
        const bool isArrow = key >= Qt::Key_Left && key <= Qt::Key_Down;
        names.prepend(isArrow ? QString(QStringView(u"←↑→↓")[key - Qt::Key_Left])
                              : keys.toString(QKeySequence::NativeText));
    }
    return names.join(", ");
}

/// Read off the actions, so that the list cannot fall behind them.
void addKeys(ReferenceSection& section, const QList<QAction*>& actions) {
    for (const QAction* action : actions) {
        if (const QMenu* inner = action->menu()) addKeys(section, inner->actions());
        if (!action->shortcut().isEmpty())
            section.entries.emplace_back(keysOf(action), withoutMnemonic(action->text()));
    }
}

/// What the mouse does, and every key.
QList<ReferenceColumn> keyListOf(const Commands& commands) {
    const auto sectionsOf = [&commands](std::initializer_list<const char*> names) {
        ReferenceColumn column;
        for (const char* name : names) {
            column << ReferenceSection{withoutMnemonic(commands.menu(name)->title())};
            addKeys(column.last(), commands.menu(name)->actions());
        }
        return column;
    };
    return {ReferenceColumn{mouseSection()} + sectionsOf({"searchKeys"}),
            sectionsOf({"boardKeys", "windowKeys", "helpMenu"}),
            sectionsOf({"fileMenu", "editMenu", "boardMenu", "teachMenu", "viewMenu"})};
}

}  // namespace

void fillHelpMenu(Commands& commands) {
    QMenu* menu = commands.menu("helpMenu");
    QWidget* window = commands.window();
    commands.add(menu, {"keys", Tr::tr("Mouse and &Keys"), {{"F1"}}}, [window, commands] {
        showReference(Tr::tr("Mouse and Keys"), keyListOf(commands), window);
    });
    commands.add(menu, {"glossary", Tr::tr("&Words and Symbols")},
                 [window] { showReference(Tr::tr("Words and Symbols"), glossary(), window); });
    commands.add(menu, {"about", Tr::tr("&About BitQueens")}, [window] {
        ask(window,
            Tr::tr("BitQueens %1 shows the bitmask N-Queens search step by step.\n\n"
                   "Matrix67’s articles on bit operations made this form of the search well known.")
                .arg(QApplication::applicationVersion()),
            {{QMessageBox::Close}});
    });
}

}  // namespace bitqueens
