// One moment of a running program, as a plain value. Views and painters draw snapshots, and never
// ask what kind of program made them.
#pragma once

#include <bitqueens/search.h>

#include <array>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "search/attacks.h"

namespace bitqueens {

/// What a variable means on the board, which gives it its colour. The first three are the masks
/// that a queen casts.
enum class Role { Row, Ld, Rd, Blocked, Pos, Plain };
inline constexpr std::array kMaskRoles = {Role::Row, Role::Ld, Role::Rd};

/// By the name that the source gives each variable.
using Roles = std::map<std::string, Role>;

/// Some characters of one line of a source.
struct Span {
    int line = 0;
    int start = 0;
    int length = 0;

    bool operator==(const Span&) const = default;
};

struct SourceView {
    std::vector<std::string> lines;
    /// What has just run.
    std::optional<Span> lit;
    /// Lines that are wrong.
    std::set<int> marked;
    std::string footnote;
    Roles roles;
    /// Whether the lines have their numbers beside them, as in the user's editor.
    bool numbered = false;
    /// A few words at the end of some lines.
    std::map<int, std::string> notes;
};

std::vector<std::string> linesOf(std::string_view text);

/// What a step did, and then with which values. Code in the detail may stand between backticks.
struct Sentence {
    std::string headline;
    std::string detail;
};

/// One line of arithmetic as it is written on paper.
struct OperatorRow {
    enum class Kind {
        Operand,
        Input,     ///< The user may change it.
        Turn,      ///< A loop's variable, as one turn began.
        Inverted,  ///< An operand with every bit flipped.
        Carry,     ///< The carries or borrows into each bit. Bit 0 stands for a 1 that is added.
        Result,
        Answer,  ///< It is compared with the row above it.
    };

    std::string label;
    Mask bits = 0;
    Kind kind = Kind::Operand;
    /// In decimal. Empty where the bits on show are all that is meant.
    std::string value;
    /// The width of its type, if it has bits beyond those on show that matter.
    int typeBits = 0;
    /// 1 or 2 if it is that operand of the present operator.
    int operand = 0;
    /// The places that its bits have just moved, towards the high end.
    int slide = 0;

    bool operator==(const OperatorRow&) const = default;
};

using OperatorRows = std::vector<OperatorRow>;

struct Operators {
    /// Those worked out in this step.
    OperatorRows lines;
    /// The room that any step of this program needs.
    int mostLines = 0;
    /// The lines are the operands and the result of a single operator.
    bool single = false;
    /// For a program with no board: the bits of a row, and whether any step has bits beyond those.
    int width = 0;
    bool beyond = false;
    /// For beginners: each bit's worth in place of its number, no hex, and no code.
    bool switches = false;
};

struct VariableValue {
    std::string name;
    std::string text;
    /// In binary, where that is shown.
    std::string bits;
};

struct CallStack {
    struct Call {
        std::string label;
        /// One for each variable. Empty until it is assigned.
        std::vector<std::optional<Mask>> values;
    };

    std::vector<std::pair<std::string, Role>> variables;
    /// The outermost first.
    std::vector<Call> calls;
};

/// How a mask carries a queen's bit down the board, in bits for each row. The taught
/// `(ld | p) << 1` has 1 and 1; `ld | p << 1` has 1 and 0, so its line bends.
struct Drift {
    int first = 0;
    int later = 0;
    /// For how many rows the mask keeps the bit: `ld << 1` never takes it, `p << 1` keeps it for
    /// one.
    int rows = kMaxSize;

    double after(double distance) const {
        return first * std::min(distance, 1.0) + later * std::max(distance - 1, 0.0);
    }
    bool operator==(const Drift&) const = default;
};

inline Mask maskFor(Role role, const Masks& masks) {
    return role == Role::Row ? masks.row : role == Role::Ld ? masks.ld : masks.rd;
}

/// A wrong step, beside what it should have been.
struct Discrepancy {
    struct Line {
        std::string name;
        Role role = Role::Plain;
        Mask own = 0;
        /// Set only where the program's own value is wrong.
        std::optional<Mask> right;
        std::string legend;
    };

    std::vector<Line> lines;
    /// The square that is wrongly taken or missed.
    std::optional<Square> square;
    /// From a queen to a square of the present row, for each attack that the program has lost.
    std::vector<Clash> lostAttacks;
    Sentence sentence;
};

/// The queens and the masks of a program that searches a board.
struct BoardState {
    enum class Phase { NoCall, Searching, TakenBack, DeadEnd, Counted };

    /// The call that fills one row. In all rows but the last, `p` is the queen.
    struct Row : Frame {
        /// What `pos` is before any bit is taken from it.
        Mask free = 0;
    };

    /// One of the three masks, and how far the next row's has been worked out.
    struct MaskState {
        std::string name;
        Drift drift;
        bool joined = false;
        bool shifted = false;
        /// The source's text for it once it is joined, and once it is shifted too.
        std::string joinedText;
        std::string shiftedText;
        /// For an array: how the source looks a square up in it.
        std::string legend;
    };

    /// A line that a variable holds although no queen stands on it.
    struct StrayLine {
        Role role = Role::Row;
        /// Its first square at or below the present row.
        int row = 0;
        int bit = 0;
        std::string label;
    };

    Board board;
    BitOrder bit0 = BitOrder::Right;
    Phase phase = Phase::NoCall;
    /// The program had to be stopped here.
    bool stopped = false;
    /// While a question is open, the marks that would answer it are left out.
    bool concealed = false;
    /// From the top down to the present row, which may lie below the board.
    std::vector<Row> rows{1};
    /// In the order of kMaskRoles.
    std::array<MaskState, 3> masks;
    /// The next row's masks, once the queen of this one has landed.
    Masks next;
    /// The other names. A row of bits that has none is not drawn.
    std::string blockedName, posName, pName, kName;
    std::vector<StrayLine> strayLines;
    /// The column of the present row that the program is looking at.
    std::optional<int> cursor;
    /// Takes the place of the usual bits.
    std::optional<Discrepancy> discrepancy;
    /// The rows of bits that any step of this program needs, where that is more than usual.
    int mostBitRows = 0;

    int size() const { return board.size(); }
    int depth() const { return static_cast<int>(rows.size()) - 1; }
    int columnOfBit(int index) const { return bit0 == BitOrder::Left ? index : size() - 1 - index; }
    Mask bitOfColumn(int column) const { return bitAt(columnOfBit(column)); }
    /// The bits of that row's squares that are blocked, or closed by a pin.
    Mask blocked(int row) const;
    std::vector<Square> queens() const;
    /// Whether the program has any variable that is drawn as a row of bits.
    bool hasBits() const;
    bool hasLookups() const;
    /// Whether the queens solve the board, whatever the masks say.
    bool holdsSolution() const;
};

/// Whether any square is blocked, or closed by a pin. If none is, a program needs neither `blocked`
/// nor `k`.
bool hasBlocks(const Board& board);

struct Snapshot {
    SourceView source;
    Sentence sentence;
    Operators operators;
    /// Those that are not in the stack.
    std::vector<VariableValue> variables;
    CallStack stack;
    std::optional<BoardState> board;
};

}  // namespace bitqueens
