#pragma once

#include "gui/common/text.h"
#include "gui/modes/mode.h"

namespace bitqueens {

/// Switches to try the bit tricks on, in place of the board.
class BitSandbox : public Mode {
public:
    explicit BitSandbox(Workspace& workspace) : Mode(workspace) {}

    void enter() override {
        workspace().view.setFlags({});
        workspace().view.showPanel(Panel::Sandbox, true);
    }
    void leave() override { workspace().view.showPanel(Panel::Sandbox, false); }

    void addCommands(const WindowParts& parts) override {
        QAction* action = parts.commands.addSwitch(
            parts.commands.menu("teachMenu"), {"sandbox", Tr::tr("Bit &Sandbox"), {{"Ctrl+B"}}},
            [this](bool on) { on ? emit wanted() : emit done(); });
        const ViewOptions& view = workspace().view;
        tick(action, view, [&view] { return !view.showsBoard() && !view.flags().scripted; });
    }
};

}  // namespace bitqueens
