#pragma once

#include "activity.h"
#include "tr.h"

namespace bitqueens {

/// Switches to try the bit tricks on, in place of the board.
class BitSandbox : public Activity {
public:
    explicit BitSandbox(Stage& stage) : Activity(stage) {}

    void enter() override {
        stage().view.setManner({});
        stage().view.showPanel(Panel::Sandbox, true);
    }
    void leave() override { stage().view.showPanel(Panel::Sandbox, false); }

    void addCommands(const WindowParts& parts) override {
        QAction* action = parts.commands.addSwitch(
            parts.commands.menu("teachMenu"), {"sandbox", Tr::tr("Bit &Sandbox"), {{"Ctrl+B"}}},
            [this](bool on) { on ? emit wanted() : emit done(); });
        const View& view = stage().view;
        tick(action, view, [&view] { return !view.showsBoard() && !view.manner().scripted; });
    }
};

}  // namespace bitqueens
