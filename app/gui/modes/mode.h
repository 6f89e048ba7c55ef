#pragma once

#include <QFrame>
#include <QLabel>
#include <QStackedLayout>

#include "gui/common/appearance.h"
#include "gui/common/commands.h"
#include "gui/common/preferences.h"
#include "gui/documents/opener.h"
#include "gui/export/picture.h"
#include "gui/state/workspace.h"
#include "gui/views/code/guide.h"
#include "program/whole_program.h"

namespace bitqueens {

/// The dock beside the page. It holds whichever panel the view names, under that panel's window
/// title, so that no tool ever covers the board.
class SidePanels : public QFrame {
public:
    SidePanels(ViewOptions& view, Appearance& appearance, QWidget* parent);

    /// The panel is made when it is first wanted.
    void add(const QString& name, const std::function<QWidget*()>& make);

private:
    void follow();

    ViewOptions& view_;
    QLabel* title_;
    QStackedLayout* stack_ = new QStackedLayout;
    std::map<QString, std::function<QWidget*()>> makers_;
};

/// What a mode needs to add its menus, dialogs and page to the window.
struct WindowParts {
    Commands& commands;
    Appearance& appearance;
    Opener& opener;
    Saver& saver;
    SidePanels& sidePanels;
};

/// One thing to do in the window. Exactly one is current at any time.
class Mode : public QObject {
    Q_OBJECT
public:
    /// Its button at the top. One with none is part of the first mode, and has a menu item.
    virtual std::optional<Commands::Spec> tab() const { return std::nullopt; }

    /// Sets the view's flags, and puts on show whatever is not the user's own board.
    virtual void enter() = 0;
    /// Puts back what `enter` has changed.
    virtual void leave() {}

    /// What Save means, and the title names. Null if what is on show is nobody's work.
    virtual Document* document() const { return nullptr; }
    /// A clicker's two buttons.
    virtual void next() { workspace_.playback.stepForward(); }
    virtual void previous() { workspace_.playback.stepBack(); }
    /// The card above the code.
    virtual Guide guide(const Theme& /*theme*/) { return {}; }
    virtual void addToPicture(Picture& /*picture*/) const {}

    // These four are called again at each change of language.
    virtual void addCommands(const WindowParts& /*parts*/) {}
    /// Null for the shared page of the search.
    virtual QWidget* makePage(const WindowParts& /*parts*/) { return nullptr; }
    /// For the left of the page.
    virtual QWidget* makeSidebar(Appearance& /*appearance*/) { return nullptr; }
    /// For the left of the top bar.
    virtual QWidget* makeBarControl() { return nullptr; }

signals:
    /// It asks to be the current mode, or that the first one be.
    void wanted();
    void done();
    /// Its guide or its document.
    void changed();

protected:
    explicit Mode(Workspace& workspace) : workspace_(workspace) {}
    Workspace& workspace() const { return workspace_; }

private:
    Workspace& workspace_;
};

/// The modes, and which one is current.
class Modes : public QObject {
    Q_OBJECT
public:
    Modes(Workspace& workspace, Document& board, std::vector<Mode*> all);

    const std::vector<Mode*>& all() const { return all_; }
    Mode& current() const { return *current_; }
    bool isCurrent(const Mode& mode) const { return current_ == &mode; }
    bool isSwitching() const { return switching_; }
    void switchTo(Mode& mode);
    void switchToFirst() { switchTo(*all_.front()); }

signals:
    void changed();

private:
    Workspace& workspace_;
    std::vector<Mode*> all_;
    Mode* current_;
    bool switching_ = false;
};

/// The page of every mode that has none of its own.
QWidget* makeSearchPage(Workspace& workspace, Modes& modes, Appearance& appearance);

/// The lessons in a folder that is built into the program, in the order of their names.
std::vector<Lesson> builtInLessons(const QString& folder);

/// Puts the search of `shown` on the clipboard as a whole program for that kind of board, and says
/// what it reads. A typed program is copied in `language`, and ours as it is listed.
void copyWholeProgram(QWidget* window, const ViewState& shown, const Preferences& preferences,
                      ProgramLanguage language);

}  // namespace bitqueens
