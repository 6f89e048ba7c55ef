// The moments of a search that a picture or an animation shows.
#pragma once

#include "execution.h"

#include <QString>
#include <variant>

namespace bitqueens {

inline constexpr Count kFarthestCall = 1'000'000'000;
inline constexpr Count kLongestStretch = 10'000'000;
inline constexpr int kMostSteps = 600;
inline constexpr int kMostStepsUnasked = 100;

struct Moment {
    std::shared_ptr<const Execution> execution;
    std::optional<Tally> tally = Tally{};
};

struct Stretch {
    /// How many calls, the present one included. Without it: to the next solution, but for no
    /// more than kMostStepsUnasked steps.
    std::optional<Count> calls;
    StepSize stepSize = StepSize::Queen;
};

/// A value, or a sentence that says why there is none.
template <class Value>
using OrRefusal = std::variant<Value, QString>;

/// That call, counted from 1, once it has found its free squares or counted its solution.
/// `from` has a tally, and has not passed that point.
OrRefusal<Moment> reachCall(const Moment& from, Count call, const std::atomic<bool>& stop);

/// `start`, and then the end of each step.
OrRefusal<std::vector<Moment>> momentsOf(const Moment& start, const Stretch& stretch,
                                         const std::atomic<bool>& stop);

}  // namespace bitqueens
