#pragma once

#include <map>
#include <set>

#include "window_fixture.h"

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

    std::map<QString, QByteArray> files_;
    /// The files that Save could rewrite with nothing lost, and without a dialog.
    std::set<QString> ownFiles_;
    std::set<QString> hiddenFiles_;
    std::optional<std::pair<Shown, std::optional<Count>>> fresh_;
};

}  // namespace bitqueens::test
