#include "commands.h"

namespace bitqueens {

QAction* Commands::add(QMenu* menu, const Spec& spec, std::function<void()> run) {
    auto* action = new QAction(spec.text, &owner_);
    action->setObjectName(spec.name);
    action->setShortcuts(spec.keys);
    action->setIconText(spec.shortText);
    if (run) QObject::connect(action, &QAction::triggered, &owner_, std::move(run));

    owner_.addAction(action);
    if (menu != nullptr) menu->addAction(action);
    return action;
}

QActionGroup* Commands::addChoice(QMenu* menu, const char* name, const QList<Spec>& specs,
                                  int chosen, const std::function<void(int)>& choose) {
    auto* group = new QActionGroup(&owner_);
    group->setObjectName(name);
    for (int i = 0; i < specs.size(); ++i) {
        QAction* action = group->addAction(add(menu, specs[i], [choose, i] { choose(i); }));
        action->setCheckable(true);
        action->setChecked(i == chosen);
    }
    return group;
}

QAction* Commands::addSwitch(QMenu* menu, const Spec& spec, bool on,
                             const std::function<void(bool)>& set) {
    QAction* action = add(menu, spec, {});
    action->setCheckable(true);
    action->setChecked(on);
    QObject::connect(action, &QAction::triggered, &owner_, set);
    return action;
}

}  // namespace bitqueens
