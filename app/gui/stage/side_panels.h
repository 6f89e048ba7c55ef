#pragma once

#include <QFrame>
#include <QLabel>
#include <QStackedLayout>

#include "appearance.h"
#include "view.h"

namespace bitqueens {

/// The dock beside the page. It holds whichever panel the view names, under that panel's window
/// title, so that no tool ever covers the board.
class SidePanels : public QFrame {
public:
    SidePanels(View& view, Appearance& appearance, QWidget* parent);

    /// The panel is made when it is first wanted.
    void add(const QString& name, const std::function<QWidget*()>& make);

private:
    void follow();

    View& view_;
    QLabel* title_;
    QStackedLayout* stack_ = new QStackedLayout;
    std::map<QString, std::function<QWidget*()>> makers_;
};

}  // namespace bitqueens
