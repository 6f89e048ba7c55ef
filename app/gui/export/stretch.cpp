#include "stretch.h"

#include "numbers.h"
#include "tr.h"

namespace bitqueens {
OrRefusal<Moment> reachCall(const Moment& from, Count call, const std::atomic<bool>& stop) {
    constexpr Count kTicksBetweenLooks = 1024;
    std::unique_ptr<Execution> execution = from.execution->clone();
    Tally tally = from.tally.value();
    // For a call out of reach, a short walk still finds the end of a small search.
    const Count goal = call > kFarthestCall ? tally.ticks + kLongestStretch : call;
    while (tally.ticks < goal) {
        if (stop) return Tr::tr("Stopped before it was done.");
        if (!execution->skip(std::min(goal - tally.ticks, kTicksBetweenLooks), tally)) {
            return Tr::tr("There is no call %1: this search ends with call %2.")
                .arg(countText(call), countText(tally.ticks));
        }
    }
    if (call > kFarthestCall) {
        return Tr::tr("Call %1 is too far to walk to. The farthest is %2.")
            .arg(countText(call), countText(kFarthestCall));
    }
    execution->runToOutcome(&tally);
    return Moment{std::move(execution), tally};
}

OrRefusal<std::vector<Moment>> momentsOf(const Moment& start, const Stretch& stretch,
                                         const std::atomic<bool>& stop) {
    std::vector<Moment> moments{start};
    const std::unique_ptr<Execution> now = start.execution->clone();
    std::optional<Tally> tally = start.tally;
    Count calls = now->position() == Position{} ? 0 : 1;
    while (now->forward()) {
        if (stop) return Tr::tr("Stopped before it was done.");
        const StepInfo at = now->info(stretch.stepSize);
        if (tally) tally->add(at);
        if (at.tick && ++calls > stretch.calls.value_or(kLongestStretch)) break;
        if (!at.endsStep) continue;
        moments.push_back({now->clone(), tally});
        const auto steps = std::ssize(moments) - 1;
        if (!stretch.calls && (at.solution || steps == kMostStepsUnasked)) break;
        if (steps > kMostSteps) {
            return Tr::tr(
                       "A GIF holds at most %1 steps, which is %2 calls here. "
                       "Choose fewer calls or a larger step.")
                .arg(countText(kMostSteps), countText(calls - 1));
        }
    }
    if (moments.size() == 1)
        return Tr::tr("No step ends in this stretch. Choose other calls or a smaller step.");
    return moments;
}

}  // namespace bitqueens
