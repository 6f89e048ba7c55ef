#include "tracer/attack_variables.h"

#include <algorithm>

namespace bitqueens::tracer {
namespace {

/// Enough to tell a variable by.
constexpr int kQueensCompared = 200;
constexpr int kMostTableRows = 4;

/// In how many calls the variable closes just the right squares. Nothing unless every queen closes
/// her own line in it. A slip may leave old entries behind or lose them, and it is still the same
/// variable.
std::optional<int> exactCalls(const AttackVariable& variable, Role role, const Record& record,
                              const QueenTree& tree) {
    int exact = 0;
    for (int i = 1; i < std::min<int>(static_cast<int>(tree.nodes.size()), kQueensCompared); ++i) {
        const QueenTree::Node& node = tree.nodes[i];
        if (node.call < 0 || !tree.isOnBoard(node)) continue;
        const Square below{node.depth(), node.path.back() + slopeOf(role)};
        const bool isKept =
            !variable.isShifted || (below.column >= 0 && below.column < tree.size());
        // Where a queen is placed on an attacked square, a sum carries and a flip clears.
        if (isKept && !variable.closes(record, node.first, below) && tree.isLegal(node.path))
            return std::nullopt;
        exact += variable.closedIn(record, node.first, node.depth(), tree.size()) ==
                         attackedBy(node.path, role, tree.size())
                     ? 1
                     : 0;
    }
    return exact;
}

int placedByCalls(const QueenTree& tree) {
    const auto end =
        tree.nodes.begin() + std::min<std::ptrdiff_t>(std::ssize(tree.nodes), kQueensCompared);
    return static_cast<int>(std::count_if(tree.nodes.begin() + 1, end, [&](const auto& node) {
        return node.call >= 0 && tree.isOnBoard(node);
    }));
}

/// The offsets that would explain what a queen of the top row does to the variable. Hers is the one
/// entry that changes.
std::vector<int> offsetsOf(const AttackVariable& variable, Role role, const Record& record,
                           const QueenTree& tree) {
    const int row = std::max(variable.tableRow, 0);
    const Value* empty = record.valueAt(tree.nodes[0].first, variable.name);
    for (const int child : tree.nodes[0].children) {
        const QueenTree::Node& node = tree.nodes[child];
        const Square below{1, node.path[0] + slopeOf(role)};
        const Value* value = record.valueAt(node.first, variable.name);
        if (value == nullptr || row >= std::ssize(value->rows)) break;
        if (variable.isShifted && (below.column < 0 || below.column >= tree.size())) continue;
        std::vector<int> changed;
        std::ranges::set_symmetric_difference(
            membersOf(*value, row), empty != nullptr ? membersOf(*empty, row) : std::set<int>(),
            std::back_inserter(changed));
        if (changed.size() != 1) break;
        const int offset = changed[0] - (variable.indexOf(below) - variable.offset);
        // Python counts a negative index from the end.
        return {offset, offset - static_cast<int>(value->rows[row].size())};
    }
    return {};
}

/// Sets the offset that fits best, and returns its exact calls.
std::optional<int> fitOffset(AttackVariable& variable, Role role, const Record& record,
                             const QueenTree& tree) {
    std::optional<int> best;
    AttackVariable tried = variable;
    for (const int offset : offsetsOf(variable, role, record, tree)) {
        tried.offset = offset;
        const std::optional<int> exact = exactCalls(tried, role, record, tree);
        if (exact <= best) continue;
        best = exact;
        variable = tried;
    }
    return best;
}

/// Every way in which a variable could hold that role, but for the offset.
std::vector<AttackVariable> formsOf(const std::string& name, const Value& value, Role role) {
    const bool isTable = value.kind == Value::Kind::Table;
    const int rows = isTable ? std::min(static_cast<int>(value.rows.size()), kMostTableRows) : 1;
    std::vector<AttackVariable> forms;
    for (int row = 0; row < rows; ++row) {
        for (const bool inverted : {false, true}) {
            for (const int sign : {1, -1}) {
                const int tableRow = isTable ? row : -1;
                forms.push_back({name, tableRow, sign, -sign * slopeOf(role), 0, false, inverted});
                if (role != Role::Row && value.kind == Value::Kind::Number)
                    forms.push_back({name, tableRow, sign, 0, 0, true, inverted});
            }
        }
    }
    return forms;
}

std::optional<AttackVariable> variableFor(Role role, const RecordedRun& run,
                                          const RecordedRun& sample, const FoundQueens& queens,
                                          const AttackVariables& found) {
    // A diagonal that is shifted only once looks just like the mask of the columns.
    const auto isTaken = [&](const AttackVariable& form) {
        return form.isShifted && std::ranges::any_of(found.ofRole, [&](const auto& other) {
                   return other && other->name == form.name;
               });
    };
    const QueenTree& tree = queens.sampleTree;
    std::optional<AttackVariable> best;
    // In a program that is right, it is right in every call.
    int mostExact = run.failed || sample.failed ? 0 : placedByCalls(tree) - 1;
    for (const std::string& name : sample.record.names()) {
        const Value* value = sample.record.valueAt(tree.nodes.at(1).first, name);
        if (value == nullptr) continue;
        for (AttackVariable form : formsOf(name, *value, role)) {
            const int exact = fitOffset(form, role, sample.record, tree).value_or(0);
            // A mask whose bits do not line up with the queen's may simply lack its shift.
            const bool isDoubtful = form.isShifted && tree.reading.form == Reading::Form::Bit &&
                                    form.offset != 0 && exact < placedByCalls(tree);
            if (exact <= mostExact || isDoubtful || isTaken(form)) continue;
            mostExact = exact;
            best = form;
        }
    }
    if (!best || run.board.size() == sample.board.size()) return best;
    // The offset may depend on the size. With no queen to tell it by, any will do.
    const bool isTold = !offsetsOf(*best, role, run.record, queens.tree).empty();
    return !isTold || fitOffset(*best, role, run.record, queens.tree) ? best : std::nullopt;
}

/// It holds the columns of all of a call's queens at once, which no other variable does.
std::string untriedMaskOf(const Record& record, const QueenTree& tree) {
    for (const std::string& name : record.names()) {
        int branching = 0;
        const bool fits = std::ranges::all_of(tree.nodes, [&](const QueenTree::Node& node) {
            if (node.children.size() < 2 || node.last == record.lastStop()) return true;
            ++branching;
            const auto tried = static_cast<std::int64_t>(triedBy(tree, node));
            return std::ranges::any_of(record.calls()[node.call].stops, [&](int stop) {
                return record.numberAt(stop, name) == tried;
            });
        });
        if (fits && branching >= 2) return name;
    }
    return {};
}

}  // namespace

bool AttackVariable::closes(const Record& record, int stop, Square square) const {
    const Value* value = record.valueAt(stop, name);
    const int row = std::max(tableRow, 0);
    if (value == nullptr || row >= std::ssize(value->rows)) return false;
    const Value::Row& items = value->rows[row];
    const int index = indexOf(square);
    if (value->kind == Value::Kind::Set)
        return (std::ranges::count(items, index) > 0) != isInverted;
    if (value->kind == Value::Kind::Number) {
        return index >= 0 && index < kMaxSize &&
               hasBit(static_cast<Mask>(items[0]), index) != isInverted;
    }
    const auto place = index < 0 ? index + std::ssize(items) : index;
    return place >= 0 && place < std::ssize(items) && (items[place] != 0) != isInverted;
}

Mask AttackVariable::closedIn(const Record& record, int stop, int row, int size) const {
    Mask closed = 0;
    for (int column = 0; column < size; ++column)
        closed = withBit(closed, column, closes(record, stop, {row, column}));
    return closed;
}

std::string AttackVariable::label() const {
    std::string text(isInverted ? 1 : 0, '!');
    text += name;
    return tableRow < 0 ? text : text + '[' + std::to_string(tableRow) + ']';
}

Mask attackedBy(const Path& queens, Role role, int size) {
    Mask attacked = 0;
    const int next = static_cast<int>(queens.size());
    for (int row = 0; row < next; ++row) {
        const int column = queens[row] + slopeOf(role) * (next - row);
        if (column >= 0 && column < size) attacked |= bitAt(column);
    }
    return attacked;
}

Mask triedBy(const QueenTree& tree, const QueenTree::Node& node) {
    Mask tried = 0;
    for (const int child : node.children) {
        if (tree.isOnBoard(tree.nodes[child])) tried |= bitAt(tree.nodes[child].path.back());
    }
    return tried;
}

AttackVariables findAttackVariables(const RecordedRun& run, const RecordedRun& sample,
                                    const FoundQueens& queens) {
    AttackVariables found{.untried = untriedMaskOf(sample.record, queens.sampleTree)};
    for (const Role role : kMaskRoles)
        found.ofRole[static_cast<int>(role)] = variableFor(role, run, sample, queens, found);
    return found;
}

}  // namespace bitqueens::tracer
