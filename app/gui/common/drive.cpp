#include "gui/common/drive.h"

#include <QTimer>
#include <list>
#include <thread>
#include <utility>

#include "gui/common/text.h"

namespace bitqueens {
namespace {

/// A thread is detached only if it is stuck. With MinGW, detaching one that has just ended can
/// keep the next thread from ever running.
class UnwaitedRun {
public:
    UnwaitedRun(Callback work, std::shared_ptr<std::atomic<bool>> stop) : stop_(std::move(stop)) {
        std::promise<void> ended;
        ended_ = ended.get_future();
        thread_ = std::thread([work = std::move(work), ended = std::move(ended)]() mutable {
            std::exchange(work, nullptr)();
            ended.set_value();
        });
    }
    UnwaitedRun(const UnwaitedRun&) = delete;
    UnwaitedRun& operator=(const UnwaitedRun&) = delete;
    ~UnwaitedRun() { hasEnded() ? thread_.join() : thread_.detach(); }

    void stop() const {
        if (stop_) *stop_ = true;
    }
    bool hasEnded() const {
        return ended_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    }
    void waitUntil(std::chrono::steady_clock::time_point limit) const { ended_.wait_until(limit); }

private:
    std::shared_ptr<std::atomic<bool>> stop_;
    std::future<void> ended_;
    std::thread thread_;
};

std::list<UnwaitedRun>& unwaitedRuns() {
    static std::list<UnwaitedRun> runs;
    return runs;
}

}  // namespace

void runUnwaited(Callback work, std::shared_ptr<std::atomic<bool>> stop) {
    unwaitedRuns().remove_if([](const UnwaitedRun& run) { return run.hasEnded(); });
    unwaitedRuns().emplace_back(std::move(work), std::move(stop));
}

void endUnwaited() {
    const auto limit = std::chrono::steady_clock::now() + std::chrono::seconds(3);
    for (const UnwaitedRun& run : unwaitedRuns()) run.stop();
    for (const UnwaitedRun& run : unwaitedRuns()) run.waitUntil(limit);
    unwaitedRuns().clear();
}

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
