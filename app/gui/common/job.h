#pragma once

#include <QObject>
#include <QString>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <queue>
#include <thread>

namespace bitqueens {

/// Work that ends sooner than this shows no progress.
inline constexpr double kNoticeableSeconds = 0.15;
/// Work that is expected to take longer than this waits until it is asked for.
inline constexpr double kLongSeconds = 8;
/// Work of over a week is not offered.
inline constexpr double kHopelessSeconds = 7 * 24 * 3600;

/// Runs from when it is made.
class Stopwatch {
public:
    double seconds() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }

private:
    using Clock = std::chrono::steady_clock;

    Clock::time_point start_ = Clock::now();
};

/// How far a long count has come.
struct Progress {
    double share = 0;
    double secondsSpent = 0;

    /// Nothing until there is enough to go by.
    std::optional<double> secondsLeft() const {
        if (share <= 0 || secondsSpent < 0.3) return std::nullopt;
        return secondsSpent * (1 - share) / share;
    }
};

/// "40% counted, 3 min left".
QString progressText(const Progress& progress);

/// Background work of which only the latest counts: starting anew stops the run before, and
/// drops whatever that run has posted but not yet delivered. An exception in the work becomes a
/// message.
///
/// Work and results cross threads under a standard mutex, since the thread sanitizer cannot see
/// the locks inside Qt. Qt carries only the wake-up.
class Job : public QObject {
    Q_OBJECT
    using Task = std::function<void()>;
    struct Mailbox {
        std::mutex mutex;
        std::queue<Task> deliveries;
        /// Null once the job has gone.
        Job* job = nullptr;
    };

public:
    class Run {
    public:
        const std::atomic<bool>* stop() const { return stop_.get(); }
        /// Calls `deliver` on the GUI thread, unless this run has been stopped by then.
        void post(Task deliver) const;
        /// The same, but not while a dialog is up: for a result that changes what is on show.
        void postAfterDialogs(Task deliver) const;

    private:
        friend class Job;
        std::shared_ptr<Mailbox> mailbox_;
        std::shared_ptr<std::atomic<bool>> stop_ = std::make_shared<std::atomic<bool>>(false);
    };
    using Work = std::function<void(const Run&)>;

    /// `onFailure` lets the owner know that no result will come.
    explicit Job(Task onFailure = [] {});
    /// Waits for the run to stop, so a job must be the last member of what its work uses.
    ~Job() override;

    void start(Work work);
    /// For work that may block for ever, such as reading a pipe. The job never waits for it, so it
    /// may use only its own copies, except in what it posts.
    void startUnwaited(Work work);
    void cancel();

signals:
    void posted();

private:
    Task nextRun(Work work);
    /// Waits for one. It is empty once the job is closing.
    Task takeTask();
    void deliverOne();

    Task onFailure_;
    std::shared_ptr<Mailbox> mailbox_ = std::make_shared<Mailbox>();
    Run latest_;
    std::thread worker_;
    std::condition_variable wake_;
    Task waiting_;
};

}  // namespace bitqueens
