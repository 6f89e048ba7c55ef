#pragma once

#include "activity.h"

namespace bitqueens {

/// The search, step by step, on the user's own board.
class Watch : public Activity {
public:
    Watch(Stage& stage, Document& board, Preferences& preferences)
        : Activity(stage), board_(board), preferences_(preferences) {}

    std::optional<Commands::Spec> tab() const override;
    void enter() override { stage().view.setManner({.editsBoard = true}); }
    Document* document() const override { return &board_; }
    void addCommands(const WindowParts& parts) override;

private:
    void addListings(QMenu* menu, Commands& commands);

    Document& board_;
    Preferences& preferences_;
};

}  // namespace bitqueens
