// Running a typed program on a board.
#pragma once

#include <atomic>

#include "program/evaluator.h"
#include "program/search_program.h"

namespace bitqueens {

/// A typed program stops after this many calls. The right one needs 4,674,890 on a 13×13 board.
inline constexpr Count kCallBudget = 5'000'000;
/// Few enough to run at once, and more than the 2,057 of the right search of 8×8.
inline constexpr Count kFirstCalls = 2500;

/// Why a typed program was stopped before its end.
struct Halt {
    enum class Reason {
        Undefined,     ///< See `error`.
        NotOneSquare,  ///< `p` has no bit, several, or one off the board.
        PickedTwice,
        BelowLastRow,
        OverBudget,
    };

    Reason reason = Reason::OverBudget;
    /// The box that was being worked out.
    CodeBox box = CodeBox::P;
    RunError error;
    Mask p = 0;
};

/// What one call does, apart from its inner calls.
struct CallTrace {
    struct Turn {
        Mask p = 0;
        /// `pos` once `p` is crossed off.
        Mask rest = 0;
        Masks next;
    };

    bool counts = false;
    Mask pos = 0;
    std::vector<Turn> turns;
    /// It comes after those turns.
    std::optional<Halt> halt;
};

class Interpreter {
public:
    Interpreter(SearchProgram program, const Board& board, BitOrder bit0);

    const SearchProgram& program() const { return program_; }
    /// The taught search of the same board, which knows its blocked bits and its columns.
    const Search& taught() const { return taught_; }
    IntType maskType() const { return maskType_; }
    const SyntaxTree& treeOf(CodeBox box) const { return program_.treeOf(box, maskType_); }
    /// Here and below, a mask is the bits of its type, with 0s above them.
    Mask all() const { return all_; }

    Variables variables(int k, Masks masks, Mask pos = 0, Mask p = 0) const;
    /// An undefined operation gives 0.
    Mask value(CodeBox box, const Variables& variables) const;
    CallTrace trace(int k, Masks masks) const;

private:
    /// Sets `halt` at an undefined operation, unless it is set already.
    Mask value(CodeBox box, Variables& values, std::optional<Halt>& halt) const;

    SearchProgram program_;
    Search taught_;
    IntType maskType_;
    std::optional<Halt> haltInAll_;
    Mask all_ = 0;
};

/// A typed program that has been run once, as far as it goes. A `TypedExecution` then steps through
/// it, and knows in advance where it ends.
struct TypedRun {
    Board board;
    Interpreter interpreter;
    Count calls = 0;
    Count solutions = 0;
    std::optional<Halt> halt;
    /// The last step that the board can show.
    Position end{{}, Instruction::Finish};
};

/// Null if `stop` was set.
std::shared_ptr<const TypedRun> runProgram(const SearchProgram& program, const Board& board,
                                           BitOrder bit0 = BitOrder::Right,
                                           const std::atomic<bool>* stop = nullptr,
                                           Count budget = kCallBudget);

}  // namespace bitqueens
