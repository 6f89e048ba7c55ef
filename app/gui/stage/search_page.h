#pragma once

#include <map>

#include "activity.h"
#include "stage_view.h"
#include "step_sentences.h"

namespace bitqueens {

class GuideCard;
class HolesView;

/// The board or the sandbox on the left, and a column of panels on the right.
class SearchPage : public QWidget {
public:
    SearchPage(Stage& stage, Activities& activities, Appearance& appearance);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addPanel(Panel panel, Canvas* canvas);
    void arrange();
    void arrangeSandbox();
    void arrangeColumn(QRect column);
    bool shows(Panel panel) const { return stage_.view.shows(panel); }

    Stage& stage_;
    Appearance& appearance_;
    StageView* board_;
    QWidget* sandbox_;
    GuideCard* guide_;
    HolesView* holes_;
    std::map<Panel, Canvas*> panels_;
};

}  // namespace bitqueens
