// What each instruction of the search works out, as `result = left op right`.
#include <bitqueens/search.h>

namespace bitqueens {
namespace {

Step orStep(Mask left, Mask right) {
    return {.op = Operator::Or, .left = left, .right = right, .result = left | right};
}

Step shiftStep(Mask mask, bool left) {
    return {.op = left ? Operator::ShiftLeft : Operator::ShiftRight,
            .left = mask,
            .right = 1,
            .result = left ? mask << 1 : mask >> 1};
}

/// The two operators that make the next call's ld, or its rd.
struct DiagonalSteps {
    Step join;
    Step shift;
};

DiagonalSteps diagonalSteps(Mask mask, Mask p, bool left, Fault fault) {
    if (fault == Fault::SwappedShifts) left = !left;
    if (fault != Fault::NoBrackets) return {orStep(mask, p), shiftStep(mask | p, left)};
    const Step shift = shiftStep(p, left);
    return {orStep(mask, shift.result), shift};
}

}  // namespace

Step Search::step() const {
    using enum Instruction;
    const auto [row, ld, rd] = calls_[depth_].masks;
    const Mask pos = calls_[depth_].turn.pos;
    const Mask p = calls_[depth_].turn.p;
    const Mask taken = row | ld | rd | blocked(depth_);
    const auto k = static_cast<Mask>(depth_);
    const auto is = [this](Operator op, Mask left, Mask right, Mask result) {
        return Step{instruction_, depth_, op, left, right, result};
    };
    const auto as = [&](const Step& step) {
        return is(step.op, step.left, step.right, step.result);
    };
    switch (instruction_) {
        case Start: return is(Operator::Subtract, all_ + 1, 1, all_);
        case TestFull: return is(Operator::Equal, row, all_, row == all_ ? 1 : 0);
        case OrLd: return as(orStep(row, ld));
        case OrRd: return as(orStep(row | ld, rd));
        case OrBlocked: return as(orStep(row | ld | rd, blocked(depth_)));
        case Invert: return is(Operator::Not, taken, 0, ~taken);
        case KeepBoard: return is(Operator::And, all_, ~taken, all_ & ~taken);
        case LoopTest: return is(Operator::NotEqual, pos, 0, 1);
        case Negate: return is(Operator::Negate, pos, 0, negated(pos));
        case LowestBit: return is(Operator::And, pos, negated(pos), p);
        case RemoveBit: return is(Operator::Subtract, pos, p, pos - p);
        case JoinRow: return as(orStep(row, p));
        case JoinLd: return as(diagonalSteps(ld, p, true, rules_.fault).join);
        case ShiftLd: return as(diagonalSteps(ld, p, true, rules_.fault).shift);
        case JoinRd: return as(diagonalSteps(rd, p, false, rules_.fault).join);
        case ShiftRd: return as(diagonalSteps(rd, p, false, rules_.fault).shift);
        case NextRow: return is(Operator::Add, k, 1, k + 1);
        case LoopEnd: return is(Operator::NotEqual, 0, 0, 0);
        default: return is(Operator::None, 0, 0, 0);
    }
}

}  // namespace bitqueens
