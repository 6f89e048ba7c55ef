// The fields, buttons and frames of dialogs.
#pragma once

#include <QDialog>
#include <QFormLayout>
#include <QPushButton>
#include <QSpinBox>

#include "appearance.h"

namespace bitqueens {

inline constexpr int kLargestTypedSeed = 999'999;

/// Enter in a field does not press it.
QPushButton* namedButton(const char* name, const QString& text);

/// Typing counts only once it is finished, so "12" is never taken for 1 first.
QSpinBox* numberBox(const char* name, const QString& label, int least, int most, int value);

/// The label's mnemonic leads to the field, and its text is the field's accessible name.
void addField(QFormLayout& form, const char* name, const QString& label, QWidget* field);

/// For a dialog that a class looks at: it grows with the window's text, as far as the screen lets
/// it.
QVBoxLayout* layOutForShow(QDialog& dialog, QSize designSize, const Appearance& appearance);

}  // namespace bitqueens
