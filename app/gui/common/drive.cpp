#include "gui/common/drive.h"

#include <QTimer>

#include "gui/common/text.h"

namespace bitqueens {

void awaitAnswer(QWidget* parent, const File& file,
                 const std::function<bool(std::chrono::milliseconds)>& isDone, const Callback& then,
                 const Callback& givenUp) {
    // Any sooner, and the message would flash up at an ordinary save.
    constexpr std::chrono::milliseconds kMoment(250);
    if (isDone(kMoment)) return then();

    QMessageBox* box =
        ask(parent, Tr::tr("Waiting for the drive that holds “%1”…").arg(nameOf(file)),
            {{Tr::tr("&Stop Waiting"), givenUp}});
    box->setObjectName("driveMessage");
    auto* poll = new QTimer(box);
    QObject::connect(box, &QDialog::finished, poll, &QTimer::stop);
    QObject::connect(poll, &QTimer::timeout, box, [=] {
        if (!isDone({})) return;
        poll->stop();
        box->hide();
        box->deleteLater();
        then();
    });
    poll->start(kMoment / 5);
}

}  // namespace bitqueens
