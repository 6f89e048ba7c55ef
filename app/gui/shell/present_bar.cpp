#include "gui/shell/present_bar.h"

#include <QKeyEvent>
#include <QWindow>

#include "gui/common/controls.h"
#include "gui/shell/count_view.h"

namespace bitqueens {

PresentBar::PresentBar(Workspace& workspace, Appearance& appearance, const Commands& commands,
                       QWidget* page)
    : Bar("presentBar", appearance), view_(workspace.view), blank_(new QWidget(page)) {
    constexpr int kLingerMilliseconds = 2500;
    setParent(page);
    blank_->setObjectName("blank");
    blank_->setStyleSheet("background: black");
    blank_->setCursor(Qt::BlankCursor);

    auto* steps = new QWidget;
    auto* stepRow = new QHBoxLayout(steps);
    stepRow->setContentsMargins({});
    for (const char* name : {"back", "play", "forward"})
        stepRow->addWidget(buttonFor(commands.action(name)));
    stepRow->addLayout(segmentsFor(commands.choice("stepSize")));
    QWidget* count = new CountView(workspace.viewState, workspace.count);
    QWidget* lock = buttonFor(commands.action("lock"));
    auto* rest = new QHBoxLayout;
    rest->addWidget(count);
    rest->addStretch();
    rest->addWidget(lock);
    rest->addWidget(buttonFor(commands.action("present")));
    auto* column = new QVBoxLayout(this);
    column->addWidget(steps);
    column->addLayout(rest);

    linger_.setInterval(kLingerMilliseconds);
    connect(&linger_, &QTimer::timeout, this, [this] {
        if (underMouse()) return;
        hide();
        linger_.stop();
    });
    followAll(
        this,
        [=, this] {
            steps->setVisible(view_.flags().showsSearch && !view_.flags().isGuided() &&
                              view_.showsBoard());
            count->setVisible(view_.showsBoard());
            lock->setVisible(view_.flags().editsBoard);
            if (view_.presenting()) return;
            hide();
            blank_->hide();
        },
        view_);
    hide();
    blank_->hide();
    qApp->installEventFilter(this);
}

void PresentBar::appear() {
    adjustSize();
    const QRect corner = parentWidget()->rect() - (QMargins() + scaled(10));
    move(corner.right() - width(), corner.bottom() - height());
    raise();
    show();
    linger_.start();
}

bool PresentBar::takeKey(QWidget& target, QKeyEvent& key) {
    const bool blanks = (key.key() == Qt::Key_B || key.key() == Qt::Key_Period) &&
                        !key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) &&
                        !isTextBox(target);
    if (!blanks && blank_->isHidden()) return false;
    key.accept();
    if (key.type() == QEvent::KeyPress) {
        blank_->setGeometry(parentWidget()->rect());
        blank_->raise();
        blank_->setVisible(blank_->isHidden());
    }
    return true;
}

bool PresentBar::eventFilter(QObject* watched, QEvent* event) {
    if (!view_.presenting()) return false;
    const QEvent::Type type = event->type();
    // The window itself sees every move, whichever widget is under the mouse.
    if (type == QEvent::MouseMove && watched == window()->windowHandle() && blank_->isHidden()) {
        const QPointF at = static_cast<QMouseEvent*>(event)->globalPosition();
        if (std::exchange(lastMouse_, at) != at) appear();
    }
    if (type == QEvent::MouseButtonPress && watched == blank_) blank_->hide();
    if (type != QEvent::ShortcutOverride && type != QEvent::KeyPress) return false;
    auto* target = qobject_cast<QWidget*>(watched);
    return target != nullptr && target->window() == window() &&
           takeKey(*target, *static_cast<QKeyEvent*>(event));
}

}  // namespace bitqueens
