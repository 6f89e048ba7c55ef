#pragma once

#include <QString>
#include <chrono>
#include <optional>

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

}  // namespace bitqueens
