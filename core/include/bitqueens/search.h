// The search as it is taught, one operator at a time:
//
//     Mask all = (1 << n) - 1;
//     void place(Mask row, Mask ld, Mask rd, int k) {
//       if (row == all) { ++count; return; }
//       Mask pos = all & ~(row | ld | rd | blocked[k]);
//       while (pos != 0) {
//         Mask p = pos & -pos;
//         pos -= p;
//         place(row | p, (ld | p) << 1, (rd | p) >> 1, k + 1);
//       }
//     }
#pragma once

#include <bitqueens/board.h>

#include <cstddef>
#include <functional>
#include <iterator>
#include <optional>
#include <utility>
#include <vector>

namespace bitqueens {

/// The side of the board that bit 0 stands for, and so the side that is tried first.
enum class BitOrder { Right, Left };

/// A change made to the program on purpose, to see what goes wrong.
enum class Fault {
    None,
    NoShifts,       ///< ld | p, rd | p
    NoRd,           ///< rd is left out altogether.
    NoBrackets,     ///< ld | p << 1, rd | p >> 1: each shift now runs before its `|`.
    SwappedShifts,  ///< (ld | p) >> 1, (rd | p) << 1
};

struct Rules {
    BitOrder bit0 = BitOrder::Right;
    Fault fault = Fault::None;

    bool operator==(const Rules&) const = default;
};

/// The smallest steps of the program above. `...` is the result of the instruction before.
enum class Instruction {
    Start,  ///< all = (1 << n) - 1

    // Once in a call.
    Enter,          ///< The call begins.
    TestFull,       ///< row == all
    CountSolution,  ///< ++count
    OrLd,           ///< row | ld
    OrRd,           ///< ... | rd
    OrBlocked,      ///< ... | blocked[k]
    Invert,         ///< ~(...)
    KeepBoard,      ///< pos = all & ...

    // Once in each turn of the loop, which tries one free square.
    LoopTest,   ///< pos != 0 is true: another turn begins.
    Negate,     ///< -pos
    LowestBit,  ///< p = pos & -pos
    RemoveBit,  ///< pos -= p
    JoinRow,    ///< row | p
    JoinLd,     ///< ld | p
    ShiftLd,    ///< ... << 1
    JoinRd,     ///< rd | p
    ShiftRd,    ///< ... >> 1
    NextRow,    ///< k + 1
    Resume,     ///< The inner call has returned: the queen is taken back.

    LoopEnd,  ///< pos != 0 is false: the call returns.
    Finish,   ///< The first call has returned.
};

enum class Operator {
    None,
    Or,
    And,
    Not,
    Negate,
    Add,
    Subtract,
    ShiftLeft,
    ShiftRight,
    Equal,
    NotEqual,
};

/// What one instruction did: `result = left op right`, in all 64 bits. `~` and `-` use `left`.
struct Step {
    Instruction instruction = Instruction::Start;
    int k = 0;
    Operator op = Operator::None;
    Mask left = 0;
    Mask right = 0;
    Mask result = 0;

    bool operator==(const Step&) const = default;
};

enum class StepSize {
    Operator,
    Line,
    Queen,  ///< One placed (and the next row's `pos` found), or one taken back.
    Solution,
};

/// The arguments of a call. `ld` keeps the bits that have left the board.
struct Masks {
    Mask row = 0;
    Mask ld = 0;
    Mask rd = 0;

    bool operator==(const Masks&) const = default;
};

/// A call's variables as a debugger would show them: `pos` and `p` are empty until assigned.
struct Frame {
    Masks masks;
    std::optional<Mask> pos;
    std::optional<Mask> p;
};

/// A column for each row, from the top.
using Path = std::vector<int>;

/// A place in a search: the queens above the call, and an instruction of that call. Inside the
/// loop, the path also holds the column that is being tried: `{{1, 3}, LowestBit}` is in the
/// second row, where column 3 has just been picked.
struct Position {
    Path path;
    Instruction instruction = Instruction::Start;

