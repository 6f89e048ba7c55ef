#pragma once

#include <bitqueens/search.h>

#include <array>
#include <initializer_list>

namespace bitqueens {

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

}  // namespace bitqueens
