#include "program/search_program.h"

#include <algorithm>

namespace bitqueens {

const Grammar& grammarOf(CodeBox box, IntType maskType) {
    const auto grammarsFor = [](IntType masks) {
        using enum Variable;
        Grammar grammar{.longest = kLongestBox};
        for (const std::string_view name : kVariableNames)
            grammar.variables.push_back(
                {std::string(name), name == nameOf(N) || name == nameOf(K) ? kInt : masks});
        constexpr PerBox<Variable> kLastInScope{{N, Blocked, Blocked, Pos, P, P, P, P}};
        PerBox<Grammar> grammars;
        for (const CodeBox each : kBoxes) {
            grammar.inScope = static_cast<int>(kLastInScope[each]) + 1;
            grammars[each] = grammar;
        }
        grammars[CodeBox::CrossOff].assigns = static_cast<int>(Pos);
        return grammars;
    };
    static const std::array kGrammars = {grammarsFor(kInt), grammarsFor(kUnsignedLongLong)};
    return kGrammars[maskType == kInt ? 0 : 1][box];
}

std::optional<SyntaxError> SearchProgram::set(CodeBox box, std::string_view text) {
    auto narrow = SyntaxTree::parse(text, grammarOf(box));
    if (const auto* error = std::get_if<SyntaxError>(&narrow)) return *error;
    boxes_[box] = std::make_shared<const std::array<SyntaxTree, 2>>(std::array{
        std::get<SyntaxTree>(std::move(narrow)),
        std::get<SyntaxTree>(SyntaxTree::parse(text, grammarOf(box, kUnsignedLongLong)))});
    return std::nullopt;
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
    for (const CodeBox box : kBoxes) errors[box] = program.set(box, texts[box]);
    if (errors != BoxErrors{}) return errors;
    return program;
}

bool SearchProgram::reads(Variable variable) const {
    return std::ranges::any_of(kBoxes, [&](CodeBox box) { return (*this)[box].reads(variable); });
}

BoxTexts SearchProgram::texts() const {
    BoxTexts all;
    for (const CodeBox box : kBoxes) all[box] = (*this)[box].text();
    return all;
}

std::optional<SearchProgram> SearchProgram::with(CodeBox box, std::string_view text) const {
    SearchProgram changed = *this;
    return changed.set(box, text) ? std::nullopt : std::optional(changed);
}

SearchProgram SearchProgram::with(CodeBox box, const SearchProgram& source) const {
    SearchProgram changed = *this;
    changed.boxes_[box] = source.boxes_[box];
    return changed;
}

}  // namespace bitqueens
