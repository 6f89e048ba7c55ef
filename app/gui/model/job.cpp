#include "job.h"

namespace bitqueens {

void Job::Run::post(std::function<void()> deliver) const {
    QMetaObject::invokeMethod(
        job_,
        [stop = stop_, deliver = std::move(deliver)] {
            if (!*stop) deliver();
        },
        Qt::QueuedConnection);
}

Job::Job() {
    pool_.setMaxThreadCount(1);
}

Job::~Job() {
    cancel();
    pool_.waitForDone();
}

void Job::start(std::function<void(const Run&)> work) {
    cancel();
    latest_ = Run(this);
    pool_.start([run = latest_, work = std::move(work)] { work(run); });
}

void Job::cancel() {
    *latest_.stop_ = true;
    pool_.clear();
}

}  // namespace bitqueens
