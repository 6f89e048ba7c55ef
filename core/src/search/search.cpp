#include <bitqueens/search.h>

#include <algorithm>
#include <array>
#include <initializer_list>
#include <tuple>

#include "search/instruction.h"

namespace bitqueens {
namespace {

/// A program's instructions, in the order in which they stand in its text. Programs differ in how
/// they work out pos, p and the two diagonals, so the constructor takes those three parts.
class RunningOrder {
public:
    using Part = std::initializer_list<Instruction>;

    constexpr RunningOrder(Part pos, Part p, Part diagonals) {
        using enum Instruction;
        places_.fill(-1);
        append({Start, Enter, TestFull, CountSolution});
        append(pos);
        append({LoopTest});
        append(p);
        append({RemoveBit, JoinRow});
        append(diagonals);
        append({NextRow, Resume, LoopEnd, Finish});
    }

    constexpr int placeOf(Instruction one) const { return places_[static_cast<int>(one)]; }
    constexpr bool has(Instruction one) const { return placeOf(one) >= 0; }
    constexpr Instruction after(Instruction one) const { return list_[placeOf(one) + 1]; }
    constexpr Instruction before(Instruction one) const { return list_[placeOf(one) - 1]; }

private:
    static constexpr int kMost = static_cast<int>(Instruction::Finish) + 1;

    constexpr void append(Part part) {
        for (const Instruction one : part) {
            places_[static_cast<int>(one)] = size_;
            list_[size_++] = one;
        }
    }

