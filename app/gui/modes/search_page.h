#pragma once

#include <map>

#include "gui/modes/mode.h"
#include "gui/views/board/search_view.h"
#include "program/step_sentences.h"

namespace bitqueens {

class GuideCard;
class BoxesView;

/// The board on the left and a column of panels on the right, or else a trick.
class SearchPage : public QWidget {
public:
    SearchPage(Workspace& workspace, Modes& modes, Appearance& appearance);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addPanel(Panel panel, Canvas* canvas);
    void arrange();
    void arrangeTrick();
    void arrangeColumn(QRect column);
    int operatorsHeight() const;
    bool shows(Panel panel) const { return workspace_.view.shows(panel); }

    Workspace& workspace_;
    Appearance& appearance_;
    SearchView* board_;
    QWidget* trick_;
    Canvas* tally_;
    GuideCard* guide_;
    BoxesView* boxes_;
    std::map<Panel, Canvas*> panels_;
};

}  // namespace bitqueens
