#include "gui/common/controls.h"

#include <QAccessible>
#include <QPainter>
#include <QPainterPath>
#include <QRegularExpression>
#include <QScreen>

#include "gui/common/follow.h"

namespace bitqueens {
namespace {

void giveNames(QWidget* control, const char* name, const QString& label) {
    control->setObjectName(name);
    control->setAccessibleName(withoutMnemonic(label));
}

QBoxLayout* filledBox(QBoxLayout* box, LayoutItems items, int spacing) {
    box->setSpacing(spacing);
    for (const auto& [widget, layout, stretch] : items) {
        if (widget != nullptr) {
            box->addWidget(widget, stretch);
        } else if (layout != nullptr) {
            box->addLayout(layout, stretch);
        } else {
            box->addStretch();
        }
    }
    return box;
}

}  // namespace

QIcon iconOf(Glyph glyph, const QColor& color) {
    // A 16×16 picture, at a size that stays sharp at 4K.
    constexpr int kIconScale = 8;
    QPixmap pixmap(16 * kIconScale, 16 * kIconScale);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(kIconScale, kIconScale);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    if (glyph == Glyph::ToStart || glyph == Glyph::Undo)
        painter.setTransform({-1, 0, 0, 1, 16, 0}, true);
    switch (glyph) {
        case Glyph::Play: painter.drawPolygon(QPolygonF({{2, 2}, {13, 8}, {2, 14}})); break;
        case Glyph::Pause: painter.drawRects(QList<QRectF>{{2, 2, 4, 12}, {8.5, 2, 4, 12}}); break;
        case Glyph::ToStart:
        case Glyph::ToEnd:
            painter.drawPolygon(QPolygonF({{2, 2.5}, {11.5, 8}, {2, 13.5}}));
            painter.drawRect(QRectF(12, 2.5, 2, 11));
            break;
        case Glyph::Undo:
        case Glyph::Redo: {
            painter.drawPolygon(QPolygonF({{10, 1.5}, {15, 5.5}, {10, 9.5}}));
            QPainterPath bow({10.5, 5.5});
            bow.arcTo(QRectF(2, 5.5, 8, 8), 90, 180);
            bow.lineTo(10, 13.5);
            painter.strokePath(bow, QPen(color, 1.7, Qt::SolidLine, Qt::RoundCap));
        }
    }
    painter.end();
    return pixmap;
}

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

ActionButton::ActionButton(const char* name, QWidget* parent) : QPushButton(parent) {
    setObjectName(name);
    setAction({});
    connect(this, &QPushButton::clicked, this, [this] {
        // A copy, since running it may replace it.
        if (const auto run = action_.run) run();
    });
}

void ActionButton::setAction(ButtonAction action) {
    if (action.text != action_.text) setDown(false);
    action_ = std::move(action);
    setText(action_.text);
    setVisible(action_.run != nullptr);
    setFocusPolicy(action_.run ? Qt::TabFocus : Qt::NoFocus);
}

QLabel* plainLabel(const QString& text, const char* role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", role);
    return label;
}

QLabel* labelFor(QWidget* field, const QString& text) {
    QLabel* label = plainLabel(text, "muted");
    label->setBuddy(field);
    return label;
}

bool isTextBox(const QWidget& widget) {
    return widget.inherits("QLineEdit") || widget.inherits("QPlainTextEdit") ||
           widget.inherits("QAbstractSpinBox");
}

void announce(QWidget& source, const QString& text) {
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent event(&source, text);
    QAccessible::updateAccessibility(&event);
#else
    source.setAccessibleDescription(text);
#endif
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
    for (QAction* action : group->actions()) {
        QPushButton* button = buttonFor(action);
        row->addWidget(button);
        if (!action->isVisible()) button->hide();
        QObject::connect(action, &QAction::visibleChanged, button,
                         [action, button] { button->setVisible(action->isVisible()); });
    }
    return row;
}

QBoxLayout* hbox(LayoutItems items, int spacing) {
    return filledBox(new QHBoxLayout, items, spacing);
}

QBoxLayout* vbox(LayoutItems items, int spacing) {
    return filledBox(new QVBoxLayout, items, spacing);
}

QWidget* withLayout(QLayout* layout, QWidget* widget) {
    layout->setContentsMargins({});
    widget->setLayout(layout);
    return widget;
}

QPushButton* namedButton(const char* name, const QString& text,
                         const std::function<void()>& onClick) {
    auto* button = new QPushButton(text);
    giveNames(button, name, text);
    button->setAutoDefault(false);
    if (onClick) QObject::connect(button, &QPushButton::clicked, button, onClick);
    return button;
}

QPushButton* barButton(const char* name, const QString& text,
                       const std::function<void()>& onClick) {
    QPushButton* button = namedButton(name, text, onClick);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QSpinBox* numberBox(const char* name, const QString& label, int least, int most, int value) {
    auto* box = new QSpinBox;
    giveNames(box, name, label);
    box->setRange(least, most);
    box->setValue(value);
    box->setKeyboardTracking(false);
    return box;
}

void addField(QFormLayout& form, const char* name, const QString& label, QWidget* field) {
    giveNames(field, name, label);
    form.addRow(label, field);
}

void layOutForShow(QDialog& dialog, QSize designSize, const Appearance& appearance,
                   LayoutItems column) {
    dialog.setLayout(vbox(column, appearance.scaled(10)));
    dialog.layout()->setContentsMargins(QMargins() + appearance.scaled(18));
    const QSize wanted = designSize * std::max(1.0, appearance.theme().unit);
    dialog.resize(wanted.boundedTo(dialog.screen()->availableSize() * 0.94));
}

Bar::Bar(const char* name, Appearance& appearance) : appearance_(appearance) {
    setObjectName(name);
}

QPushButton* Bar::iconButton(QAction* action, Glyph glyph) {
    QPushButton* button = buttonFor(action);
    button->setText({});
    observe(button, {appearance_}, [this, button, glyph] {
        button->setIcon(iconOf(glyph, appearance_.theme().ink));
        button->setIconSize(QSize(1, 1) * appearance_.scaled(16));
    });
    return button;
}

}  // namespace bitqueens
