#pragma once

#include <QAction>
#include <QActionGroup>
#include <QMenu>
#include <functional>

#include "follow.h"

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

    /// With no menu, the action has only its keys.
    QAction* add(QMenu* menu, const Spec& spec, std::function<void()> run);
    /// One of several; `choose` gets the index in `specs`.
    QActionGroup* addChoice(QMenu* menu, const char* name, const QList<Spec>& specs, int chosen,
                            const std::function<void(int)>& choose);
    QAction* addSwitch(QMenu* menu, const Spec& spec, bool on,
                       const std::function<void(bool)>& set);

    QAction* action(const char* name) const { return owner_.findChild<QAction*>(name); }
    QActionGroup* choice(const char* name) const { return owner_.findChild<QActionGroup*>(name); }

private:
    QWidget& owner_;
};

}  // namespace bitqueens
