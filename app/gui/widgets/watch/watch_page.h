#pragma once

#include <map>

#include "stage_view.h"
#include "step_sentences.h"

namespace bitqueens {

class GuideCard;

/// The stage or the sandbox on the left, and a column of panels on the right. Lessons use it too.
class WatchPage : public QWidget {
public:
    WatchPage(Session& session, Appearance& appearance);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addPanel(Panel panel, Canvas* canvas);
    void arrange();
    void arrangeSandbox();
    void arrangeColumn(QRect column);
    bool shows(Panel panel) const;
    Sentence sentence() const;

    Session& session_;
    Appearance& appearance_;
    StageView* stage_;
    QWidget* sandbox_;
    GuideCard* guide_;
    std::map<Panel, Canvas*> panels_;
};

}  // namespace bitqueens
