#pragma once

#include "document.h"
#include "preferences.h"

namespace bitqueens {

/// What the present activity asks of the shared parts.
struct Manner {
    /// The user's own board is on show, and clicks and menus may change it.
    bool editsBoard = false;
    bool showsSearch = true;
    /// Room is kept for an answer, so that the board holds still between questions.
    bool asks = false;
    /// A lesson has set the view up: no change is remembered, and what is not yet taught is left
    /// out.
    bool scripted = false;
    /// The stage's draft is on show, to be typed in.
    bool writes = false;

    /// The card has the buttons that go on and back, and so the bar below is not shown.
    bool isGuided() const { return asks || scripted; }
};

/// How things are shown, as opposed to what is.
class View : public QObject {
    Q_OBJECT
public:
    View(Preferences& preferences, Document& board);

    const Manner& manner() const { return manner_; }
    void setManner(Manner manner);
    bool editable() const { return manner_.editsBoard && !board_.isLocked(); }

    const Panels& panels() const { return panels_; }
    bool shows(Panel panel) const { return panels_.contains(panel); }
    bool showsBoard() const { return !shows(Panel::Sandbox); }
    void setPanels(const Panels& panels);
    void showPanel(Panel panel, bool shown);

    const Sandbox& sandbox() const { return sandbox_; }
    void setSandbox(const Sandbox& sandbox);

    /// The object name of the panel that is docked beside the page. Empty for none.
    const QString& sidePanel() const { return sidePanel_; }
    void showSidePanel(const QString& name);

    bool presenting() const { return presenting_; }
    /// Presenting also locks the board, against stray taps on a whiteboard.
    void setPresenting(bool presenting);

signals:
    void changed();
    /// For whichever board is on show.
    void zoomRequested(double factor);

private:
    Preferences& preferences_;
    Document& board_;
    Manner manner_;
    Panels panels_;
    Sandbox sandbox_;
    QString sidePanel_;
    bool presenting_ = false;
};

}  // namespace bitqueens
