#pragma once

#include "gui/modes/explore/explorer.h"
#include "gui/modes/explore/gallery.h"
#include "gui/modes/mode.h"

namespace bitqueens {

/// Where the solutions of the user's own board are, or why there are none; and puzzles.
class Explore : public Mode {
public:
    Explore(Workspace& workspace, Document& board);

    std::optional<Commands::Spec> tab() const override;
    void enter() override;
    void leave() override;
    Document* document() const override { return &board_; }
    void addToPicture(Picture& picture) const override;
    void addCommands(const WindowParts& parts) override;
    QWidget* makePage(const WindowParts& parts) override;

    void startPuzzle(const Board& puzzle);

    Explorer explorer;
    Gallery gallery;

private:
    void makePuzzle(Saver& saver);
    void setMaking(bool making);

    Document& board_;
    bool making_ = false;
    Job puzzleJob_{[this] { setMaking(false); }};
};

void openDensityExperiment(int boardSize, FileChooser& chooser, Appearance& appearance,
                           QWidget* parent);

}  // namespace bitqueens
