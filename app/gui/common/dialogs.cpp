#include "gui/common/dialogs.h"

#include <QApplication>
#include <QLabel>
#include <QPushButton>
#include <QTimer>

#include "gui/common/controls.h"
#include "gui/common/text.h"

namespace bitqueens {

QMessageBox* ask(QWidget* parent, const QString& question, const std::vector<Answer>& answers,
                 QMessageBox::Icon icon) {
    auto* box = new QMessageBox(icon, "BitQueens", {}, QMessageBox::NoButton, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(question);
    QHash<QAbstractButton*, Callback> callbacks;
    for (const Answer& answer : answers) {
        const auto* text = std::get_if<QString>(&answer.button);
        QPushButton* button = text != nullptr ? box->addButton(*text, QMessageBox::AcceptRole)
                                              : box->addButton(std::get<0>(answer.button));
        if (callbacks.isEmpty()) box->setDefaultButton(button);
        callbacks[button] = answer.then;
    }
    QObject::connect(box, &QDialog::finished, box, [box, callbacks] {
        if (const Callback then = callbacks[box->clickedButton()]) then();
    });
    box->open();
    return box;
}

void showError(QWidget* parent, const QString& what, const QString& why) {
    ask(parent, what + "\n\n" + why, {{QMessageBox::Ok}}, QMessageBox::Warning);
}

void showNotice(QWidget* window, const QString& text) {
    constexpr int kMilliseconds = 3500;
    delete window->findChild<QLabel*>("notice", Qt::FindDirectChildrenOnly);
    QLabel* notice = plainLabel(text, "notice");
    notice->setObjectName("notice");
    notice->setParent(window);
    notice->setAttribute(Qt::WA_TransparentForMouseEvents);
    notice->adjustSize();
    notice->show();
    notice->move((window->width() - notice->width()) / 2, window->height() * 4 / 5);
    QTimer::singleShot(kMilliseconds, notice, &QObject::deleteLater);
}

QString cannotSave(const File& file) {
    return Tr::tr("Cannot save “%1”.").arg(nameOf(file));
}

QString savedText(const File& file) {
    return Tr::tr("Saved “%1”.").arg(nameOf(file));
}

void afterDialogs(const QObject* owner, const Callback& then) {
    constexpr int kPollMilliseconds = 50;
    if (QApplication::activeModalWidget() == nullptr) return then();
    QTimer::singleShot(kPollMilliseconds, owner, [=] { afterDialogs(owner, then); });
}

}  // namespace bitqueens
