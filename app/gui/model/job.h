#pragma once

#include <QObject>
#include <atomic>
#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <queue>
#include <thread>

namespace bitqueens {

/// Background work of which only the latest counts: starting anew stops the run before, and
/// drops whatever that run has posted but not yet delivered.
///
/// Work and results cross threads under a standard mutex, since the thread sanitizer cannot see
/// the locks inside Qt. Qt carries only the wake-up.
class Job : public QObject {
    Q_OBJECT

public:
    class Run {
    public:
        explicit Run(Job* job) : job_(job) {}

        const std::atomic<bool>* stop() const { return stop_.get(); }
        /// Calls `deliver` on the GUI thread, unless this run has been stopped by then.
        void post(std::function<void()> deliver) const;

    private:
        friend class Job;

        Job* job_;
        std::shared_ptr<std::atomic<bool>> stop_ = std::make_shared<std::atomic<bool>>(false);
    };

    Job();
    ~Job() override;

    void start(std::function<void(const Run&)> work);
    void cancel();

signals:
    void posted();

private:
    using Task = std::function<void()>;

    void serve();
    /// Waits for one. It is empty once the job is closing.
    Task takeTask();
    void deliverOne();

    Run latest_{this};
    std::thread worker_;

    std::mutex mutex_;
    std::condition_variable wake_;
    Task waiting_;
    std::queue<Task> deliveries_;
    bool closing_ = false;
};

}  // namespace bitqueens
