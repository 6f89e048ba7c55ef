// What the two halves of the lesson editor share.
#pragma once

#include <QFormLayout>
#include <QPushButton>
#include <functional>

#include "lesson.h"

namespace bitqueens {

/// Enter in a text field does not press it.
QPushButton* editorButton(const char* name, const QString& text, std::function<void()> run);

/// The label's mnemonic leads to the field, and its text is the field's accessible name.
void addField(QFormLayout& form, const char* name, const QString& label, QWidget* field);

/// In the window's language alone; empty if there are none in it.
QString ownWords(const Words& words);
/// In the window's language, or else in the one that a lesson would fall back on.
QString shownWords(const Words& words);
/// Other languages are kept.
Words withOwnWords(Words words, const QString& text);

}  // namespace bitqueens
