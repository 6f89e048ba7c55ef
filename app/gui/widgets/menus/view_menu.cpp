#include "view_menu.h"

#include "language.h"
#include "tr.h"

namespace bitqueens {
namespace {

void fillPanelsMenu(QMenu* menu, Commands& commands, Session& session) {
    const std::pair<Panel, Commands::Spec> switches[] = {
        {Panel::Bits, {"showBits", Tr::tr("&Bits")}},
        {Panel::Workbench, {"showWorkbench", Tr::tr("&Workbench, When Stepping by Operator")}},
        {Panel::Code, {"showCode", Tr::tr("&Code")}},
        {Panel::Sentence, {"showSentence", Tr::tr("&Sentence")}},
        {Panel::Stack, {"showStack", Tr::tr("Call St&ack")}},
        {Panel::Tree, {"showTree", Tr::tr("Search &Tree")}}};
    for (const auto& entry : switches) {
        const Panel panel = entry.first;
        QAction* action = commands.addSwitch(menu, entry.second, false,
                                             [&, panel](bool on) { session.showPanel(panel, on); });
        follow(session, &Session::viewChanged, action,
               [&, action, panel] { action->setChecked(session.panels().contains(panel)); });
    }
}

void addPresenting(QMenu* menu, Commands& commands, Session& session) {
    Preferences& preferences = session.preferences;
    QAction* present =
        commands.addSwitch(menu, {"present", Tr::tr("&Present in Full Screen"), {{"F5"}, {"F11"}}},
                           false, [&](bool on) { session.setPresenting(on); });
    QAction* lock = commands.addSwitch(
        menu, {"lock", Tr::tr("Loc&k the Board"), {{"Ctrl+K"}}, Tr::tr("Board locked")}, false,
        [&](bool on) { session.setLocked(on); });
    follow(session, &Session::viewChanged, present, [&, present, lock] {
        present->setChecked(session.presenting());
        present->setIconText(session.presenting() ? Tr::tr("Leave full screen")
                                                  : Tr::tr("Full screen"));
        lock->setChecked(session.locked());
    });
    commands.add(menu, {"largerText", Tr::tr("L&arger Text"), {{"Ctrl++"}, {"Ctrl+="}}},
                 [&] { preferences.setTextSize(preferences.textSize() + 10); });
    commands.add(menu, {"smallerText", Tr::tr("&Smaller Text"), {{"Ctrl+-"}}},
                 [&] { preferences.setTextSize(preferences.textSize() - 10); });
    commands.add(menu, {"normalText", Tr::tr("&Normal Text"), {{"Ctrl+0"}}},
                 [&] { preferences.setTextSize(100); });
}

}  // namespace

void fillViewMenu(QMenu* menu, Commands& commands, Session& session,
                  const std::function<void(const QString&)>& switchLanguage) {
    Preferences& preferences = session.preferences;
    addPresenting(menu, commands, session);
    fillPanelsMenu(menu->addMenu(Tr::tr("Pan&els")), commands, session);
    menu->addSeparator();
    QActionGroup* orders = commands.addChoice(
        menu, "bitOrder",
        {{"bit0Right", Tr::tr("Bit 0 on the &Right, as Numbers Are Written")},
         {"bit0Left", Tr::tr("Bit 0 on the &Left, as in Contest Programs")}},
        0, [&](int order) {
            session.setRules({static_cast<BitOrder>(order), session.rules().fault});
        });
    follow(session, &Session::viewChanged, orders, [&, orders] {
        orders->actions().at(static_cast<int>(session.rules().bit0))->setChecked(true);
    });
    menu->addSeparator();
    commands.add(menu, {"zoomIn", Tr::tr("Zoom &In on the Board"), {{"+"}, {"="}}},
                 [&] { emit session.zoomRequested(1.5); });
    commands.add(menu, {"zoomOut", Tr::tr("Zoom &Out"), {{"-"}}},
                 [&] { emit session.zoomRequested(1 / 1.5); });
    menu->addSeparator();
    commands.addChoice(menu->addMenu(Tr::tr("&Colours")), "colors",
                       {{"systemColors", Tr::tr("As the &System")},
                        {"lightColors", Tr::tr("&Light")},
                        {"darkColors", Tr::tr("&Dark")}},
                       static_cast<int>(preferences.colorScheme()), [&](int scheme) {
                           preferences.setColorScheme(static_cast<ColorScheme>(scheme));
                       });
    // These names are never translated: they are for someone who cannot read the present language.
    commands.addChoice(
        menu->addMenu("Lan&guage / 语言"), "language",
        {{"systemLanguage", Tr::tr("As the &System")},
         {"english", "&English"},
         {"chinese", "简体中文(&C)"}},
        static_cast<int>(languages().indexOf(preferences.language())) + 1,
        [switchLanguage](int choice) { switchLanguage(languages().value(choice - 1)); });
}

}  // namespace bitqueens
