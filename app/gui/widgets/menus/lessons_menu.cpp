#include "lessons_menu.h"

#include "course.h"
#include "teach/worksheet_dialog.h"
#include "tr.h"

namespace bitqueens {

void fillLessonsMenu(QMenu* menu, Commands& commands, Session& session,
                     const std::function<LessonEditor&()>& editor) {
    QActionGroup* modes = commands.addChoice(
        menu, "mode",
        {{"watch", Tr::tr("&Watch the Search"), {{"Ctrl+1"}}, Tr::tr("Watch")},
         {"explore", Tr::tr("E&xplore the Solutions"), {{"Ctrl+2"}}, Tr::tr("Explore")},
         {"lessons", Tr::tr("Take the &Lessons"), {{"Ctrl+3"}}, Tr::tr("Lessons")}},
        0, [&](int mode) { session.setMode(static_cast<Mode>(mode)); });
    follow(session, &Session::viewChanged, modes,
           [&, modes] { modes->actions().at(static_cast<int>(session.mode()))->setChecked(true); });
    commands.add(menu, {"course", Tr::tr("Start the Built-in &Course")},
                 [&] { session.lesson.start(shippedCourse()); });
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
