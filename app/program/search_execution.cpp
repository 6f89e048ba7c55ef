#include "program/search_execution.h"

#include <bit>

#include "io/message.h"
#include "program/operator_rows.h"
#include "program/step_sentences.h"

namespace bitqueens {
namespace {

/// A step that places a queen has run all of the recursive call's line, which Resume's span covers.
Instruction litInstruction(Instruction at, int depth, StepSize size) {
    const bool wholeLine = at == Instruction::NextRow && size != StepSize::Operator;
    const bool wholeQueen = at == Instruction::KeepBoard && depth > 0 && size >= StepSize::Queen;
    return wholeLine || wholeQueen ? Instruction::Resume : at;
}

BoardState::Phase phaseAt(Instruction at, bool noFreeSquare) {
    using enum BoardState::Phase;
    switch (at) {
        case Instruction::Start:
        case Instruction::Finish: return NoCall;
        case Instruction::CountSolution: return Counted;
        case Instruction::Resume: return TakenBack;
        case Instruction::KeepBoard:
        case Instruction::LoopEnd: return noFreeSquare ? DeadEnd : Searching;
        default: return Searching;
    }
}

CallStack stackOf(const BoardState& state) {
    CallStack stack;
    for (const Role mask : kMaskRoles)
        stack.variables.emplace_back(state.masks[static_cast<int>(mask)].name, mask);
    stack.variables.emplace_back(state.posName, Role::Pos);
    stack.variables.emplace_back(state.pName, Role::Plain);
    if (state.phase == BoardState::Phase::NoCall) return stack;
    for (int k = 0; k <= state.depth(); ++k) {
        const BoardState::Row& row = state.rows[k];
        stack.calls.push_back({state.kName.empty() ? formatted(Msg::tr("level {0}"), k + 1)
                                                   : fmt::format("{} = {}", state.kName, k),
                               {row.masks.row, row.masks.ld, row.masks.rd, row.pos, row.p}});
    }
    return stack;
}

}  // namespace

StepInfo SearchExecution::infoOf(Instruction at, int depth, bool endsStep, bool noFreeSquare) {
    using enum Instruction;
    using enum StepInfo::Motion;
    return {.depth = depth,
            .endsStep = endsStep,
            .tick = at == Enter,
            .outcome = at == KeepBoard || at == CountSolution,
            .solution = at == CountSolution,
            .deadEnd = at == KeepBoard && noFreeSquare,
            .motion = at == Negate    ? Ripple
                      : at == NextRow ? Call
                                      : Short};
}

Snapshot SearchExecution::snapshot(const SnapshotOptions& options) const {
    const Listing code = listing(options.notation);
    // A question may be about another program, until it is withdrawn.
    const Instruction lit = options.asked && code.spans.contains(*options.asked)
                                ? *options.asked
                                : litInstruction(instruction(), depth(), options.stepSize);
    Snapshot snapshot{.source = {.lines = code.lines,
                                 .lit = code.spans.at(lit),
                                 .roles = rolesIn(options.notation)},
                      .board = boardState(code, options.notation)};
    snapshot.board->concealed = options.asked.has_value();
    snapshot.stack = stackOf(*snapshot.board);
    describe(snapshot, code, options);
    if (options.asked)
        snapshot.sentence = {Msg::tr("Your turn: the search waits for your answer."), {}};
    return snapshot;
}

BoardState SearchExecution::boardState(const Listing& code, const Notation& notation) const {
    using enum Instruction;
    const Instruction at = instruction();
    BoardState state{.board = board(),
                     .bit0 = bit0_,
                     .phase = phaseAt(at, freeSquares(depth()) == 0),
                     .rows = {},
                     .posName = notation.renamed("pos"),
                     .pName = notation.renamed("p")};
    for (int k = 0; k <= depth(); ++k) state.rows.push_back({frame(k), freeSquares(k)});
    if (hasBlocks(board())) {
        state.blockedName = fmt::format("{}[{}]", notation.renamed("blocked"), depth());
        state.kName = notation.renamed("k");
    }

    // An argument is complete once the next instruction belongs to a later one.
    const bool placing = at >= JoinRow && at <= NextRow;
    std::optional<CodeBox> coming;
    if (placing) state.next = nextMasks();
    if (placing && at != NextRow) {
        const std::unique_ptr<Execution> next = clone();
        next->forward();
        coming = boxOf(next->position().instruction);
    }
    constexpr std::array kJoins = {JoinRow, JoinLd, JoinRd};
    for (int i = 0; i < std::ssize(kJoins); ++i) {
        const CodeBox box = boxOf(kJoins[i]).value();
        const bool complete = placing && (!coming || *coming > box);
        const auto join = code.spans.find(kJoins[i]);
        state.masks[i] = {
            .name = notation.renamed(std::array{"row", "ld", "rd"}[i]),
            .drift = drift(kMaskRoles[i]),
            .joined = complete || at == kJoins[i],
            .shifted = complete,
            .joinedText = code.textOf(join != code.spans.end() ? join->second : code.boxes[box]),
            .shiftedText = code.textOf(code.boxes[box])};
    }
    return state;
}

Drift probeDrift(Role mask, const std::function<Mask(Masks, Mask p)>& advance) {
    constexpr int kBit = kProbeBoardSize / 2;
    const auto movement = [&](Masks masks, Mask p) {
        const Mask result = advance(masks, p);
        return std::has_single_bit(result) ? std::optional(bitIndex(result) - kBit) : std::nullopt;
    };
    const auto only = [&](Role which) { return which == mask ? bitAt(kBit) : 0; };
    const std::optional<int> first = movement({}, bitAt(kBit));
    const std::optional<int> later = movement({only(Role::Row), only(Role::Ld), only(Role::Rd)}, 0);
    return {first.value_or(0), later.value_or(first.value_or(0)),
            !first   ? 0
            : !later ? 1
                     : kMaxSize};
}

StepInfo TaughtExecution::infoAt(const Search& search, StepSize size) const {
    // The listing of an open board has no `| blocked[k]` to stop at.
    const Instruction at = search.instruction();
    return infoOf(at, search.depth(),
                  search.stopsAt(size) && (at != Instruction::OrBlocked || hasBlocks_),
                  search.freeSquares(search.depth()) == 0);
}

// Flattened, so that each StepInfo is made in place.
[[gnu::flatten]] void TaughtExecution::walk(StepSize size,
                                            const std::function<bool(const StepInfo&)>& visit) {
    Steps generator(search_);
    const Search* reached = &search_;
    for (const Search& at : generator) {
        reached = &at;
        if (!visit(infoAt(at, size))) break;
    }
    search_ = *reached;
}

bool TaughtExecution::skip(Count ticks, Tally& tally) {
    for (; ticks > 0; --ticks, ++tally.ticks) {
        if (search_.instruction() < Instruction::CountSolution && search_.callCounts())
            ++tally.solutions;
        if (!search_.nextCall()) return false;
    }
    return true;
}

Masks TaughtExecution::nextMasks() const {
    const Frame now = frame(depth());
    return search_.advance(now.masks, now.p.value());
}

Listing TaughtExecution::listing(const Notation& notation) const {
    return listingOf(notation, search_.rules().fault, hasBlocks_, maskTypeFor(board().size()));
}

Drift TaughtExecution::drift(Role mask) const {
    return probeDrift(
        mask, [&](Masks masks, Mask p) { return maskFor(mask, search_.advance(masks, p)); });
}

void TaughtExecution::describe(Snapshot& snapshot, const Listing& listing,
                               const SnapshotOptions& options) const {
    constexpr int kLinesOfANegation = 4;
    snapshot.operators = {.mostLines = kLinesOfANegation, .single = true};
    if (info(StepSize::Operator).endsStep)
        snapshot.operators.lines = operatorRows(step(), listing, options.notation);
    snapshot.sentence = describeTaughtStep(*this, *snapshot.board, listing, options);
    if (addsForOr(listing))
        snapshot.source.footnote = options.notation.expanded(
            Msg::tr("+ equals | here: {p} is a free square, so nothing carries."));
    if (search_.rules().fault == Fault::None) return;
    const Listing right =
        listingOf(options.notation, Fault::None, hasBlocks_, maskTypeFor(board().size()));
    for (int line = 0; line < std::ssize(listing.lines); ++line) {
        if (listing.lines[line] != right.lines.at(line)) snapshot.source.marked.insert(line);
    }
}

}  // namespace bitqueens
