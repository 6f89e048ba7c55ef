#include "language.h"
#include "menus.h"
#include "tr.h"

namespace bitqueens {
namespace {

void fillPanelsMenu(QMenu* menu, Commands& commands, View& view) {
    const std::pair<Panel, Commands::Spec> switches[] = {
        {Panel::Bits, {"showBits", Tr::tr("&Bits")}},
        {Panel::Workbench, {"showWorkbench", Tr::tr("&Workbench, When Stepping by Operator")}},
        {Panel::Code, {"showCode", Tr::tr("&Code")}},
        {Panel::Sentence, {"showSentence", Tr::tr("&Sentence")}},
        {Panel::Stack, {"showStack", Tr::tr("Call St&ack")}},
        {Panel::Tree, {"showTree", Tr::tr("Search &Tree")}}};
    for (const auto& entry : switches) {
        const Panel panel = entry.first;
        tick(commands.addSwitch(menu, entry.second,
                                [&, panel](bool on) { view.showPanel(panel, on); }),
             view, [&, panel] { return view.shows(panel); });
    }
}

void addPresenting(QMenu* menu, Commands& commands, Session& session) {
    Preferences& preferences = session.preferences;
    View& view = session.stage.view;
    Document& board = session.documents.board;
    QAction* present =
        commands.addSwitch(menu, {"present", Tr::tr("&Present in Full Screen") + "\tF5", {{"F11"}}},
                           [&](bool on) { view.setPresenting(on); });
    followAll(
        present,
        [&, present] {
            present->setChecked(view.presenting());
            present->setIconText(view.presenting() ? Tr::tr("Leave full screen")
                                                   : Tr::tr("Full screen"));
        },
        view);
    // A clicker's start button sends one of these, and may be pressed twice.
    commands.add(nullptr, {"startPresenting", Tr::tr("Start Presenting"), {{"F5"}, {"Shift+F5"}}},
                 [&] {
                     if (!view.presenting()) view.setPresenting(true);
                 });
    tick(commands.addSwitch(
             menu, {"lock", Tr::tr("Loc&k the Board"), {{"Ctrl+K"}}, Tr::tr("Board locked")},
             [&](bool on) { board.setLocked(on); }),
         board, [&] { return board.isLocked(); });
    commands.add(menu, {"largerText", Tr::tr("L&arger Text"), {{"Ctrl++"}, {"Ctrl+="}}},
                 [&] { preferences.setTextSize(preferences.textSize() + 10); });
    commands.add(menu, {"smallerText", Tr::tr("&Smaller Text"), {{"Ctrl+-"}}},
                 [&] { preferences.setTextSize(preferences.textSize() - 10); });
    commands.add(menu, {"normalText", Tr::tr("&Normal Text"), {{"Ctrl+0"}}},
                 [&] { preferences.setTextSize(100); });
}

}  // namespace

void fillViewMenu(Session& session, const WindowParts& parts) {
    Commands& commands = parts.commands;
    QMenu* menu = commands.menu("viewMenu");
    Stage& stage = session.stage;
    Preferences& preferences = session.preferences;
    addPresenting(menu, commands, session);
    fillPanelsMenu(menu->addMenu(Tr::tr("Pan&els")), commands, stage.view);
    menu->addSeparator();
    commands.addChoice(menu, "bitOrder",
                       {{"bit0Right", Tr::tr("Bit 0 on the &Right, as Numbers Are Written")},
                        {"bit0Left", Tr::tr("Bit 0 on the &Left, as in Contest Programs")}},
                       [&](int order) { stage.setBitOrder(static_cast<BitOrder>(order)); });
    tick(commands.choice("bitOrder"), stage.onShow, [&] { return stage.onShow->rules.bit0; });
    menu->addSeparator();
    commands.add(menu, {"zoomIn", Tr::tr("Zoom &In on the Board"), {{"+"}, {"="}}},
                 [&] { emit stage.view.zoomRequested(1.5); });
    commands.add(menu, {"zoomOut", Tr::tr("Zoom &Out"), {{"-"}}},
                 [&] { emit stage.view.zoomRequested(1 / 1.5); });
    menu->addSeparator();
    commands.addChoice(
        menu->addMenu(Tr::tr("&Colours")), "colors",
        {{"systemColors", Tr::tr("As the &System")},
         {"lightColors", Tr::tr("&Light")},
         {"darkColors", Tr::tr("&Dark")}},
        [&](int scheme) { preferences.setColorScheme(static_cast<ColorScheme>(scheme)); });
    tick(commands.choice("colors"), preferences, [&] { return preferences.colorScheme(); });
    // These names are never translated: they are for someone who cannot read the present language.
    commands.addChoice(menu->addMenu("Lan&guage / 语言"), "language",
                       {{"systemLanguage", Tr::tr("As the &System")},
                        {"english", "&English"},
                        {"chinese", "简体中文(&C)"}},
                       [&](int choice) { preferences.setLanguage(languages().value(choice - 1)); });
    tick(commands.choice("language"), preferences,
         [&] { return languages().indexOf(preferences.language()) + 1; });
}

}  // namespace bitqueens
