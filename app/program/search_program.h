// The program as data: the taught skeleton, with an expression in each box.
//
//     int all = [All];
//     void place(int row, int ld, int rd, int k) {
//       if ([Stop]) { ++count; return; }
//       int pos = [Pos];
//       while (pos != 0) {
//         int p = [P];
//         [CrossOff];
//         place([Row], [Ld], [Rd], k + 1);
//       }
//     }
#pragma once

#include <bitqueens/search.h>

#include <memory>
#include <set>

#include "program/syntax_tree.h"

namespace bitqueens {

/// In the order in which they come into scope.
enum class Variable { N, All, Row, Ld, Rd, K, Blocked, Pos, P };
inline constexpr std::array<std::string_view, 9> kVariableNames = {
    "n", "all", "row", "ld", "rd", "k", "blocked[k]", "pos", "p"};
/// A value for each Variable.
using Variables = std::array<Mask, kVariableNames.size()>;

constexpr std::string_view nameOf(Variable variable) {
    return kVariableNames[static_cast<int>(variable)];
}

/// Beyond it, `(1 << n) - 1` overflows.
inline constexpr int kWidestIntBoard = 30;

/// Contests write int, and so do we wherever it is wide enough.
constexpr IntType maskTypeFor(int size) {
    return size <= kWidestIntBoard ? kInt : kUnsignedLongLong;
}

inline constexpr int kLongestBox = 120;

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

const Grammar& grammarOf(CodeBox box, IntType maskType = kInt);
/// The box that an instruction works out, or works on a part of.
std::optional<CodeBox> boxOf(Instruction instruction);
/// The one instruction that a typed program takes for the whole box.
Instruction instructionOf(CodeBox box);

/// It is cheap to copy, and any thread may run it.
class SearchProgram {
public:
    static std::variant<SearchProgram, BoxErrors> parse(const BoxTexts& texts);

    const SyntaxTree& operator[](CodeBox box) const { return treeOf(box, kInt); }
    const SyntaxTree& treeOf(CodeBox box, IntType maskType) const {
        return (*boxes_[box])[maskType == kInt ? 0 : 1];
    }
    bool reads(Variable variable) const;
    BoxTexts texts() const;
    bool operator==(const SearchProgram& other) const { return texts() == other.texts(); }

    /// Nothing if `text` makes no sense in that box.
    std::optional<SearchProgram> with(CodeBox box, std::string_view text) const;
    SearchProgram with(CodeBox box, const SearchProgram& source) const;

private:
    SearchProgram() = default;

    /// Returns the error, or else sets the box.
    std::optional<SyntaxError> set(CodeBox box, std::string_view text);

    /// Each for masks of int, and of unsigned long long.
    PerBox<std::shared_ptr<const std::array<SyntaxTree, 2>>> boxes_;
};

}  // namespace bitqueens
