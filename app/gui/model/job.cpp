#include "job.h"

#include <utility>

namespace bitqueens {

void Job::Run::post(std::function<void()> deliver) const {
    {
        const std::lock_guard lock(job_->mutex_);
        job_->deliveries_.emplace([stop = stop_, deliver = std::move(deliver)] {
            if (!*stop) deliver();
        });
    }
    emit job_->posted();
}

Job::Job() {
    connect(this, &Job::posted, this, &Job::deliverOne, Qt::QueuedConnection);
}

Job::~Job() {
    cancel();
    {
        const std::lock_guard lock(mutex_);
        closing_ = true;
    }
    wake_.notify_one();
    if (worker_.joinable()) worker_.join();
}

void Job::start(std::function<void(const Run&)> work) {
    cancel();
    latest_ = Run(this);
    {
        const std::lock_guard lock(mutex_);
        waiting_ = [run = latest_, work = std::move(work)] { work(run); };
    }
    wake_.notify_one();
    if (!worker_.joinable()) worker_ = std::thread(&Job::serve, this);
}

void Job::cancel() {
    *latest_.stop_ = true;
    const std::lock_guard lock(mutex_);
    waiting_ = nullptr;
}

void Job::serve() {
    while (const Task task = takeTask()) task();
}

Job::Task Job::takeTask() {
    std::unique_lock lock(mutex_);
    wake_.wait(lock, [this] { return waiting_ || closing_; });
    return std::exchange(waiting_, nullptr);
}

void Job::deliverOne() {
    std::unique_lock lock(mutex_);
    const Task deliver = std::move(deliveries_.front());
    deliveries_.pop();
    lock.unlock();
    deliver();
}

}  // namespace bitqueens
