#include "forms.h"

#include <QScreen>

#include "controls.h"

namespace bitqueens {
namespace {

void giveNames(QWidget* control, const char* name, const QString& label) {
    control->setObjectName(name);
    control->setAccessibleName(withoutMnemonic(label));
}

}  // namespace

QPushButton* namedButton(const char* name, const QString& text) {
    auto* button = new QPushButton(text);
    giveNames(button, name, text);
    button->setAutoDefault(false);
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

QVBoxLayout* layOutForShow(QDialog& dialog, QSize designSize, const Appearance& appearance) {
    auto* column = new QVBoxLayout(&dialog);
    column->setContentsMargins(QMargins() + appearance.scaled(18));
    column->setSpacing(appearance.scaled(10));
    const QSize wanted = designSize * std::max(1.0, appearance.theme().unit);
    dialog.resize(wanted.boundedTo(dialog.screen()->availableSize() * 0.94));
    return column;
}

}  // namespace bitqueens
