#include "side_panels.h"

#include "controls.h"
#include "follow.h"
#include "forms.h"
#include "tr.h"

namespace bitqueens {

SidePanels::SidePanels(View& view, Appearance& appearance, QWidget* parent)
    : QFrame(parent), view_(view), title_(plainLabel({}, "muted")) {
    setObjectName("sidePanels");
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QPushButton* close = namedButton("closePanel", Tr::tr("Close"));
    close->setFocusPolicy(Qt::TabFocus);
    connect(close, &QPushButton::clicked, this, [&view] { view.showSidePanel({}); });
    auto* heading = new QHBoxLayout;
    heading->addWidget(title_, 1);
    heading->addWidget(close);
    auto* column = new QVBoxLayout(this);
    column->addLayout(heading);
    column->addLayout(stack_, 1);
    appearance.bind(this, [this, column, &appearance] {
        setFixedWidth(appearance.scaled(370));
        column->setContentsMargins(QMargins() + appearance.scaled(8));
    });
    followAll(
        this, [this] { follow(); }, view);
}

void SidePanels::add(const QString& name, const std::function<QWidget*()>& make) {
    makers_[name] = make;
    follow();
}

void SidePanels::follow() {
    const QString name = view_.sidePanel();
    setVisible(makers_.contains(name) && !view_.presenting());
    if (isHidden()) return;
    auto* panel = findChild<QWidget*>(name, Qt::FindDirectChildrenOnly);
    if (panel == nullptr) {
        panel = makers_[name]();
        panel->setObjectName(name);
        stack_->addWidget(panel);
        connect(panel, &QWidget::windowTitleChanged, this, &SidePanels::follow);
    }
    stack_->setCurrentWidget(panel);
    title_->setText(panel->windowTitle());
}

}  // namespace bitqueens
