#include "stretch.h"

#include "listing.h"
#include "numbers.h"
#include "tr.h"

namespace bitqueens {
namespace {

bool advance(Moment& moment) {
    if (!moment.search.forward()) return false;
    if (moment.tally) moment.tally->add(moment.search);
    return true;
}

}  // namespace

OrRefusal<Moment> reachCall(Moment from, Count call, const std::atomic<bool>& stop) {
    Search& search = from.search;
    Tally& tally = from.tally.value();
    // For a call out of reach, a short walk still finds the end of a small search.
    const Count goal = call > kFarthestCall ? tally.calls + kLongestStretch : call;
    while (tally.calls < goal) {
        if (stop) return Tr::tr("Stopped before it was done.");
        if (tally.calls > 0 && search.callCounts()) ++tally.solutions;
        if (!search.nextCall()) {
            return Tr::tr("There is no call %1: this search ends with call %2.")
                .arg(countText(call), countText(tally.calls));
        }
        ++tally.calls;
    }
    if (call > kFarthestCall) {
        return Tr::tr("Call %1 is too far to walk to. The farthest is %2.")
            .arg(countText(call), countText(kFarthestCall));
    }
    while (search.instruction() != Instruction::KeepBoard &&
           search.instruction() != Instruction::CountSolution && !search.atEnd())
        advance(from);
    return from;
}

OrRefusal<std::vector<Moment>> momentsOf(const Moment& start, const Stretch& stretch,
                                         const std::atomic<bool>& stop) {
    std::vector<Moment> moments{start};
    Moment now = start;
    Count calls = start.search.instruction() == Instruction::Start ? 0 : 1;
    while (advance(now)) {
        if (stop) return Tr::tr("Stopped before it was done.");
        const Instruction at = now.search.instruction();
        if (at == Instruction::Enter && ++calls > stretch.calls.value_or(kLongestStretch)) break;
        if (!endsShownStep(now.search, stretch.stepSize)) continue;
        moments.push_back(now);
        const auto steps = std::ssize(moments) - 1;
        if (!stretch.calls && (at == Instruction::CountSolution || steps == kMostStepsUnasked))
            break;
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
