// Questions and messages. None blocks: each answer is a callback, which is dropped if the dialog's
// parent is destroyed first.
#pragma once

#include <QMessageBox>
#include <functional>
#include <system_error>
#include <variant>

#include "gui/common/paths.h"

namespace bitqueens {

using Callback = std::function<void()>;

struct Answer {
    std::variant<QMessageBox::StandardButton, QString> button;
    Callback then;
};

/// Enter gives the first answer, so that one must lose nothing. Escape gives the one that is
/// Cancel.
QMessageBox* ask(QWidget* parent, const QString& question, const std::vector<Answer>& answers,
                 QMessageBox::Icon icon = QMessageBox::NoIcon);

void showError(QWidget* parent, const QString& what, const QString& why);

/// A short notice that goes away by itself.
void showNotice(QWidget* window, const QString& text);

QString cannotSave(const File& file);
QString savedText(const File& file);

/// Now, or else as soon as no dialog is up, unless `owner` has gone by then.
void afterDialogs(const QObject* owner, const Callback& then);

}  // namespace bitqueens
