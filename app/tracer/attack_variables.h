// Finds the variables in which a program keeps its columns and diagonals, once its queens are
// known.
#pragma once

#include <array>

#include "program/snapshot.h"
#include "tracer/queens.h"

namespace bitqueens::tracer {

/// A mask, an array, a set or a row of a table. The square in `row` and `column` has the entry
/// `perColumn * column + perRow * row + offset`.
struct AttackVariable {
    std::string name;
    /// -1 unless it is a row of a table.
    int tableRow = -1;
    int perColumn = 1;
    int perRow = 0;
    int offset = 0;
    /// A mask that is shifted for each row, so that it speaks of the present row alone.
    bool isShifted = false;
    /// A queen clears her entry, where most programs set it.
    bool isInverted = false;

    int indexOf(Square square) const {
        return perColumn * square.column + perRow * square.row + offset;
    }
    /// Whether it says at that stop that the square is attacked.
    bool closes(const Record& record, int stop, Square square) const;
    /// The same for a whole row, with bit c for column c.
    Mask closedIn(const Record& record, int stop, int row, int size) const;
    /// With the table's row, and with a sign if it is inverted.
    std::string label() const;
};

struct AttackVariables {
    /// In the order of kMaskRoles.
    std::array<std::optional<AttackVariable>, 3> ofRole;
    /// The mask of the squares that a call has yet to try. Empty for none.
    std::string untried;
};

/// The columns that an attack moves with each row.
constexpr int slopeOf(Role role) {
    return role == Role::Row ? 0 : role == Role::Ld ? 1 : -1;
}

/// The squares of the next row that these queens attack in that direction.
Mask attackedBy(const Path& queens, Role role, int size);

/// The columns on which a node's call places queens.
Mask triedBy(const QueenTree& tree, const QueenTree::Node& node);

AttackVariables findAttackVariables(const RecordedRun& run, const RecordedRun& sample,
                                    const FoundQueens& queens);

}  // namespace bitqueens::tracer
