#include "menus.h"
#include "tr.h"

namespace bitqueens {
namespace {

/// Clickers send any of these keys. In front of a class, and in a lesson, all go on or back.
void shareClickerKeys(const Commands& commands, const View& view) {
    using Keys = QList<QKeySequence>;
    const std::tuple<const char*, Keys, Keys> usualAndClicking[] = {
        {"play", {{"Space"}, {"P"}}, {{"P"}}},
        {"forward", {{"Right"}}, {}},
        {"back", {{"Left"}}, {}},
        {"faster", {{"Up"}}, {}},
        {"slower", {{"Down"}}, {}},
        {"next", {{"PgDown"}}, {{"PgDown"}, {"Right"}, {"Down"}, {"Space"}}},
        {"previous", {{"PgUp"}}, {{"PgUp"}, {"Left"}, {"Up"}}}};
    for (const auto& entry : usualAndClicking) {
        QAction* action = commands.action(std::get<0>(entry));
        followAll(
            action,
            [&view, action, entry] {
                const bool clicking = view.presenting() || view.manner().isGuided();
                action->setShortcuts(clicking ? std::get<2>(entry) : std::get<1>(entry));
            },
            view);
    }
}

}  // namespace

void fillSearchMenu(Session& session, const WindowParts& parts) {
    Commands& commands = parts.commands;
    QMenu* menu = commands.menu("searchMenu");
    Playback& playback = session.stage.playback;
    LiveCount& count = session.stage.count;
    View& view = session.stage.view;
    commands.add(menu, {"play", Tr::tr("&Play or Pause")},
                 [&] { playback.running() ? playback.pause() : playback.play(); });
    commands.add(menu, {"forward", Tr::tr("Step &Forward"), {}, Tr::tr("Step")},
                 [&] { playback.stepForward(); });
    commands.add(menu, {"back", Tr::tr("Step &Back"), {}, Tr::tr("Back")},
                 [&] { playback.stepBack(); });
    commands.add(menu, {"next", Tr::tr("&Next, on a Clicker")},
                 [&] { session.activities.current().next(); });
    commands.add(menu, {"previous", Tr::tr("P&revious, on a Clicker")},
                 [&] { session.activities.current().previous(); });
    commands.add(menu, {"stepOver", Tr::tr("Step O&ver a Call"), {{"O"}}},
                 [&] { playback.stepOver(); });
    commands.add(menu, {"stepOut", Tr::tr("Step Ou&t of This Call"), {{"U"}}},
                 [&] { playback.stepOut(); });
    commands.add(menu, {"deadEnd", Tr::tr("Run to the Next &Dead End"), {{"D"}}},
                 [&] { playback.toNextDeadEnd(); });
    commands.add(menu, {"toStart", Tr::tr("To the &Start"), {{"Home"}}},
                 [&] { playback.toStart(); });
    commands.add(menu, {"toEnd", Tr::tr("To the &End"), {{"End"}}}, [&] { playback.toEnd(); });
    menu->addSeparator();
    commands.addChoice(menu, "stepSize",
                       {{"byOperator", Tr::tr("Step by &Operator"), {{"1"}}, Tr::tr("Operator")},
                        {"byLine", Tr::tr("Step by &Line"), {{"2"}}, Tr::tr("Line")},
                        {"byQueen", Tr::tr("Step by &Queen"), {{"3"}}, Tr::tr("Queen")},
                        {"bySolution", Tr::tr("Step by Sol&ution"), {{"4"}}, Tr::tr("Solution")}},
                       [&](int size) { playback.setStepSize(static_cast<StepSize>(size)); });
    QActionGroup* sizes = commands.choice("stepSize");
    follow(playback, &Playback::controlsChanged, sizes, [&, sizes] {
        sizes->actions().at(static_cast<int>(playback.stepSize()))->setChecked(true);
    });
    menu->addSeparator();
    commands.add(menu, {"faster", Tr::tr("F&aster")},
                 [&] { playback.setSpeed(playback.speed() + 2); });
    commands.add(menu, {"slower", Tr::tr("Slo&wer")},
                 [&] { playback.setSpeed(playback.speed() - 2); });
    menu->addSeparator();
    shareClickerKeys(commands, view);
    // In Explore the search is out of sight, and the gallery needs its keys.
    enable(menu->actions(), view, [&] { return view.manner().showsSearch; });
    commands.add(menu, {"toggleCount", Tr::tr("Start or Stop the Exact &Count"), {{"Ctrl+."}}},
                 [&] { count->running ? count.stop() : count.countExactly(); });
    commands.add(nullptr, {"escape", Tr::tr("Pause, or Leave Full Screen"), {{"Esc"}}}, [&] {
        playback.pause();
        if (view.presenting()) view.setPresenting(false);
    });
}

}  // namespace bitqueens
