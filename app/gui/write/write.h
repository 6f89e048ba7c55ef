#pragma once

#include "activity.h"
#include "draft.h"
#include "presets.h"
#include "program_copy.h"

namespace bitqueens {

/// The student's own program: typed into the skeleton, judged at each key, and run on the board.
class Write : public Activity {
public:
    /// Which board a wrong program is shown on.
    enum class Where { AtMistake, OnOwnBoard };

    Write(Stage& stage, Document& board, Preferences& preferences);

    std::optional<Commands::Spec> tab() const override;
    void enter() override;
    void leave() override;
    /// Null while a mistake is shown on a board that is not the user's.
    Document* document() const override;
    void addCommands(const WindowParts& parts) override;
    QWidget* makePage(const WindowParts& parts) override;

    /// What the student had typed is put aside, and `putAside` has it.
    void startFrom(const HoleTexts& texts, Where where = Where::AtMistake);
    std::vector<HoleTexts> putAside() const { return preferences_.programsPutAside(); }
    void copy(QWidget* window, ProgramLanguage language) const;
    void goTo(Where where);

    Draft draft;

private:
    void show();
    void followStage();

    Document& board_;
    Preferences& preferences_;
    Where where_ = Where::AtMistake;
    /// The program as this window last stored it. Another window may have stored its own since.
    std::optional<HoleTexts> stored_;
    /// While this is the current activity: the place of the search that was on show before.
    std::optional<Position> before_;
};

}  // namespace bitqueens
