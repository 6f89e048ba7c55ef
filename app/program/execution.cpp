#include "program/execution.h"

#include <algorithm>
#include <ranges>

namespace bitqueens {

bool Execution::forward(StepSize size) {
    if (!nextOperator()) return false;
    while (!info(size).endsStep && nextOperator()) {
    }
    return true;
}

bool Execution::back(StepSize size) {
    if (!previousOperator()) return false;
    while (!info(size).endsStep && previousOperator()) {
    }
    return true;
}

void Execution::walk(StepSize size, const std::function<bool(const StepInfo&)>& visit) {
    while (nextOperator() && visit(info(size))) {
    }
}

bool Execution::skip(Count ticks, Tally& tally) {
    const Count goal = tally.ticks + ticks;
    while (tally.ticks < goal && nextOperator()) tally.add(info(StepSize::Operator));
    return tally.ticks == goal;
}

void Execution::runToOutcome(Tally* tally) {
    while (!info(StepSize::Operator).outcome && nextOperator()) {
        if (tally != nullptr) tally->add(info(StepSize::Operator));
    }
}

Path Execution::queens() const {
    Path path = position().path;
    path.resize(info(StepSize::Operator).depth);
    return path;
}

std::optional<Position> outcomeOfCall(const Execution& search, const Path& queens) {
    const std::unique_ptr<Execution> call = search.clone();
    if (!search.hasPaths() || !call->jumpTo({queens, Instruction::Enter})) return std::nullopt;
    call->runToOutcome();
    return call->position();
}

StepInfo Recording::info(StepSize size) const {
    StepInfo info = steps_->info(step_, size);
    info.endsStep = info.endsStep || step_ == 0 || atEnd();
    info.tick = info.outcome = step_ > 0;
    return info;
}

bool Recording::jumpTo(const Position& position) {
    int step = position.path.empty() ? 0 : position.path.front();
    if (position.instruction == Instruction::Finish) {
        step = steps_->size() - 1;
    } else if (position != positionOf(step) || step >= steps_->size()) {
        return false;
    }
    step_ = step;
    return true;
}

ExecutionIndex::ExecutionIndex(const Execution& execution, std::size_t mostCheckpoints)
    : mostCheckpoints_(mostCheckpoints) {
    std::unique_ptr<Execution> start = execution.clone();
    start->jumpTo({});
    frontier_ = std::move(start);
    extend(1);
}

void ExecutionIndex::extend(Count ticks, const std::atomic<bool>* stop) {
    std::unique_ptr<Execution> walker = frontier_->clone();
    while (known_.ticks < ticks && !complete_) {
        // Checkpoints are at ticks 1, 1 + stride, 1 + 2 * stride...
        const Count next = checkpoints_.size() * stride_ + 1;
        complete_ = !walker->skip(std::min(next, ticks) - known_.ticks, known_);
        if (known_.ticks == next) record(*walker);
        if (stop != nullptr && *stop) break;
    }
    frontier_ = std::move(walker);
}

void ExecutionIndex::record(const Execution& execution) {
    checkpoints_.push_back({paths_.size(), known_.solutions});
    for (const int part : execution.position().path)
        paths_.push_back(static_cast<std::uint16_t>(part));
    if (checkpoints_.size() > mostCheckpoints_) thinOut();
}

void ExecutionIndex::thinOut() {
    std::size_t length = 0;
    for (std::size_t i = 0; i < checkpoints_.size(); i += 2) {
        const auto [start, solutions] = checkpoints_[i];
        const std::size_t end =
            i + 1 < checkpoints_.size() ? checkpoints_[i + 1].start : paths_.size();
        checkpoints_[i / 2] = {length, solutions};
        for (std::size_t at = start; at < end; ++at) paths_[length++] = paths_[at];
    }
    checkpoints_.resize((checkpoints_.size() + 1) / 2);
    paths_.resize(length);
    stride_ *= 2;
}

Tally ExecutionIndex::moveToCheckpoint(Execution& execution, std::size_t checkpoint) const {
    const std::size_t end =
        checkpoint + 1 < checkpoints_.size() ? checkpoints_[checkpoint + 1].start : paths_.size();
    execution.jumpTo({Path(paths_.data() + checkpoints_[checkpoint].start, paths_.data() + end),
                      Instruction::Enter});
    return {checkpoint * stride_ + 1, checkpoints_[checkpoint].solutions};
}

Tally ExecutionIndex::moveToTick(Execution& execution, Count tick) const {
    Tally tally = moveToCheckpoint(execution, (tick - 1) / stride_);
    execution.skip(tick - tally.ticks, tally);
    return tally;
}

std::unique_ptr<Execution> ExecutionIndex::atTick(Count tick) const {
    if (tick < 1 || tick > known_.ticks) return nullptr;
    std::unique_ptr<Execution> execution = frontier_->clone();
    moveToTick(*execution, tick);
    return execution;
}

Count ExecutionIndex::solutionsBefore(Count tick) const {
    if (tick > known_.ticks) return known_.solutions;
    return tick < 1 ? 0 : moveToTick(*frontier_->clone(), tick).solutions;
}

std::optional<Tally> ExecutionIndex::tallyAt(const Execution& execution) const {
    const std::unique_ptr<Execution> walker = frontier_->clone();
    const auto checkpoints = std::views::iota(0, static_cast<int>(checkpoints_.size()));
    const auto passed = std::ranges::partition_point(checkpoints,
                                                     [&](int checkpoint) {
                                                         moveToCheckpoint(*walker, checkpoint);
                                                         return !execution.isBefore(*walker);
                                                     }) -
                        checkpoints.begin();
    if (passed == 0) return Tally{};

    // By ticks to the step or just past it, and then back by operators.
    Tally tally = moveToCheckpoint(*walker, passed - 1);
    while (walker->isBefore(execution) && tally.ticks <= known_.ticks && walker->skip(1, tally)) {
    }
    while (execution.isBefore(*walker)) {
        tally.remove(walker->info(StepSize::Operator));
        walker->back();
    }
    return tally.ticks <= known_.ticks ? std::optional(tally) : std::nullopt;
}

}  // namespace bitqueens
