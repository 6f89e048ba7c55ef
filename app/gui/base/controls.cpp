#include "controls.h"

#include <QPainter>
#include <QRegularExpression>

namespace bitqueens {

ChoiceBox::ChoiceBox(const char* name, const QString& accessibleName) : ChoiceBox() {
    setObjectName(name);
    setAccessibleName(accessibleName);
    setFocusPolicy(Qt::TabFocus);
    setMaxVisibleItems(20);
}

void ChoiceBox::paintEvent(QPaintEvent* event) {
    QComboBox::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(width() - height() / 2.0, height() / 2.0);
    painter.scale(height() / 9.0, height() / 9.0);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().text());
    painter.drawPolygon(QPolygonF({{-1, -0.6}, {1, -0.6}, {0, 0.8}}));
}

OfferButton::OfferButton(const char* name, QWidget* parent) : QPushButton(parent) {
    setObjectName(name);
    setOffer({});
    connect(this, &QPushButton::clicked, this, [this] {
        // A copy, since running it may replace it.
        if (const auto run = offer_.run) run();
    });
}

void OfferButton::setOffer(Offer offer) {
    if (offer.text != offer_.text) setDown(false);
    offer_ = std::move(offer);
    setText(offer_.text);
    setVisible(offer_.run != nullptr);
    setFocusPolicy(offer_.run ? Qt::TabFocus : Qt::NoFocus);
}

QLabel* plainLabel(const QString& text, const char* role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", role);
    return label;
}

bool isTextBox(const QWidget& widget) {
    return widget.inherits("QLineEdit") || widget.inherits("QPlainTextEdit") ||
           widget.inherits("QAbstractSpinBox");
}

QString withoutMnemonic(QString text) {
    text = text.section('\t', 0, 0);
    static const QRegularExpression kMarks(R"(\(&.\)|&|…)");
    return text.remove(kMarks);
}

QPushButton* buttonFor(QAction* action) {
    auto* button = new QPushButton;
    button->setObjectName(action->objectName());
    button->setFocusPolicy(Qt::TabFocus);
    button->setCheckable(action->isCheckable());
    const auto follow = [action, button] {
        const QString keys = action->shortcut().toString(QKeySequence::NativeText);
        const QString name = withoutMnemonic(action->text());
        if (button->icon().isNull() || !button->text().isEmpty())
            button->setText(action->iconText());
        button->setAccessibleName(name);
        button->setToolTip(keys.isEmpty() ? name : QString("%1 (%2)").arg(name, keys));
        button->setEnabled(action->isEnabled());
        button->setChecked(action->isChecked());
    };
    QObject::connect(action, &QAction::changed, button, follow);
    QObject::connect(button, &QPushButton::clicked, action, [action, follow] {
        action->trigger();
        follow();
    });
    follow();
    return button;
}

void popUpOnClick(QPushButton* button, QMenu* menu) {
    QObject::connect(button, &QPushButton::clicked, menu, [button, menu] {
        menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
    });
}

QHBoxLayout* segmentsFor(const QActionGroup* group) {
    auto* row = new QHBoxLayout;
    row->setSpacing(3);
    for (QAction* action : group->actions()) row->addWidget(buttonFor(action));
    return row;
}

}  // namespace bitqueens
