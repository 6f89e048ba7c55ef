#include "teach_menu.h"

#include <QApplication>
#include <QClipboard>

#include "common/dialogs.h"
#include "teach/race_dialog.h"
#include "tr.h"
#include "whole_program.h"

namespace bitqueens {
namespace {

void fillListingMenu(QMenu* menu, Commands& commands, Session& session) {
    Preferences& preferences = session.preferences;
    commands.addChoice(menu, "listing",
                       {{"cppListing", "&C++"},
                        {"pythonListing", "&Python"},
                        {"contestListing", Tr::tr("Contest &Style")}},
                       static_cast<int>(preferences.listingStyle()), [&](int style) {
                           preferences.setListingStyle(static_cast<ListingStyle>(style));
                       });
    menu->addSeparator();
    commands.add(menu, {"copyProgram", Tr::tr("Copy as a &Whole Program"), {{"Ctrl+Shift+C"}}},
                 [&, window = commands.window()] {
                     QApplication::clipboard()->setText(QString::fromStdString(wholeProgram(
                         preferences.listingStyle(), session.rules().fault, session.rules().bit0)));
                     showNotice(
                         window,
                         Tr::tr("Copied. The program reads queens.in and writes queens.out."));
                 });
}

}  // namespace

void fillTeachMenu(QMenu* menu, Commands& commands, Session& session, Appearance& appearance) {
    QAction* sandbox = commands.addSwitch(menu, {"sandbox", Tr::tr("Bit &Sandbox"), {{"Ctrl+B"}}},
                                          false, [&](bool on) {
                                              session.lesson.stop();
                                              session.showPanel(Panel::Sandbox, on);
                                          });
    commands.add(menu, {"quiz", Tr::tr("&Quiz: Predict, Then Reveal"), {{"Ctrl+G"}}},
                 [&] { session.startQuiz(); });
    QActionGroup* faults =
        commands.addChoice(menu->addMenu(Tr::tr("&Break It")), "fault",
                           {{"noFault", Tr::tr("&Working")},
                            {"noShifts", Tr::tr("No &Shifts")},
                            {"noRd", Tr::tr("No &rd")},
                            {"noBrackets", Tr::tr("No &Brackets")},
                            {"swappedShifts", Tr::tr("Sw&apped Shifts")}},
                           0, [&](int fault) {
                               session.setRules({session.rules().bit0, static_cast<Fault>(fault)});
                           });
    commands.add(menu, {"race", Tr::tr("&Why Bits? A Race…")}, [&, window = commands.window()] {
        session.playback.pause();
        // A count on every core would spoil the timing.
        if (session.count.running()) session.count.stop();
        (new RaceDialog(session.playback.board(), appearance, window))->open();
    });
    menu->addSeparator();
    fillListingMenu(menu->addMenu(Tr::tr("&Listing")), commands, session);

    follow(session, &Session::viewChanged, sandbox, [&, sandbox, faults] {
        sandbox->setChecked(session.panels().contains(Panel::Sandbox) && !session.lesson.active());
        faults->actions().at(static_cast<int>(session.rules().fault))->setChecked(true);
    });
}

}  // namespace bitqueens
