#pragma once

#include "gui/common/commands.h"
#include "gui/modes/mode.h"
#include "gui/modes/write/own_file.h"
#include "gui/state/draft.h"
#include "program/presets.h"

namespace bitqueens {

/// The preset as an item of a menu.
Commands::Spec commandFor(Preset preset);

/// The student's own program, on the board. It is either typed into the skeleton and judged at each
/// key, or a file of theirs.
class Write : public Mode {
public:
    /// Which board a wrong program is shown on.
    enum class Where { AtMistake, OnOwnBoard };

    Write(Workspace& workspace, Document& board, Preferences& preferences);

    std::optional<Commands::Spec> tab() const override;
    void enter() override;
    void leave() override;
    /// Null while a mistake is shown on a board that is not the user's.
    Document* document() const override;
    void addCommands(const WindowParts& parts) override;
    QWidget* makePage(const WindowParts& parts) override;
    QWidget* makeBarControl() override;

    /// What the student had typed is put aside, and `putAside` has it.
    void startFrom(const BoxTexts& texts, Where where = Where::AtMistake);
    std::vector<BoxTexts> putAside() const { return preferences_.programsPutAside(); }
    void copy(QWidget* window, ProgramLanguage language) const;
    void goTo(Where where);

    bool showsFile() const { return before_ && showsFile_; }
    /// Goes to the page of the file, or of the boxes.
    void showFile(bool shown);
    /// It is not run. With no `task`, that stays as it is.
    void openFile(const File& path, std::optional<check::Task> task = {});
    void runFileOnOwnBoard() { file.runOn(board_.board()); }

    Draft draft;
    OwnFile file;

private:
    void show();
    void showBoxes();
    void showOwnFile();
    void followViewState();

    Document& board_;
    Preferences& preferences_;
    Where where_ = Where::AtMistake;
    bool showsFile_ = false;

    /// The program as this window last stored it. Another window may have stored its own since.
    std::optional<BoxTexts> stored_;
    /// While this is the current mode: the place of the search that was on show before.
    std::optional<Position> before_;
};

}  // namespace bitqueens
