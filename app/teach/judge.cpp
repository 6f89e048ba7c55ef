#include "judge.h"

#include <algorithm>

#include "listing_template.h"
#include "presets.h"

namespace bitqueens {
namespace {

constexpr Count kCallsOnOwnBoard = 500;

/// A bit for each Hole.
using HoleSet = unsigned;

bool holds(HoleSet set, Hole hole) {
    return hasBit(set, static_cast<int>(hole));
}

/// What one diagonal's text would be for the other, however the program keeps its masks.
std::string mirrored(const std::string& text) {
    return filledIn(
        text, {{"<<", "$"}, {">>", "<<"}, {"$", ">>"}, {"ld", "$"}, {"rd", "ld"}, {"$", "rd"}});
}

/// Finds the hole to blame by experiment: it swaps other lines into the program, and tries again.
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
        if (std::has_single_bit(holes) && isRight(repaired)) {
            const auto hole = static_cast<Hole>(bitIndex(holes));
            return {failure_, hole, mendFor(hole, repaired), repaired};
        }
        // The program may keep its masks in a way of its own, which no line of ours would suit.
        for (const Hole hole : kHoles) {
            if (!holds(suspects_, hole)) continue;
            if (const std::optional<Mend> mend = mendFor(hole, program_))
                return {failure_, hole, mend, program_.with(hole, mend->text).value()};
            if (hole != Hole::Ld && hole != Hole::Rd) continue;
            const auto mended = program_.with(
                hole, mirrored(program_[hole == Hole::Ld ? Hole::Rd : Hole::Ld].text()));
            if (mended && isRight(*mended)) return {failure_, hole, {}, *mended};
        }
        return {failure_, {}, commonMend(holes, repaired), repaired};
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

    /// The first wrong hole's mend, if all of them have a mend with that cause.
    std::optional<Mend> commonMend(HoleSet wrong, SearchProgram repaired) const {
        std::optional<Mend> first;
        for (const Hole hole : kHoles) {
            if (!holds(wrong, hole)) continue;
            const std::optional<Mend> mend = mendFor(hole, repaired);
            if (!mend || (first && first->cause != mend->cause)) return std::nullopt;
            if (!first) first = mend;
            repaired = repaired.with(hole, mend->text).value();
        }
        return first;
    }

    std::optional<Mend> mendFor(Hole hole, const SearchProgram& others) const {
        const auto mends = [&](const std::string& text) {
            const std::optional<SearchProgram> mended = others.with(hole, text);
            return mended && isRight(*mended);
        };
        // An edit proves nothing if the hole was right without it.
        if (mends(program_[hole].text())) return std::nullopt;
        for (const Mend& mend : possibleMends(hole, program_[hole])) {
            if (mends(mend.text) && std::ranges::none_of(mend.controls, mends)) return mend;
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
