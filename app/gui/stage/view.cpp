#include "view.h"

#include "follow.h"
#include "variable_names.h"

namespace bitqueens {

View::View(Preferences& preferences, Document& board)
    : preferences_(preferences), board_(board), panels_(preferences.panels()) {
    followAll(
        this,
        [this] {
            useNotation(Notation(preferences_.listingStyle(), preferences_.renamings()));
            emit changed();
        },
        preferences);
    connect(&board, &Document::changed, this, &View::changed);
}

void View::setManner(Manner manner) {
    manner_ = manner;
    emit changed();
}

void View::setPanels(const Panels& panels) {
    panels_ = panels;
    if (!manner_.scripted) preferences_.setPanels(panels);
    emit changed();
}

void View::showPanel(Panel panel, bool shown) {
    Panels panels = panels_;
    panels.erase(panel);
    if (shown) panels.insert(panel);
    setPanels(panels);
}

void View::setSandbox(const Sandbox& sandbox) {
    sandbox_ = sandbox;
    emit changed();
}

void View::showSidePanel(const QString& name) {
    sidePanel_ = name;
    emit changed();
}

void View::setPresenting(bool presenting) {
    presenting_ = presenting;
    board_.setLocked(presenting);
}

}  // namespace bitqueens
