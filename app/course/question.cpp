#include "course/question.h"

#include <algorithm>

namespace bitqueens {
namespace {

struct Moments {
    Instruction asked;
    Instruction revealed;
};

Moments momentsOf(Asked asked) {
    using enum Instruction;
    switch (asked) {
        case Asked::Pos: return {TestFull, KeepBoard};
        case Asked::P: return {LoopTest, LowestBit};
        case Asked::Ld: return {JoinRow, ShiftLd};
        default: return {ShiftLd, ShiftRd};
    }
}

std::vector<std::pair<Mistake, Mask>> slipsAt(const Search& search, Asked asked) {
    using enum Mistake;
    const int k = search.depth();
    const auto [masks, pos, p] = search.frame(k);
    const Mask attacked = masks.row | masks.ld | masks.rd;
    if (asked == Asked::Pos) {
        return {{TakenNotFree, attacked | search.blocked(k)},
                {ForgotBlocked, ~attacked},
                {TakenNotFree, attacked}};
    }
    if (asked == Asked::P) return {{HighestBit, highestBit(pos.value())}};

    const Mask mask = asked == Asked::Ld ? masks.ld : masks.rd;
    const Mask joined = mask | p.value();
    // Someone who works from the board does not see the bits of ld that have left it.
    const Mask seen = joined & search.all();
    if (asked == Asked::Rd)
        return {{WrongWay, joined << 1}, {NotShifted, joined}, {LeftOutQueen, mask >> 1}};
    return {{WrongWay, seen >> 1},
            {NotShifted, joined},
            {LeftOutQueen, mask << 1},
            {WrongWay, joined >> 1}};
}

}  // namespace

Mistake Question::judge(Mask given) const {
    const auto matches = [&](Mask mask) { return ((mask ^ given) & lowBits(width)) == 0; };
    if (matches(answer)) return Mistake::None;
    const auto slip = std::ranges::find_if(slips, matches, &std::pair<Mistake, Mask>::second);
    return slip == slips.end() ? Mistake::Other : slip->first;
}

std::optional<Question> nextQuestion(Search from, Asked asked) {
    if (asked == Asked::Result || from.rules().fault != Fault::None) return std::nullopt;
    const Moments moments = momentsOf(asked);
    // Below the last row, the last queen's diagonals and pos have no squares to stand for.
    const int lastRow = from.size() - (asked == Asked::Ld || asked == Asked::Rd ? 2 : 1);
    while (from.instruction() != moments.asked || from.depth() > lastRow) {
        if (!from.forward()) return std::nullopt;
    }
    Question question{.asked = asked,
                      .width = from.size(),
                      .askedAt = from.position(),
                      .slips = slipsAt(from, asked)};
    while (from.instruction() != moments.revealed) from.forward();
    question.revealedAt = from.position();
    question.answer = from.step().result & from.all();
    return question;
}

std::optional<Question> questionOn(const Trick& trick) {
    using enum Mistake;
    const std::shared_ptr<const Trace> trace = traceOf(trick);
    if (!trace || trace->error || trick.goal) return std::nullopt;

    const Position end = Recording::positionOf(static_cast<int>(trace->steps.size()));
    Question question{.asked = Asked::Result,
                      .width = trick.width(),
                      .answer = trace->result & lowBits(trick.width()),
                      .askedAt = end,
                      .revealedAt = end};
    if (trace->steps.empty()) return question;
    const Trace::Step& last = trace->steps.back();
    const Mask x = last.left;
    const Mask y = last.right;
    switch (last.node->arithmetic()) {
        case Op::ShiftLeft: question.slips = {{WrongWay, x >> y}, {NotShifted, x}}; break;
        case Op::ShiftRight: question.slips = {{WrongWay, x << y}, {NotShifted, x}}; break;
        case Op::And:
            question.slips = {
                {x + y == 0 ? HighestBit : OrForAnd, x + y == 0 ? highestBit(x) : x | y}};
            break;
        case Op::Or: question.slips = {{AndForOr, x & y}}; break;
        case Op::Xor: question.slips = {{OrForXor, x | y}}; break;
        default: break;
    }
    return question;
}

}  // namespace bitqueens
