#include "gui/common/commands.h"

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

void Commands::addMenu(QMenuBar& bar, const char* name, const QString& title) {
    menus_[name] = bar.addMenu(title);
}

void Commands::addKeyGroup(const char* name, const QString& title) {
    menus_[name] = new QMenu(title, &owner_);
}

void Commands::addChoice(QMenu* menu, const char* name, const QList<Spec>& specs,
                         const std::function<void(int)>& choose) {
    auto* group = new QActionGroup(&owner_);
    group->setObjectName(name);
    for (int i = 0; i < specs.size(); ++i)
        group->addAction(add(menu, specs[i], [choose, i] { choose(i); }))->setCheckable(true);
}

QAction* Commands::addSwitch(QMenu* menu, const Spec& spec, const std::function<void(bool)>& set) {
    QAction* action = add(menu, spec, {});
    action->setCheckable(true);
    QObject::connect(action, &QAction::triggered, &owner_, set);
    return action;
}

}  // namespace bitqueens
