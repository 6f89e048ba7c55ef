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

/// A round of questions on the user's own board, from where the search stands.
class QuizRound : public Mode {
public:
    static constexpr int kLength = 12;

    QuizRound(Workspace& workspace, Document& board) : Mode(workspace), board_(board) {}

    void enter() override;
    Document* document() const override { return &board_; }
    /// Reveals the open question, or asks the next, or shows the score, or ends the round.
    void next() override;
    Guide guide(const Theme& theme) override;
    void addCommands(const WindowParts& parts) override;

private:
    void showScore();

    Document& board_;
    int asked_ = 0;
    bool over_ = false;
};

}  // namespace bitqueens
