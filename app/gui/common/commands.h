#pragma once

#include <QAction>
#include <QActionGroup>
#include <QMenu>
#include <QMenuBar>
#include <functional>

#include "gui/common/follow.h"

namespace bitqueens {

/// Makes the window's actions, which live as long as `owner`. Each has an object name by which bars
/// and tests find it.
class Commands {
public:
    explicit Commands(QWidget& owner) : owner_(owner) {}

    QWidget* window() const { return owner_.window(); }

    struct Spec {
        const char* name;
        QString text;
        QList<QKeySequence> keys;
        /// For a button, where the menu's text is too long.
        QString shortText;
    };

    void addMenu(QMenuBar& bar, const char* name, const QString& title);
    /// For commands that have a key or a button, and no item. Only the list of keys shows it.
    void addKeyGroup(const char* name, const QString& title);
    QMenu* menu(const char* name) const { return menus_.value(name); }

    /// With no menu, the action is for a button or another command.
    QAction* add(QMenu* menu, const Spec& spec, std::function<void()> run);
    /// One of several; `choose` gets the index in `specs`.
    void addChoice(QMenu* menu, const char* name, const QList<Spec>& specs,
                   const std::function<void(int)>& choose);
    QAction* addSwitch(QMenu* menu, const Spec& spec, const std::function<void(bool)>& set);

    QAction* action(const char* name) const { return owner_.findChild<QAction*>(name); }
    QActionGroup* choice(const char* name) const { return owner_.findChild<QActionGroup*>(name); }

private:
    QWidget& owner_;
    QHash<QString, QMenu*> menus_;
};

// These keep actions in step with a model, whoever changes it.

void tick(QAction* action, const Trigger& model, auto isOn) {
    observe(action, {model}, [=] { action->setChecked(isOn()); });
}

void tick(QActionGroup* choice, const Trigger& model, auto chosen) {
    observe(choice, {model},
            [=] { choice->actions().at(static_cast<int>(chosen()))->setChecked(true); });
}

void enable(const QList<QAction*>& actions, const Trigger& model, auto isEnabled) {
    for (QAction* action : actions)
        observe(action, {model}, [=] { action->setEnabled(isEnabled()); });
}

}  // namespace bitqueens
