#pragma once

#include <QScrollArea>

#include "gui/modes/write/write.h"
#include "gui/views/code/boxes_view.h"

namespace bitqueens {

/// The board on the left. On the right the program, its verdict, its counts and the buttons.
class WritePage : public QWidget {
public:
    WritePage(Write& write, Workspace& workspace, Appearance& appearance);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* makeButtons();
    QPushButton* makeStartButton();
    QPushButton* makeCopyButton();
    void arrange();

    Write& write_;
    Appearance& appearance_;
    QWidget* board_;
    QScrollArea* scroller_ = new QScrollArea(this);
    QVBoxLayout* column_;
    BoxesView* boxes_;
    QWidget* verdict_;
};

}  // namespace bitqueens
