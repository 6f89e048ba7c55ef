#include <bitqueens/search_index.h>

#include <algorithm>
#include <ranges>

#include "stop.h"

namespace bitqueens {
namespace {

Count solutionsIn(const Search& search) {
    return search.callCounts() ? 1 : 0;
}

}  // namespace

void Tally::add(const Search& search) {
    if (search.instruction() == Instruction::Enter) ++calls;
    if (search.instruction() == Instruction::CountSolution) ++solutions;
}

void Tally::remove(const Search& search) {
    if (search.instruction() == Instruction::Enter) --calls;
    if (search.instruction() == Instruction::CountSolution) --solutions;
}

bool SearchIndex::Walk::nextCall() {
    tally.solutions += solutionsIn(search);
    if (!search.nextCall()) return false;
    ++tally.calls;
    return true;
}

SearchIndex::SearchIndex(const Search& search, std::size_t mostCheckpoints)
    : frontier_(search), known_{.calls = 1}, mostCheckpoints_(mostCheckpoints) {
    frontier_.jumpTo({{}, Instruction::Enter});
    record();
}

void SearchIndex::extend(Count calls, const std::atomic<bool>* stop) {
    while (known_.calls < calls && !complete()) {
        known_.solutions += solutionsIn(frontier_);
        if (!frontier_.nextCall()) return;
        if ((known_.calls++ & (stride_ - 1)) != 0) continue;
        record();
        if (stopRequested(stop)) return;
    }
}

void SearchIndex::record() {
    const std::size_t start = paths_.size();
    paths_.resize(start + frontier_.size());
    std::ranges::transform(frontier_.queens(), &paths_[start],
                           [](int column) { return static_cast<std::uint8_t>(column + 1); });
    solutionsBefore_.push_back(known_.solutions);
    if (solutionsBefore_.size() > mostCheckpoints_) thinOut();
}

void SearchIndex::thinOut() {
    const std::size_t n = frontier_.size();
    const std::size_t kept = (solutionsBefore_.size() + 1) / 2;
    for (std::size_t i = 1; i < kept; ++i) {
        std::copy_n(&paths_[2 * i * n], n, &paths_[i * n]);
        solutionsBefore_[i] = solutionsBefore_[2 * i];
    }
    paths_.resize(kept * n);
    solutionsBefore_.resize(kept);
    stride_ *= 2;
}

Path SearchIndex::pathAt(std::size_t checkpoint) const {
    const std::size_t n = frontier_.size();
    Path path;
    path.reserve(n);
    for (std::size_t i = checkpoint * n; path.size() < n && paths_[i] != 0; ++i) {
        path.push_back(paths_[i] - 1);
    }
    return path;
}

SearchIndex::Walk SearchIndex::walkFrom(std::size_t checkpoint) const {
    Walk walk{frontier_, {checkpoint * stride_ + 1, solutionsBefore_[checkpoint]}};
    walk.search.jumpTo({pathAt(checkpoint), Instruction::Enter});
    return walk;
}

SearchIndex::Walk SearchIndex::walkTo(Count call) const {
    Walk walk = walkFrom((call - 1) / stride_);
    while (walk.tally.calls < call) walk.nextCall();
    return walk;
}

std::optional<Search> SearchIndex::atCall(Count call) const {
    if (call < 1 || call > known_.calls) return std::nullopt;
    return walkTo(call).search;
}

Count SearchIndex::solutionsBefore(Count call) const {
    if (call > known_.calls) return known_.solutions;
    return call < 1 ? 0 : walkTo(call).tally.solutions;
}

std::optional<Tally> SearchIndex::tallyOnEntering(const Path& path) const {
    Search target = frontier_;
    if (!target.jumpTo({path, Instruction::Enter}) || frontier_.isBefore(target))
        return std::nullopt;

    const auto checkpoints = std::views::iota(0, static_cast<int>(solutionsBefore_.size()));
    const auto later = std::ranges::partition_point(
        checkpoints, [&](int checkpoint) { return !target.isBefore(walkFrom(checkpoint).search); });
    Walk walk = walkFrom(later - checkpoints.begin() - 1);
    while (walk.search.depth() != target.depth() || walk.search != target) walk.nextCall();
    return walk.tally;
}

std::optional<Tally> SearchIndex::tallyAt(const Search& search) const {
    if (search.instruction() == Instruction::Start) return Tally{};
    if (search.instruction() < Instruction::CountSolution) return tallyOnEntering(search.queens());

    // No call begins and no solution is counted between here and the next call.
    Search next = search;
    if (!next.nextCall()) return complete() ? std::optional(known_) : std::nullopt;
    std::optional<Tally> tally = tallyOnEntering(next.queens());
    if (tally) --tally->calls;
    return tally;
}

}  // namespace bitqueens
