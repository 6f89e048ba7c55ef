#pragma once

#include <optional>

namespace bitqueens {

/// Work that ends sooner than this shows no progress.
inline constexpr double kNoticeableSeconds = 0.15;
/// Work that is expected to take longer than this waits until it is asked for.
inline constexpr double kLongSeconds = 8;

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

}  // namespace bitqueens