    bool operator==(const Position&) const = default;
};

/// A search, paused just after an instruction. It holds only the running calls and no history, so
/// it is cheap to copy. It steps back by working the earlier state out again.
class Search {
public:
    explicit Search(const Board& board, Rules rules = {});
    /// They return false, and do not move, at the end and at the start. On a large board the next
    /// solution may be years away: to be able to give up, take single steps and ask `stopsAt`.
    bool forward(StepSize size = StepSize::Operator);
    bool back(StepSize size = StepSize::Operator);
    /// Skips to the next `Enter`. If there is none, it goes to `Finish` and returns false.
    bool nextCall();
    /// Takes no longer for a far position. Returns false, and does not move, if the search never
    /// comes there.
    bool jumpTo(const Position& position);

    Step step() const;
    Instruction instruction() const { return instruction_; }
    Position position() const;
    /// Whether a step of that size ends here. All end at `Start` and `Finish`.
    bool stopsAt(StepSize size) const;
    bool atEnd() const { return instruction_ == Instruction::Finish; }
    /// Whether this call has found no free square at all.
    bool atDeadEnd() const;
    /// Whether this call's stop test is true, so that it counts a solution.
    bool callCounts() const;

    /// The k of the present call, which is also the number of queens above it.
    int depth() const { return depth_; }
    Path queens() const;
    /// For k from 0 to `depth()`.
    Frame frame(int k) const;
    /// What `pos` is in call k before any bit is taken from it.
    Mask freeSquares(int k) const { return calls_[k].free; }
    /// The columns that this call's loop picks, in its order.
    Path branches() const;
    /// The arguments of the call that placing `p` leads to.
    Masks advance(Masks masks, Mask p) const;

    int size() const { return static_cast<int>(blocked_.size()); }
    Rules rules() const { return rules_; }
    /// A 1 for each column.
    Mask all() const { return all_; }
    Mask blocked(int k) const { return k < size() ? blocked_[k] : 0; }
    /// With bit 0 on the right of an 8×8 board, bit 0 is column 7, and bit 8 is column -1.
    int columnOfBit(int index) const;
    Mask bitOfColumn(int column) const { return bitAt(columnOfBit(column)); }

    bool operator==(const Search& other) const;
    /// Whether this step comes earlier than that step of the same search.
    bool isBefore(const Search& other) const;

private:
    /// One turn of a call's loop. Number 0 is before the loop, and the last one finds `pos` empty.
    struct Turn {
        int number = 0;
        Mask pos = 0;
        Mask p = 0;
        /// `pos` once `p` is crossed off.
        Mask rest = 0;

        bool operator==(const Turn&) const = default;
    };

    struct Call {
        Masks masks;
        Mask free = 0;
        Turn turn;

        bool operator==(const Call&) const = default;
    };

    inline void startCall(Masks masks);
    inline void nextTurn();
    inline void enterInnerCall();
    void returnTo(Instruction inCaller, Instruction outsideFirstCall);
    /// Runs this call's loop from its start until it picks `p`, or for 0 until it ends.
    bool runLoopUntil(Mask p);
    void stepForward();
    void stepBack();
    bool walkTo(const Position& position);

    Rules rules_;

    Mask all_;
    std::vector<Mask> blocked_;
    std::vector<Call> calls_;
    int depth_ = 0;
    Instruction instruction_ = Instruction::Start;
};

/// The generator: `for (const Search& at : Steps(search, size))` visits each later step.
class Steps {
public:
    class Iterator {
    public:
        using value_type = Search;
        using difference_type = std::ptrdiff_t;

        Iterator() = default;
        explicit Iterator(Steps* steps) : steps_(steps) { ++*this; }

        const Search& operator*() const { return steps_->search_; }
        Iterator& operator++() {
            if (!steps_->search_.forward(steps_->size_)) steps_ = nullptr;
            return *this;
        }
        void operator++(int) { ++*this; }
        bool operator==(std::default_sentinel_t /*end*/) const { return steps_ == nullptr; }

    private:
        Steps* steps_ = nullptr;
    };

    explicit Steps(Search search, StepSize size = StepSize::Operator)
        : search_(std::move(search)), size_(size) {}

    Iterator begin() { return Iterator(this); }
    static std::default_sentinel_t end() { return {}; }

private:
    Search search_;
    StepSize size_;
};

/// The callback: `visit` sees each later step, and stops the search by returning false.
/// Returns whether the search ran to its end.
bool forEachStep(Search search, StepSize size, const std::function<bool(const Search&)>& visit);

}  // namespace bitqueens
