#pragma once

#include <QScrollArea>

#include "holes_view.h"
#include "write.h"

namespace bitqueens {

/// The board on the left. On the right the program, its verdict, its counts and the buttons.
class WritePage : public QWidget {
public:
    /// With no `checkProgram` action, there is no button for it.
    WritePage(Write& write, Stage& stage, Appearance& appearance, QAction* checkProgram);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* makeButtons(QAction* checkProgram);
    QPushButton* makeStartButton();
    QPushButton* makeCopyButton();
    void arrange();

    Write& write_;
    const Stage& stage_;
    Appearance& appearance_;
    QWidget* board_;
    QScrollArea* scroller_ = new QScrollArea(this);
    QVBoxLayout* column_;
    HolesView* holes_;
    QWidget* verdict_;
};

}  // namespace bitqueens
