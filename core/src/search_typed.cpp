// The lines of the search, worked out from what a student has typed.
#include <bitqueens/search.h>
#include <bitqueens/typed_run.h>

namespace bitqueens {

Search Search::of(std::shared_ptr<const TypedRun> run) {
    Search search = run->interpreter.taught();
    search.typed_ = std::move(run);
    search.walkTo({});
    return search;
}

bool Search::typedCounts() const {
    const Interpreter& program = typed_->interpreter;
    return program.value(Hole::Stop, program.variables(depth_, calls_[depth_].masks)) != 0;
}

Mask Search::typedPos(Masks masks) const {
    const Interpreter& program = typed_->interpreter;
    const Variables variables = program.variables(depth_, masks);
    return program.value(Hole::Stop, variables) != 0 ? 0 : program.value(Hole::Pos, variables);
}

Search::Turn Search::typedTurn(int number, Mask pos) const {
    if (pos == 0) return {number};
    const Interpreter& program = typed_->interpreter;
    const Masks masks = calls_[depth_].masks;
    const Mask p = program.value(Hole::P, program.variables(depth_, masks, pos));
    return {number, pos, p,
            program.value(Hole::CrossOff, program.variables(depth_, masks, pos, p))};
}

Masks Search::typedAdvance(Masks masks, Mask p) const {
    const Interpreter& program = typed_->interpreter;
    const Variables variables = program.variables(depth_, masks, calls_[depth_].turn.rest, p);
    return {program.value(Hole::Row, variables), program.value(Hole::Ld, variables),
            program.value(Hole::Rd, variables)};
}

bool Search::atHalt() const {
    return typed_->halt && instruction_ == typed_->end.instruction && position() == typed_->end;
}

}  // namespace bitqueens
