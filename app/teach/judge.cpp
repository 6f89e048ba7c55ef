#include "judge.h"

#include <algorithm>

#include "presets.h"

namespace bitqueens {
namespace {

constexpr Count kCallsOnOwnBoard = 500;

/// A bit for each Hole.
using HoleSet = unsigned;

bool holds(HoleSet set, Hole hole) {
    return hasBit(set, static_cast<int>(hole));
}

/// Finds the hole to blame by experiment: it swaps right lines into the program, and tries again.
class Diagnostician {
public:
    Diagnostician(const SearchProgram& program, Failure failure, std::span<const Trial> trials,
                  const Holes& suspects)
        : program_(program), failure_(std::move(failure)), bit0_(failure_.bit0) {
        for (const Hole hole : suspects) suspects_ |= 1U << static_cast<int>(hole);
        // Most experiments fail where the program did, so that board comes first.
        for (const Trial& trial : trials) {
            trials_.insert(trial.board == failure_.board ? trials_.begin() : trials_.end(), trial);
        }
    }

    Diagnosis diagnosis() const {
        const auto [holes, repaired] = smallestRepair();
        const Hole hole = holeToBlame(holes, repaired);
        return {failure_, hole, mendFor(hole, repaired), repaired};
    }

private:
    bool isRight(const SearchProgram& program) const {
        return !firstFailure(program, trials_, bit0_);
    }

    std::pair<HoleSet, SearchProgram> smallestRepair() const {
        // Unlike `(1 << n) - 1`, this is right at n = 64 too.
        const auto model = [](Preset preset) {
            return *programOf(preset).with(Hole::All, "~0 >> 64 - n");
        };
        static const std::array kModels = {model(Preset::Right), model(Preset::SwappedShifts)};
        constexpr HoleSet kEveryHole = lowBits(kHoles.size());

        for (int size = 1; size < std::ssize(kHoles); ++size) {
            for (const SearchProgram& right : kModels) {
                for (HoleSet holes = 1; holes < kEveryHole; ++holes) {
                    if (std::popcount(holes) != size || (holes & ~suspects_) != 0) continue;
                    SearchProgram repaired = mixed(holes, right);
                    if (isRight(repaired)) return {holes, std::move(repaired)};
                }
            }
        }
        return {suspects_, kModels.front()};
    }

    SearchProgram mixed(HoleSet holes, const SearchProgram& right) const {
        SearchProgram mix = program_;
        for (const Hole hole : kHoles) {
            if (holds(holes, hole)) mix = mix.with(hole, right);
        }
        return mix;
    }

    /// Of several wrong holes, the one that alone brings about the same failure.
    Hole holeToBlame(HoleSet wrong, const SearchProgram& repaired) const {
        const std::optional<Halt>& halt = failure_.trace.halt;
        if (failure_.symptom == Symptom::Halts && halt->reason == Halt::Reason::Undefined &&
            holds(suspects_, halt->hole))
            return halt->hole;
        for (const Hole hole : kHoles) {
            if (!holds(wrong, hole)) continue;
            const auto alone =
                firstFailure(repaired.with(hole, program_), std::span(trials_).first(1), bit0_);
            if (alone && alone->queens == failure_.queens && alone->symptom == failure_.symptom)
                return hole;
        }
        return static_cast<Hole>(bitIndex(wrong));
    }

    std::optional<Mend> mendFor(Hole hole, const SearchProgram& repaired) const {
        // An edit proves nothing if the hole was right without it.
        if (isRight(repaired.with(hole, program_))) return std::nullopt;
        for (const Mend& mend : possibleMends(hole, program_[hole])) {
            const std::optional<SearchProgram> mended = repaired.with(hole, mend.text);
            if (mended && isRight(*mended)) return mend;
        }
        return std::nullopt;
    }

    const SearchProgram& program_;
    Failure failure_;
    std::vector<Trial> trials_;
    BitOrder bit0_;
    HoleSet suspects_ = 0;
};

}  // namespace

Verdict judge(const SearchProgram& program, const Board& ownBoard, BitOrder bit0,
              const Holes& suspects) {
    Verdict verdict{program.reads(Variable::Blocked) || ownBoard != Board(ownBoard.size())};
    const Trial own{ownBoard, kCallsOnOwnBoard};
    // A mend has to pass only what was tried so far: one for a shift need not also heed blocks.
    std::vector<Trial> tried;
    for (const std::span<const Trial> trials :
         {openTrials(), verdict.forBlockedBoards ? blockedTrials() : std::span<const Trial>(),
          std::span(&own, 1)}) {
        tried.insert(tried.end(), trials.begin(), trials.end());
        if (std::optional<Failure> failure = firstFailure(program, trials, bit0)) {
            verdict.diagnosis =
                Diagnostician(program, std::move(*failure), tried, suspects).diagnosis();
            break;
        }
    }
    return verdict;
}

}  // namespace bitqueens
