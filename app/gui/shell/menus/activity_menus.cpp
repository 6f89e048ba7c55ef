#include "menus.h"

namespace bitqueens {

void fillActivityMenus(Session& session, const WindowParts& parts) {
    Activities& activities = session.activities;
    QList<Activity*> tabs;
    QList<Commands::Spec> specs;
    for (Activity* activity : activities.all()) {
        if (!activity->tab()) continue;
        tabs << activity;
        specs << activity->tab().value();
        specs.last().keys = {QString("Ctrl+%1").arg(tabs.size())};
    }
    QMenu* menu = parts.commands.menu("lessonsMenu");
    parts.commands.addChoice(menu, "activity", specs,
                             [&activities, tabs](int tab) { activities.switchTo(*tabs[tab]); });
    tick(parts.commands.choice("activity"), activities, [&activities, tabs] {
        return std::max<qsizetype>(tabs.indexOf(&activities.current()), 0);
    });
    for (Activity* activity : activities.all()) activity->addCommands(parts);
}

}  // namespace bitqueens
