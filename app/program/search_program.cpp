#include "program/search_program.h"

#include <algorithm>

namespace bitqueens {

Scope scopeOf(CodeBox box) {
    switch (box) {
        case CodeBox::All: return {Variable::N};
        case CodeBox::Stop:
        case CodeBox::Pos: return {Variable::Blocked};
        case CodeBox::P: return {Variable::Pos};
        default: return {Variable::P, box == CodeBox::CrossOff};
    }
}

std::optional<CodeBox> boxOf(Instruction instruction) {
    using enum Instruction;
    if (instruction >= OrLd && instruction <= KeepBoard) return CodeBox::Pos;
    switch (instruction) {
        case Start: return CodeBox::All;
        case TestFull: return CodeBox::Stop;
        case Negate:
        case LowestBit: return CodeBox::P;
        case RemoveBit: return CodeBox::CrossOff;
        case JoinRow: return CodeBox::Row;
        case JoinLd:
        case ShiftLd: return CodeBox::Ld;
        case JoinRd:
        case ShiftRd: return CodeBox::Rd;
        default: return std::nullopt;
    }
}

Instruction instructionOf(CodeBox box) {
    using enum Instruction;
    return PerBox<Instruction>{
        {Start, TestFull, KeepBoard, LowestBit, RemoveBit, JoinRow, ShiftLd, ShiftRd}}[box];
}

std::variant<SearchProgram, BoxErrors> SearchProgram::parse(const BoxTexts& texts) {
    SearchProgram program;
    BoxErrors errors;
    for (const CodeBox box : kBoxes) {
        auto parsed = Expression::parse(texts[box], scopeOf(box));
        if (auto* expression = std::get_if<Expression>(&parsed)) {
            program.boxes_[box] = std::make_shared<const Expression>(std::move(*expression));
        } else {
            errors[box] = std::get<SyntaxError>(parsed);
        }
    }
    if (errors != BoxErrors{}) return errors;
    return program;
}

bool SearchProgram::reads(Variable variable) const {
    return std::ranges::any_of(kBoxes, [&](CodeBox box) { return boxes_[box]->reads(variable); });
}

BoxTexts SearchProgram::texts() const {
    BoxTexts all;
    for (const CodeBox box : kBoxes) all[box] = boxes_[box]->text();
    return all;
}

std::optional<SearchProgram> SearchProgram::with(CodeBox box, std::string_view text) const {
    auto parsed = Expression::parse(text, scopeOf(box));
    auto* expression = std::get_if<Expression>(&parsed);
    if (expression == nullptr) return std::nullopt;
    SearchProgram changed = *this;
    changed.boxes_[box] = std::make_shared<const Expression>(std::move(*expression));
    return changed;
}

SearchProgram SearchProgram::with(CodeBox box, const SearchProgram& source) const {
    SearchProgram changed = *this;
    changed.boxes_[box] = source.boxes_[box];
    return changed;
}

}  // namespace bitqueens
