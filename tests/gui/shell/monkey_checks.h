#pragma once

#include <map>
#include <set>

#include "gui/window_fixture.h"

namespace bitqueens::test {

/// A window whose promises are checked after every event.
class CheckedWindow : public Window {
protected:
    /// Every count and map belongs to what is on show.
    void expectTrueFigures();
    /// Nothing if the board is too large to search at every event, or the program is stopped.
    std::optional<Count> freshCount();

    /// The mark is on exactly when a document differs from its file.
    void expectTrueMarks() const;

    /// From now on, notes what is typed in Write and in the course.
    void watchTyping();
    /// Each program is in its boxes or among those put aside, and each scene opens with its lines.
    void expectTypingKept() const;
    void forgetTypingInScenes() { typedInScenes_.clear(); }

    /// What the user did in one event that allows a file to change.
    struct Consent {
        /// In a file dialog, or by agreeing to replace it. An export may write it later.
        std::set<QString> namedFiles;
        std::set<QString> replaceableFiles;
        bool answeredADialog = false;
    };
    /// Call it before an event, and after changing a file behind the window's back.
    void rememberFiles();
    void expectOnlyKnowingWrites();

    Consent consent;

private:
    std::map<QString, QByteArray> filesNow() const;

    /// The last form of each program. The last one is being typed, unless it is empty.
    std::vector<BoxTexts> typedPrograms_{{}};
    std::map<std::tuple<int, int, CodeBox>, std::string> typedInScenes_;
    std::map<QString, QByteArray> files_;
    /// The files that Save could rewrite with nothing lost, and without a dialog.
    std::set<QString> ownFiles_;
    std::set<QString> hiddenFiles_;
    std::optional<std::pair<ViewState, std::optional<Count>>> fresh_;
};

}  // namespace bitqueens::test
