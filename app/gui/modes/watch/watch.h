#pragma once

#include "gui/modes/mode.h"

namespace bitqueens {

/// The search, step by step, on the user's own board.
class Watch : public Mode {
public:
    Watch(Workspace& workspace, Document& board, Preferences& preferences)
        : Mode(workspace), board_(board), preferences_(preferences) {}

    std::optional<Commands::Spec> tab() const override;
    void enter() override { workspace().view.setFlags({.editsBoard = true}); }
    Document* document() const override { return &board_; }
    void addCommands(const WindowParts& parts) override;

private:
    void addListings(QMenu* menu, Commands& commands);

    Document& board_;
    Preferences& preferences_;
};

}  // namespace bitqueens
