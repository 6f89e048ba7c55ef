#pragma once

#include <QObject>
#include <QThreadPool>
#include <atomic>
#include <functional>
#include <memory>

namespace bitqueens {

/// Background work of which only the latest counts: starting anew stops the run before, and
/// drops whatever that run has posted but not yet delivered.
class Job : public QObject {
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

private:
    Run latest_{this};
    QThreadPool pool_;
};

}  // namespace bitqueens
