// The program as data: the taught skeleton, with an expression in each hole.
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
#include "expression.h"

#include <memory>
#include <set>

namespace bitqueens {

enum class Hole { All, Stop, Pos, P, CrossOff, Row, Ld, Rd };
inline constexpr std::array kHoles = {Hole::All,      Hole::Stop, Hole::Pos, Hole::P,
                                      Hole::CrossOff, Hole::Row,  Hole::Ld,  Hole::Rd};

using Holes = std::set<Hole>;

inline Holes everyHole() {
    return {kHoles.begin(), kHoles.end()};
}

template <class Value>
struct PerHole {
    std::array<Value, kHoles.size()> values{};

    Value& operator[](Hole hole) { return values[static_cast<int>(hole)]; }
    const Value& operator[](Hole hole) const { return values[static_cast<int>(hole)]; }
    bool operator==(const PerHole&) const = default;
};

/// What is typed in the holes, whether or not it makes sense.
using HoleTexts = PerHole<std::string>;
using HoleErrors = PerHole<std::optional<SyntaxError>>;

Scope scopeOf(Hole hole);
/// The hole that an instruction works out, or works on a part of.
std::optional<Hole> holeOf(Instruction instruction);
/// The one instruction that a typed program takes for the whole hole.
Instruction instructionOf(Hole hole);

/// It is cheap to copy, and any thread may run it.
class SearchProgram {
public:
    static std::variant<SearchProgram, HoleErrors> parse(const HoleTexts& texts);

    const Expression& operator[](Hole hole) const { return *holes_[hole]; }
    bool reads(Variable variable) const;
    HoleTexts texts() const;
    bool operator==(const SearchProgram& other) const { return texts() == other.texts(); }

    /// Nothing if `text` makes no sense in that hole.
    std::optional<SearchProgram> with(Hole hole, std::string_view text) const;
    SearchProgram with(Hole hole, const SearchProgram& source) const;

private:
    SearchProgram() = default;

    PerHole<std::shared_ptr<const Expression>> holes_;
};

}  // namespace bitqueens