    std::array<Instruction, kMost> list_{};
    std::array<int, kMost> places_{};
    int size_ = 0;
};

// How the search moves. It keeps a stack of calls, as the real program would, and remembers which
// instruction has just run.

using enum Instruction;

constexpr RunningOrder::Part kPosSteps = {OrLd, OrRd, OrBlocked, Invert, KeepBoard};
constexpr RunningOrder::Part kPSteps = {Negate, LowestBit};
constexpr RunningOrder kTaughtOrder(kPosSteps, kPSteps, {JoinLd, ShiftLd, JoinRd, ShiftRd});
constexpr RunningOrder kShiftsFirst(kPosSteps, kPSteps, {ShiftLd, JoinLd, ShiftRd, JoinRd});
constexpr RunningOrder kWithoutShifts(kPosSteps, kPSteps, {JoinLd, JoinRd});
constexpr RunningOrder kWithoutRd({OrLd, OrBlocked, Invert, KeepBoard}, kPSteps, {JoinLd, ShiftLd});

const RunningOrder& orderOf(const Search& search) {
    switch (search.rules().fault) {
        case Fault::NoShifts: return kWithoutShifts;
        case Fault::NoRd: return kWithoutRd;
        case Fault::NoBrackets: return kShiftsFirst;
        default: return kTaughtOrder;
    }
}

bool isInsideLoop(Instruction instruction) {
    return instruction >= LoopTest && instruction <= Resume;
}

}  // namespace

Search::Search(const Board& board, Rules rules)
    : rules_(rules), all_(lowBits(board.size())), calls_(board.size() + 1) {
    const int n = board.size();
    for (int k = 0; k < n; ++k) {
        const Mask closed = all_ & ~board.openColumns(k);
        blocked_.push_back(rules.bit0 == BitOrder::Left ? closed : reversedBits(closed, n));
    }
    startCall({});
}

// The lines of the program.

inline void Search::startCall(Masks masks) {
    const auto [row, ld, rd] = masks;
    const Mask free = all_ & ~(row | ld | rd | blocked(depth_));

    calls_[depth_] = {.masks = masks, .free = free, .turn = {.rest = free}};
}

inline void Search::nextTurn() {
    Turn& turn = calls_[depth_].turn;
    const Mask pos = turn.rest;
    const Mask p = lowestBit(pos);
    turn = {.number = turn.number + 1, .pos = pos, .p = p, .rest = pos - p};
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

inline void Search::enterInnerCall() {
    const Masks masks = advance(calls_[depth_].masks, calls_[depth_].turn.p);
    ++depth_;
    startCall(masks);
    instruction_ = Enter;
}

bool Search::callCounts() const {
    return calls_[depth_].masks.row == all_;
}

// Forward.

bool Search::forward(StepSize size) {
    if (atEnd()) return false;
    do {
        stepForward();
    } while (!stopsAt(size));
    return true;
}

void Search::stepForward() {
    switch (instruction_) {
        case TestFull:
            instruction_ = callCounts() ? CountSolution : orderOf(*this).after(CountSolution);
            break;
        case KeepBoard:
        case Resume:
            nextTurn();
            instruction_ = calls_[depth_].turn.pos != 0 ? LoopTest : LoopEnd;
            break;
        case NextRow: enterInnerCall(); break;
        case CountSolution:
        case LoopEnd: returnTo(Resume, Finish); break;
        default: instruction_ = orderOf(*this).after(instruction_);
    }
}

void Search::returnTo(Instruction inCaller, Instruction outsideFirstCall) {
    instruction_ = depth_ > 0 ? inCaller : outsideFirstCall;
    depth_ = std::max(depth_ - 1, 0);
}

bool Search::nextCall() {
    if (instruction_ == Start) return forward();
    if (instruction_ == Finish) return false;
    if (instruction_ < LoopTest || instruction_ == Resume) nextTurn();
    // A call with nothing left to try returns, and its caller's loop goes on.
    while (calls_[depth_].turn.pos == 0) {
        if (depth_ == 0) {
            instruction_ = Finish;
            return false;
        }
        --depth_;
        nextTurn();
    }
    enterInnerCall();
    return true;
}

// Back. Nothing is recorded: an earlier turn of a loop is found by running that loop again.

bool Search::back(StepSize size) {
    if (instruction_ == Start) return false;
    do {
        stepBack();
    } while (!stopsAt(size));
    return true;
}

void Search::stepBack() {
    switch (instruction_) {
        case Enter: returnTo(NextRow, Start); break;
        case LoopTest:
        case LoopEnd: {
            const int earlier = calls_[depth_].turn.number - 1;
            startCall(calls_[depth_].masks);
            for (int turn = 0; turn < earlier; ++turn) nextTurn();
            instruction_ = earlier > 0 ? Resume : KeepBoard;
            break;
        }
        case Resume: enterInnerCall(); [[fallthrough]];  // and go to its last instruction
        case Finish:
            instruction_ = callCounts() ? CountSolution : LoopEnd;
            if (instruction_ == LoopEnd) runLoopUntil(0);
            break;
        default:
            instruction_ = orderOf(*this).before(instruction_);
            if (instruction_ == CountSolution) instruction_ = TestFull;  // The test was false.
    }
}

bool Search::runLoopUntil(Mask p) {
    const Turn& turn = calls_[depth_].turn;
    startCall(calls_[depth_].masks);
    do {
        nextTurn();
    } while (turn.p != p && turn.pos != 0);
    return turn.p == p;
}

// Jumping, and where the search stands.

bool Search::jumpTo(const Position& position) {
    Search there = *this;
    if (!there.walkTo(position)) return false;
    *this = std::move(there);
    return true;
}

bool Search::walkTo(const Position& position) {
    const auto& [path, target] = position;
    if (!orderOf(*this).has(target) || std::ssize(path) > size()) return false;
    if (path.empty() ? isInsideLoop(target) : target == Start || target == Finish) return false;

    depth_ = 0;
    startCall({});
    for (const int column : path) {
        if (column < 0 || column >= size() || !runLoopUntil(bitOfColumn(column))) return false;
        enterInnerCall();
    }
    // Inside the loop, the path's last queen is the one that the call above is working on.
    if (isInsideLoop(target)) --depth_;
    instruction_ = target;
    if (target <= TestFull) return true;
    if (target >= LoopEnd && !callCounts()) runLoopUntil(0);
    return target == Finish || callCounts() == (target == CountSolution);
}

Position Search::position() const {
    Path path = queens();
    if (isInsideLoop(instruction_)) path.push_back(columnOfBit(bitIndex(calls_[depth_].turn.p)));
    return {std::move(path), instruction_};
}

bool Search::stopsAt(StepSize size) const {
    return endsStep(instruction_, size, depth_, callCounts());
}

bool Search::atDeadEnd() const {
    return calls_[depth_].free == 0 && (instruction_ == KeepBoard || instruction_ == LoopEnd);
}

Path Search::queens() const {
    Path path(depth_);
    for (int k = 0; k < depth_; ++k) path[k] = columnOfBit(bitIndex(calls_[k].turn.p));
    return path;
}

Path Search::branches() const {
    Path columns;
    for (Mask rest = calls_[depth_].free; rest != 0; rest &= rest - 1)
        columns.push_back(columnOfBit(bitIndex(rest)));
    return columns;
}

Frame Search::frame(int k) const {
    const auto& [masks, free, turn] = calls_.at(k);
    // An outer call waits just after its NextRow.
    const Instruction at = k < depth_ ? NextRow : instruction_;
    Frame frame{.masks = masks};
    if (at == KeepBoard) frame.pos = free;
    if (at >= LoopTest) frame.pos = at < RemoveBit ? turn.pos : turn.rest;
    if (at >= LowestBit && at <= Resume) frame.p = turn.p;
    return frame;
}

int Search::columnOfBit(int index) const {
    return rules_.bit0 == BitOrder::Left ? index : size() - 1 - index;
}

bool Search::operator==(const Search& other) const {
    // Only the running calls are compared: those past depth_ have returned.
    return rules_ == other.rules_ && blocked_ == other.blocked_ && depth_ == other.depth_ &&
           instruction_ == other.instruction_ &&
           std::equal(calls_.begin(), calls_.begin() + depth_ + 1, other.calls_.begin());
}

bool Search::isBefore(const Search& other) const {
    // How far call k has come: which turn of its loop, which instruction of that turn, and whether
    // it has entered its inner call. The outermost call in which the two differ decides.
    const auto progress = [](const Search& search, int k) {
        const bool inInnerCall = k < search.depth_;
        const int place = orderOf(search).placeOf(inInnerCall ? NextRow : search.instruction_);
        return std::tuple(search.calls_[k].turn.number, place, inInnerCall);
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

// What each instruction works out, as `result = left op right`.

Step Search::step() const {
    const auto [row, ld, rd] = calls_[depth_].masks;
    const Mask pos = calls_[depth_].turn.pos;
    const Mask p = calls_[depth_].turn.p;
    const Mask taken = row | ld | rd | blocked(depth_);
    const auto k = static_cast<Mask>(depth_);
    const auto is = [this](Operator op, Mask left, Mask right, Mask result) {
        return Step{instruction_, depth_, op, left, right, result};
    };
    const auto join = [&](Mask left, Mask right) {
        return is(Operator::Or, left, right, left | right);
    };
    // The two operators that make the next call's ld, or its rd.
    const bool isLd = instruction_ == JoinLd || instruction_ == ShiftLd;
    const Mask diagonal = isLd ? ld : rd;
    const bool up = isLd != (rules_.fault == Fault::SwappedShifts);
    const bool shiftsFirst = rules_.fault == Fault::NoBrackets;
    const Mask unshifted = shiftsFirst ? p : diagonal | p;
    const Mask shifted = up ? unshifted << 1 : unshifted >> 1;
    switch (instruction_) {
        case Start: return is(Operator::Subtract, all_ + 1, 1, all_);
        case TestFull: return is(Operator::Equal, row, all_, row == all_ ? 1 : 0);
        case OrLd: return join(row, ld);
        case OrRd: return join(row | ld, rd);
        case OrBlocked: return join(row | ld | rd, blocked(depth_));
        case Invert: return is(Operator::Not, taken, 0, ~taken);
        case KeepBoard: return is(Operator::And, all_, ~taken, all_ & ~taken);
        case LoopTest: return is(Operator::NotEqual, pos, 0, 1);
        case Negate: return is(Operator::Negate, pos, 0, negated(pos));
        case LowestBit: return is(Operator::And, pos, negated(pos), p);
        case RemoveBit: return is(Operator::Subtract, pos, p, pos - p);
        case JoinRow: return join(row, p);
        case JoinLd:
        case JoinRd: return join(diagonal, shiftsFirst ? shifted : p);
        case ShiftLd:
        case ShiftRd:
            return is(up ? Operator::ShiftLeft : Operator::ShiftRight, unshifted, 1, shifted);
        case NextRow: return is(Operator::Add, k, 1, k + 1);
        case LoopEnd: return is(Operator::NotEqual, 0, 0, 0);
        default: return is(Operator::None, 0, 0, 0);
    }
}

}  // namespace bitqueens
