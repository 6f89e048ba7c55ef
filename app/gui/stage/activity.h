#pragma once

#include "appearance.h"
#include "commands.h"
#include "guide.h"
#include "opener.h"
#include "picture.h"
#include "side_panels.h"
#include "stage.h"

namespace bitqueens {

/// What an activity needs to add its menus, dialogs and page to the window.
struct WindowParts {
    Commands& commands;
    Appearance& appearance;
    Opener& opener;
    Saver& saver;
    SidePanels& sidePanels;
};

/// One thing to do in the window. Exactly one is current at any time.
class Activity : public QObject {
    Q_OBJECT
public:
    /// Its button at the top. One with none is part of the first activity, and has a menu item.
    virtual std::optional<Commands::Spec> tab() const { return std::nullopt; }

    /// Sets the view's manner, and puts on show whatever is not the user's own board.
    virtual void enter() = 0;
    /// Puts back what `enter` has changed.
    virtual void leave() {}

    /// What Save means, and the title names. Null if what is on show is nobody's work.
    virtual Document* document() const { return nullptr; }
    /// A clicker's two buttons.
    virtual void next() { stage_.playback.stepForward(); }
    virtual void previous() { stage_.playback.stepBack(); }
    /// The card above the code.
    virtual Guide guide(const Theme& /*theme*/) { return {}; }
    virtual void addToPicture(Picture& /*picture*/) const {}

    // These three are called again at each change of language.
    virtual void addCommands(const WindowParts& /*parts*/) {}
    /// Null for the shared page of the search.
    virtual QWidget* makePage(const WindowParts& /*parts*/) { return nullptr; }
    /// For the left of the top bar.
    virtual QWidget* makeBarControl() { return nullptr; }

signals:
    /// It asks to be the current activity, or that the first one be.
    void wanted();
    void done();
    /// Its guide or its document.
    void changed();

protected:
    explicit Activity(Stage& stage) : stage_(stage) {}
    Stage& stage() const { return stage_; }

private:
    Stage& stage_;
};

/// The activities, and which one is current.
class Activities : public QObject {
    Q_OBJECT
public:
    Activities(Stage& stage, Document& board, std::vector<Activity*> all);

    const std::vector<Activity*>& all() const { return all_; }
    Activity& current() const { return *current_; }
    bool isCurrent(const Activity& activity) const { return current_ == &activity; }
    bool isSwitching() const { return switching_; }
    void switchTo(Activity& activity);
    void switchToFirst() { switchTo(*all_.front()); }

signals:
    void changed();

private:
    Stage& stage_;
    std::vector<Activity*> all_;
    Activity* current_;
    bool switching_ = false;
};

}  // namespace bitqueens
