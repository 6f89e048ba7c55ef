#include "search_program.h"

#include <algorithm>

namespace bitqueens {

Scope scopeOf(Hole hole) {
    switch (hole) {
        case Hole::All: return {Variable::N};
        case Hole::Stop:
        case Hole::Pos: return {Variable::Blocked};
        case Hole::P: return {Variable::Pos};
        default: return {Variable::P, hole == Hole::CrossOff};
    }
}

std::optional<Hole> holeOf(Instruction instruction) {
    using enum Instruction;
    if (instruction >= OrLd && instruction <= KeepBoard) return Hole::Pos;
    switch (instruction) {
        case Start: return Hole::All;
        case TestFull: return Hole::Stop;
        case Negate:
        case LowestBit: return Hole::P;
        case RemoveBit: return Hole::CrossOff;
        case JoinRow: return Hole::Row;
        case JoinLd:
        case ShiftLd: return Hole::Ld;
        case JoinRd:
        case ShiftRd: return Hole::Rd;
        default: return std::nullopt;
    }
}

Instruction instructionOf(Hole hole) {
    using enum Instruction;
    return PerHole<Instruction>{
        {Start, TestFull, KeepBoard, LowestBit, RemoveBit, JoinRow, ShiftLd, ShiftRd}}[hole];
}

std::variant<SearchProgram, HoleErrors> SearchProgram::parse(const HoleTexts& texts) {
    SearchProgram program;
    HoleErrors errors;
    for (const Hole hole : kHoles) {
        auto parsed = Expression::parse(texts[hole], scopeOf(hole));
        if (auto* expression = std::get_if<Expression>(&parsed)) {
            program.holes_[hole] = std::make_shared<const Expression>(std::move(*expression));
        } else {
            errors[hole] = std::get<SyntaxError>(parsed);
        }
    }
    if (errors != HoleErrors{}) return errors;
    return program;
}

bool SearchProgram::reads(Variable variable) const {
    return std::ranges::any_of(kHoles, [&](Hole hole) { return holes_[hole]->reads(variable); });
}

HoleTexts SearchProgram::texts() const {
    HoleTexts all;
    for (const Hole hole : kHoles) all[hole] = holes_[hole]->text();
    return all;
}

std::optional<SearchProgram> SearchProgram::with(Hole hole, std::string_view text) const {
    auto parsed = Expression::parse(text, scopeOf(hole));
    auto* expression = std::get_if<Expression>(&parsed);
    if (expression == nullptr) return std::nullopt;
    SearchProgram changed = *this;
    changed.holes_[hole] = std::make_shared<const Expression>(std::move(*expression));
    return changed;
}

SearchProgram SearchProgram::with(Hole hole, const SearchProgram& source) const {
    SearchProgram changed = *this;
    changed.holes_[hole] = source.holes_[hole];
    return changed;
}

}  // namespace bitqueens
