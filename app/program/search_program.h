// The program as data: the taught skeleton, with an expression in each box.
//
//     Mask all = [All];
//     void place(Mask row, Mask ld, Mask rd, int k) {
//       if ([Stop]) { ++count; return; }
//       Mask pos = [Pos];
//       while (pos != 0) {
//         Mask p = [P];
//         [CrossOff];
//         place([Row], [Ld], [Rd], k + 1);
//       }
//     }
#pragma once

#include <bitqueens/search.h>

#include <memory>
#include <set>

#include "program/expression.h"

namespace bitqueens {

enum class CodeBox { All, Stop, Pos, P, CrossOff, Row, Ld, Rd };
inline constexpr std::array kBoxes = {CodeBox::All,      CodeBox::Stop, CodeBox::Pos, CodeBox::P,
                                      CodeBox::CrossOff, CodeBox::Row,  CodeBox::Ld,  CodeBox::Rd};

using CodeBoxes = std::set<CodeBox>;

inline CodeBoxes everyBox() {
    return {kBoxes.begin(), kBoxes.end()};
}

template <class Value>
struct PerBox {
    std::array<Value, kBoxes.size()> values{};

    Value& operator[](CodeBox box) { return values[static_cast<int>(box)]; }
    const Value& operator[](CodeBox box) const { return values[static_cast<int>(box)]; }
    bool operator==(const PerBox&) const = default;
};

/// What is typed in the boxes, whether or not it makes sense.
using BoxTexts = PerBox<std::string>;
using BoxErrors = PerBox<std::optional<SyntaxError>>;

Scope scopeOf(CodeBox box);
/// The box that an instruction works out, or works on a part of.
std::optional<CodeBox> boxOf(Instruction instruction);
/// The one instruction that a typed program takes for the whole box.
Instruction instructionOf(CodeBox box);

/// It is cheap to copy, and any thread may run it.
class SearchProgram {
public:
    static std::variant<SearchProgram, BoxErrors> parse(const BoxTexts& texts);

    const Expression& operator[](CodeBox box) const { return *boxes_[box]; }
    bool reads(Variable variable) const;
    BoxTexts texts() const;
    bool operator==(const SearchProgram& other) const { return texts() == other.texts(); }

    /// Nothing if `text` makes no sense in that box.
    std::optional<SearchProgram> with(CodeBox box, std::string_view text) const;
    SearchProgram with(CodeBox box, const SearchProgram& source) const;

private:
    SearchProgram() = default;

    PerBox<std::shared_ptr<const Expression>> boxes_;
};

}  // namespace bitqueens
