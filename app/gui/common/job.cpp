#include "gui/common/job.h"

#include <QApplication>
#include <utility>

#include "gui/common/dialogs.h"
#include "gui/common/drive.h"
#include "gui/common/text.h"

namespace bitqueens {

QString progressText(const Progress& progress) {
    const std::optional<double> left = progress.secondsLeft();
    if (!left) return Tr::tr("counting…");
    return Tr::tr("%1% counted, %2 left")
        .arg(static_cast<int>(progress.share * 100))
        .arg(durationText(*left));
}

void Job::Run::post(Task deliver) const {
    const std::lock_guard lock(mailbox_->mutex);
    if (mailbox_->job == nullptr) return;
    mailbox_->deliveries.emplace([stop = stop_, deliver = std::move(deliver)] {
        if (!*stop) deliver();
    });
    emit mailbox_->job->posted();
}

void Job::Run::postAfterDialogs(Task deliver) const {
    post([run = *this, deliver = std::move(deliver)] {
        afterDialogs(run.mailbox_->job, [run, deliver] {
            if (!*run.stop_) deliver();
        });
    });
}

Job::Job(Task onFailure) : onFailure_(std::move(onFailure)) {
    mailbox_->job = this;
    connect(this, &Job::posted, this, &Job::deliverOne, Qt::QueuedConnection);
}

Job::~Job() {
    cancel();
    {
        const std::lock_guard lock(mailbox_->mutex);
        mailbox_->job = nullptr;
        mailbox_->deliveries = {};
    }
    wake_.notify_one();
    if (worker_.joinable()) worker_.join();
}

Job::Task Job::nextRun(Work work) {
    cancel();
    latest_ = {};
    latest_.mailbox_ = mailbox_;
    return [this, run = latest_, work = std::move(work)] {
        try {
            work(run);
        } catch (const std::exception& failure) {
            run.post([this, why = std::string(failure.what())] {
                showError(QApplication::activeWindow(), Tr::tr("Stopped before it was done."),
                          QString::fromStdString(why));
                onFailure_();
            });
        }
    };
}

void Job::start(Work work) {
    Task task = nextRun(std::move(work));
    {
        const std::lock_guard lock(mailbox_->mutex);
        waiting_ = std::move(task);
    }
    wake_.notify_one();
    if (worker_.joinable()) return;
    worker_ = std::thread([this] {
        while (const Task next = takeTask()) next();
    });
}

void Job::startUnwaited(Work work) {
    Task task = nextRun(std::move(work));
    runUnwaited(std::move(task), latest_.stop_);
}

void Job::cancel() {
    *latest_.stop_ = true;
    const std::lock_guard lock(mailbox_->mutex);
    waiting_ = nullptr;
}

Job::Task Job::takeTask() {
    std::unique_lock lock(mailbox_->mutex);
    wake_.wait(lock, [this] { return waiting_ || mailbox_->job == nullptr; });
    return std::exchange(waiting_, nullptr);
}

void Job::deliverOne() {
    std::unique_lock lock(mailbox_->mutex);
    const Task deliver = std::move(mailbox_->deliveries.front());
    mailbox_->deliveries.pop();
    lock.unlock();
    deliver();
}

}  // namespace bitqueens
