#include "teaching_menus.h"

#include <QApplication>
#include <QClipboard>

#include "common/dialogs.h"
#include "course.h"
#include "teach/race_dialog.h"
#include "teach/worksheet_dialog.h"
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
    commands.add(menu, {"quiz", Tr::tr("&Predict, Then Reveal"), {{"Ctrl+G"}}},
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

void fillLessonsMenu(QMenu* menu, Commands& commands, Session& session,
                     const std::function<LessonEditor&()>& editor) {
    LessonPlayer& player = session.lesson;
    QActionGroup* modes = commands.addChoice(
        menu, "mode",
        {{"watch", Tr::tr("&Watch the Search"), {{"Ctrl+1"}}, Tr::tr("Watch")},
         {"explore", Tr::tr("E&xplore the Solutions"), {{"Ctrl+2"}}, Tr::tr("Explore")},
         {"lessons", Tr::tr("Take the &Lessons"), {{"Ctrl+3"}}, Tr::tr("Lessons")}},
        0, [&](int mode) {
            if (mode < 2) {
                session.setExploring(mode == 1);
                player.stop();
                session.showPanel(Panel::Sandbox, false);
            } else if (player.course().empty()) {
                player.start(shippedCourse());
            } else if (!player.active()) {
                player.goTo(player.lessonIndex(), player.sceneIndex());
            }
        });
    follow(session, &Session::viewChanged, modes, [&, modes] {
        modes->actions()
            .at(player.active() ? 2 : static_cast<int>(session.exploring()))
            ->setChecked(true);
    });
    commands.add(menu, {"course", Tr::tr("Start the Built-in &Course")},
                 [&] { player.start(shippedCourse()); });
    menu->addSeparator();
    commands.add(menu, {"addScene", Tr::tr("&Add This Moment to My Lesson…"), {{"Ctrl+M"}}},
                 [editor] { editor().addMoment(); });
    commands.add(menu, {"editLesson", Tr::tr("&Edit My Lesson…")}, [editor] {
        editor().show();
        editor().activateWindow();
    });
    commands.add(menu, {"openLesson", Tr::tr("&Open a Lesson…")},
                 [editor] { editor().chooseAndOpen(); });
    menu->addSeparator();
    commands.add(
        menu, {"worksheet", Tr::tr("Make a Work&sheet…")},
        [&, window = commands.window()] { (new WorksheetDialog(session, window))->open(); });
}

}  // namespace bitqueens
