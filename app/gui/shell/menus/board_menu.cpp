#include <bitqueens/making.h>
#include <bitqueens/symmetry.h>

#include <QFile>

#include "menus.h"
#include "random_blocks_dialog.h"
#include "tr.h"

namespace bitqueens {
namespace {

void addExamples(QMenu* menu, Document& document, const WindowParts& parts) {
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
        parts.commands.add(menu, example, [&document, &saver = parts.saver, name = example.name] {
            saver.beforeReplacing(document,
                                  [&document, name] { document.open({exampleBoard(name)}); });
        });
    }
}

}  // namespace

Board exampleBoard(const QString& name) {
    QFile file(":/boards/" + name + ".in");
    if (!file.open(QIODevice::ReadOnly))
        throw std::invalid_argument("no example is called " + name.toStdString());
    return std::get<std::vector<ReadBoard>>(readBoards(file.readAll().toStdString())).front().board;
}

void fillBoardMenu(Session& session, const WindowParts& parts) {
    Commands& commands = parts.commands;
    QMenu* menu = commands.menu("boardMenu");
    Document& document = session.documents.board;
    const auto moveBy = [&document](Symmetry symmetry) {
        return [&document, symmetry] { document.edit(imageOf(document.board(), symmetry)); };
    };
    commands.add(menu, {"randomBlocks", Tr::tr("Random &Blocks…")},
                 [&document, window = commands.window()] {
                     (new RandomBlocksDialog(document, window))->open();
                 });
    commands.add(menu, {"invert", Tr::tr("&Invert")},
                 [&document] { document.edit(inverted(document.board())); });
    commands.add(menu, {"rotate", Tr::tr("&Rotate Clockwise"), {{"Ctrl+R"}}},
                 moveBy(Symmetry::QuarterTurn));
    commands.add(menu, {"mirrorLeftRight", Tr::tr("Mirror &Left to Right")},
                 moveBy(Symmetry::MirrorLeftRight));
    commands.add(menu, {"mirrorTopBottom", Tr::tr("Mirror &Top to Bottom")},
                 moveBy(Symmetry::MirrorTopBottom));
    menu->addSeparator();
    QMenu* examples = menu->addMenu(Tr::tr("&Examples"));
    addExamples(examples, document, parts);
    const View& view = session.stage.view;
    enable(menu->actions() + examples->actions(), view, [&view] { return view.editable(); });
}

}  // namespace bitqueens
