#include "dialogs.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QTimer>

#include "controls.h"
#include "error_sentences.h"
#include "tr.h"

namespace bitqueens {

void showError(QWidget* parent, const QString& what, const QString& why) {
    auto* box = new QMessageBox(QMessageBox::Warning, "BitQueens", {}, QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setText(what + "\n\n" + why);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

void showNotice(QWidget* window, const QString& text) {
    constexpr int kMilliseconds = 3500;
    QLabel* notice = plainLabel(text, "notice");
    notice->setObjectName("notice");
    notice->setParent(window);
    notice->setAttribute(Qt::WA_TransparentForMouseEvents);
    notice->adjustSize();
    notice->show();
    notice->move((window->width() - notice->width()) / 2, window->height() * 4 / 5);
    QTimer::singleShot(kMilliseconds, notice, &QObject::deleteLater);
}

bool reportSave(QWidget* parent, const QString& file, std::error_code error) {
    const QString name = QFileInfo(file).fileName();
    if (error) {
        showError(parent, Tr::tr("Cannot save “%1”.").arg(name), describeError(error));
        return false;
    }
    // A dialog may close at once, so the notice goes on the window behind it.
    showNotice(parent->parentWidget() != nullptr ? parent->parentWidget() : parent,
               Tr::tr("Saved “%1”.").arg(name));
    return true;
}

bool offerToSave(QWidget* parent, const QString& question, const std::function<bool()>& save) {
    const auto answer = QMessageBox::question(
        parent, "BitQueens", question,
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Save ? save() : answer == QMessageBox::Discard;
}

QString askWhereToSave(QWidget* parent, const QString& title, const QString& suggestion,
                       const QString& filter, const QString& suffix) {
    QFileDialog dialog(parent, title, suggestion, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

}  // namespace bitqueens
