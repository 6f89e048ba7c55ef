// The small questions and messages that several parts of the window need.
#pragma once

#include <QWidget>
#include <functional>
#include <system_error>

namespace bitqueens {

void showError(QWidget* parent, const QString& what, const QString& why);

/// A short notice that goes away by itself.
void showNotice(QWidget* window, const QString& text);

/// Says that the file was saved, or why it was not. Returns whether it was.
bool reportSave(QWidget* parent, const QString& file, std::error_code error);

/// Save, discard or cancel. Returns whether the work may now be let go.
bool offerToSave(QWidget* parent, const QString& question, const std::function<bool()>& save);

/// Asks for a file to write; adds `suffix` to a name that has none. Empty if cancelled.
QString askWhereToSave(QWidget* parent, const QString& title, const QString& suggestion,
                       const QString& filter, const QString& suffix);

}  // namespace bitqueens
