#include <bitqueens/search.h>

#include <algorithm>
#include <array>

namespace bitqueens {
namespace {

using enum Instruction;

bool belongsToBranch(Instruction instruction) {
    return instruction >= LoopTest && instruction <= Resume;
}

bool isLeftOut(Instruction instruction, Fault fault) {
    if (fault == Fault::NoShifts) return instruction == ShiftLd || instruction == ShiftRd;
    return fault == Fault::NoRd &&
           (instruction == OrRd || instruction == JoinRd || instruction == ShiftRd);
}

/// Maps an instruction to its place in the running order, and that place back to it.
Instruction reordered(Instruction instruction, Fault fault) {
    if (fault != Fault::NoBrackets) return instruction;
    switch (instruction) {
        case JoinLd: return ShiftLd;
        case ShiftLd: return JoinLd;
        case JoinRd: return ShiftRd;
        case ShiftRd: return JoinRd;
        default: return instruction;
    }
}

/// The neighbour in a run of instructions that has no branch.
Instruction neighbour(Instruction instruction, int direction, Fault fault) {
    int place = static_cast<int>(reordered(instruction, fault));
    do {
        place += direction;
    } while (isLeftOut(static_cast<Instruction>(place), fault));
    return reordered(static_cast<Instruction>(place), fault);
}

Mask bitsAbove(Mask mask, Mask bit) {
    return mask & ~(bit | (bit - 1));
}

Step apply(Operator op, Mask left, Mask right = 0) {
    const auto result = [&]() -> Mask {
        switch (op) {
            case Operator::None: return 0;
            case Operator::Or: return left | right;
            case Operator::And: return left & right;
            case Operator::Not: return ~left;
            case Operator::Negate: return negated(left);
            case Operator::Add: return left + right;
            case Operator::Subtract: return left - right;
            case Operator::ShiftLeft: return left << right;
            case Operator::ShiftRight: return left >> right;
            case Operator::Equal: return left == right ? 1 : 0;
            case Operator::NotEqual: return left != right ? 1 : 0;
        }
        return 0;
    };
    return {.op = op, .left = left, .right = right, .result = result()};
}

}  // namespace

Search::Search(const Board& board, Rules rules)
    : rules_(rules), all_(lowBits(board.size())), calls_(board.size() + 1) {
    const int n = board.size();
    for (int k = 0; k < n; ++k) {
        const Mask closed = all_ & ~board.openColumns(k);
        blocked_.push_back(rules.bit0 == BitOrder::Left ? closed : reversedBits(closed, n));
    }
    calls_[0] = callWith({}, 0);
}

bool Search::forward(StepSize size) {
    if (instruction_ == Finish) return false;
    do {
        stepForward();
    } while (!stopsAt(size));
    return true;
}

bool Search::back(StepSize size) {
    if (instruction_ == Start) return false;
    do {
        stepBack();
    } while (!stopsAt(size));
    return true;
}

bool Search::nextCall() {
    if (instruction_ == Finish) return false;
    if (instruction_ == Start) return forward();
    Call* call = &calls_[depth_];
    if (instruction_ < LoopTest) {
        call->branch = lowestBit(call->free);
    } else if (instruction_ == Resume) {
        call->branch = lowestBit(bitsAbove(call->free, call->branch));
    }
    while (call->branch == 0) {
        if (depth_ == 0) {
            instruction_ = Finish;
            return false;
        }
        call = &calls_[--depth_];
        call->branch = lowestBit(bitsAbove(call->free, call->branch));
    }
    enterBranch();
    return true;
}

bool Search::jumpTo(const Position& position) {
    const auto& [path, target] = position;
    if ((target == Start || target == Finish) && !path.empty()) return false;
    if ((belongsToBranch(target) && path.empty()) || isLeftOut(target, rules_.fault)) return false;

    Search there = *this;
    there.depth_ = 0;
    there.calls_[0].branch = 0;
    for (const int column : path) {
        Call& call = there.calls_[there.depth_];
        if (column < 0 || column >= size() || (call.free & bitOfColumn(column)) == 0) return false;
        call.branch = bitOfColumn(column);
        there.enterBranch();
    }
    if (belongsToBranch(target)) --there.depth_;
    const bool full = there.depth_ == size();
    if (full ? target > CountSolution : target == CountSolution) return false;
    there.instruction_ = target;
    *this = std::move(there);
    return true;
}

void Search::stepForward() {
    const Call& call = calls_[depth_];
    switch (instruction_) {
        case TestFull: instruction_ = call.masks.row == all_ ? CountSolution : OrLd; break;
        case KeepBoard: startBranch(call.free); break;
        case NextRow: enterBranch(); break;
        case Resume: startBranch(bitsAbove(call.free, call.branch)); break;
        case CountSolution:
        case LoopEnd: leaveCall(); break;
        default: instruction_ = neighbour(instruction_, +1, rules_.fault);
    }
}

void Search::stepBack() {
    const Call& call = calls_[depth_];
    switch (instruction_) {
        case Enter:
            instruction_ = depth_ == 0 ? Start : NextRow;
            depth_ = std::max(depth_ - 1, 0);
            break;
        case OrLd: instruction_ = TestFull; break;
        case LoopTest: resumeBranch(call.free & (call.branch - 1)); break;
        case LoopEnd: resumeBranch(call.free); break;
        case Resume:
            enterBranch();
            instruction_ = depth_ == size() ? CountSolution : LoopEnd;
            break;
        case Finish: instruction_ = LoopEnd; break;
        default: instruction_ = neighbour(instruction_, -1, rules_.fault);
    }
}

void Search::enterBranch() {
    const Call& call = calls_[depth_++];
    calls_[depth_] = callWith(advance(call.masks, call.branch), depth_);
    instruction_ = Enter;
}

void Search::startBranch(Mask untried) {
    calls_[depth_].branch = lowestBit(untried);
    instruction_ = untried != 0 ? LoopTest : LoopEnd;
}

void Search::resumeBranch(Mask tried) {
    calls_[depth_].branch = highestBit(tried);
    instruction_ = tried != 0 ? Resume : KeepBoard;
}

void Search::leaveCall() {
    instruction_ = depth_ == 0 ? Finish : Resume;
    depth_ = std::max(depth_ - 1, 0);
}

Search::Call Search::callWith(Masks masks, int k) const {
    return {.masks = masks, .free = all_ & ~(masks.row | masks.ld | masks.rd | blocked(k))};
}

Masks Search::advance(Masks masks, Mask p) const {
    const auto [row, ld, rd] = masks;
    switch (rules_.fault) {
        case Fault::None: break;
        case Fault::NoShifts: return {row | p, ld | p, rd | p};
        case Fault::NoRd: return {row | p, (ld | p) << 1, 0};
        case Fault::NoBrackets: return {row | p, ld | p << 1, rd | p >> 1};
        case Fault::SwappedShifts: return {row | p, (ld | p) >> 1, (rd | p) << 1};
    }
    return {row | p, (ld | p) << 1, (rd | p) >> 1};
}

Step Search::diagonalStep(Mask mask, bool isLd, bool isShift) const {
    const Mask p = calls_[depth_].branch;
    const bool up = isLd != (rules_.fault == Fault::SwappedShifts);
    const bool shiftsFirst = rules_.fault == Fault::NoBrackets;
    const Step shift =
        apply(up ? Operator::ShiftLeft : Operator::ShiftRight, shiftsFirst ? p : mask | p, 1);
    return isShift ? shift : apply(Operator::Or, mask, shiftsFirst ? shift.result : p);
}

Step Search::step() const {
    const Call& call = calls_[depth_];
    // Before version 16, Clang lets no lambda capture a structured binding.
    const Mask row = call.masks.row;
    const Mask ld = call.masks.ld;
    const Mask rd = call.masks.rd;
    const Mask p = call.branch;
    const Mask pos = bitsAbove(call.free, p) | p;
    const Mask taken = row | ld | rd | blocked(depth_);
    const auto operation = [&]() -> Step {
        switch (instruction_) {
            case Start: return apply(Operator::Subtract, all_ + 1, 1);
            case TestFull: return apply(Operator::Equal, row, all_);
            case OrLd: return apply(Operator::Or, row, ld);
            case OrRd: return apply(Operator::Or, row | ld, rd);
            case OrBlocked: return apply(Operator::Or, row | ld | rd, blocked(depth_));
            case Invert: return apply(Operator::Not, taken);
            case KeepBoard: return apply(Operator::And, all_, ~taken);
            case LoopTest:
            case LoopEnd: return apply(Operator::NotEqual, pos, 0);
            case Negate: return apply(Operator::Negate, pos);
            case LowestBit: return apply(Operator::And, pos, negated(pos));
            case RemoveBit: return apply(Operator::Subtract, pos, p);
            case JoinRow: return apply(Operator::Or, row, p);
            case JoinLd:
            case ShiftLd: return diagonalStep(ld, true, instruction_ == ShiftLd);
            case JoinRd:
            case ShiftRd: return diagonalStep(rd, false, instruction_ == ShiftRd);
            case NextRow: return apply(Operator::Add, depth_, 1);
            default: return {};
        }
    };
    Step step = operation();
    step.instruction = instruction_;
    step.k = depth_;
    return step;
}

Position Search::position() const {
    Path path = queens();
    if (belongsToBranch(instruction_)) path.push_back(columnOfBit(bitIndex(calls_[depth_].branch)));
    return {std::move(path), instruction_};
}

bool Search::stopsAt(StepSize size) const {
    switch (instruction_) {
        case Start:
        case Finish:
        case CountSolution: return true;
        case Resume: return size <= StepSize::Queen;
        case KeepBoard: return size <= (depth_ > 0 ? StepSize::Queen : StepSize::Line);
        case TestFull: return size <= (depth_ < this->size() ? StepSize::Line : StepSize::Operator);
        case Enter:
        case LoopTest:
        case LowestBit:
        case RemoveBit:
        case NextRow:
        case LoopEnd: return size <= StepSize::Line;
        default: return size == StepSize::Operator;
    }
}

bool Search::atDeadEnd() const {
    return calls_[depth_].free == 0 && (instruction_ == KeepBoard || instruction_ == LoopEnd);
}

Path Search::queens() const {
    Path path(depth_);
    for (int k = 0; k < depth_; ++k) path[k] = columnOfBit(bitIndex(calls_[k].branch));
    return path;
}

Frame Search::frame(int k) const {
    const Call& call = calls_.at(k);
    const Instruction at = k < depth_ ? NextRow : instruction_;
    Frame frame{.masks = call.masks};
    if (at == KeepBoard) {
        frame.pos = call.free;
    } else if (at > KeepBoard) {
        frame.pos = bitsAbove(call.free, call.branch) | (at < RemoveBit ? call.branch : 0);
    }
    if (at >= LowestBit && at <= Resume) frame.p = call.branch;
    return frame;
}

int Search::columnOfBit(int index) const {
    return rules_.bit0 == BitOrder::Left ? index : size() - 1 - index;
}

bool Search::operator==(const Search& other) const {
    // Calls deeper than the present one are leftovers.
    return rules_ == other.rules_ && blocked_ == other.blocked_ && depth_ == other.depth_ &&
           instruction_ == other.instruction_ &&
           std::equal(calls_.begin(), calls_.begin() + depth_ + 1, other.calls_.begin());
}

bool Search::isBefore(const Search& other) const {
    // Within a call: what comes before the loop, each branch by its bit, then what comes after.
    // Within a branch, the inner call runs between NextRow and Resume.
    const auto progress = [](const Search& search, int k) {
        const bool inInnerCall = k < search.depth_;
        const Instruction at = inInnerCall ? NextRow : search.instruction_;
        const int place = static_cast<int>(reordered(at, search.rules_.fault));
        const int branch = at < LoopTest ? -1 : bitIndex(search.calls_[k].branch);
        return std::array{branch, place, inInnerCall ? 1 : 0};
    };
    for (int k = 0; k <= std::min(depth_, other.depth_); ++k) {
        if (progress(*this, k) != progress(other, k))
            return progress(*this, k) < progress(other, k);
    }
    return false;
}

bool forEachStep(Search search, StepSize size, const std::function<bool(const Search&)>& visit) {
    while (search.forward(size)) {
        if (!visit(search)) return false;
    }
    return true;
}

}  // namespace bitqueens
