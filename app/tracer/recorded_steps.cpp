#include "tracer/recorded_steps.h"

#include <algorithm>
#include <ranges>

#include "io/message.h"

namespace bitqueens::tracer {
namespace {

constexpr std::size_t kMostChangesTold = 3;
constexpr std::size_t kMostValuesNoted = 4;
constexpr std::size_t kWidestBits = 32;

/// The first `name[...]` in the source that is not a declaration: how the program looks a square
/// up.
std::string lookupOf(const Record& record, const AttackVariable& variable) {
    const std::string start = variable.label().substr(variable.isInverted ? 1 : 0) + '[';
    for (const std::string& line : record.source) {
        const std::vector<std::string> words = wordsIn(line);
        if (std::ranges::count(words, "if") == 0 || std::ranges::count(words, variable.name) == 0)
            continue;
        const std::size_t at = line.find(start);
        const std::size_t end = at == std::string::npos ? at : line.find(']', at + start.size());
        if (end != std::string::npos) return line.substr(at, end + 1 - at);
    }
    return {};
}

std::string bitsText(const Value& value, int size) {
    if (value.kind != Value::Kind::Number || value.item != Value::Item::Integer) return {};
    const std::int64_t number = value.rows[0][0];
    const auto magnitude = static_cast<Mask>(number < 0 ? ~number : number);
    const int width =
        std::max(static_cast<int>(std::bit_width(magnitude)) + (number < 0 ? 1 : 0), size);
    if (width > static_cast<int>(kWidestBits)) return {};
    return fmt::format("{}{:0{}b}", number < 0 ? "…" : "",
                       static_cast<Mask>(number) & lowBits(width), width);
}

/// "`d[3]` = 1", for each entry that differs.
void addChanges(const std::string& name, const Value* before, const Value& after,
                std::size_t mostItems, std::vector<std::string>& changes) {
    if (before != nullptr && *before == after) return;
    const bool byEntry =
        before != nullptr && before->rows.size() == after.rows.size() &&
        (after.kind == Value::Kind::List || after.kind == Value::Kind::Table) &&
        std::ranges::equal(before->rows, after.rows, {}, &Value::Row::size, &Value::Row::size);
    if (!byEntry)
        return changes.push_back(fmt::format("`{}` = {}", name, textOf(after, mostItems)));
    for (std::size_t row = 0; row < after.rows.size(); ++row) {
        const std::string array =
            after.kind == Value::Kind::Table ? fmt::format("{}[{}]", name, row) : name;
        for (std::size_t i = 0; i < after.rows[row].size(); ++i) {
            if (before->rows[row][i] != after.rows[row][i])
                changes.push_back(
                    fmt::format("`{}[{}]` = {}", array, i, textOf(after.rows[row][i], after.item)));
        }
    }
}

std::string commaSeparated(const std::vector<std::string>& parts, std::size_t most) {
    std::string text;
    for (const std::string& part : parts | std::views::take(most))
        text.append(text.empty() ? "" : ",  ") += part;
    return parts.size() > most ? text + " …" : text;
}

BoardState boardAlone(const Board& board) {
    BoardState state{.board = board};
    for (BoardState::MaskState& mask : state.masks) mask.drift.rows = 0;
    return state;
}

class Still final : public Recording::Steps {
public:
    explicit Still(Snapshot snapshot) : snapshot_(std::move(snapshot)) {}

    int size() const override { return 1; }
    StepInfo info(int /*step*/, StepSize /*size*/) const override { return {}; }
    Snapshot snapshot(int /*step*/, const SnapshotOptions& /*options*/) const override {
        return snapshot_;
    }

private:
    Snapshot snapshot_;
};

class RecordedSteps final : public Recording::Steps {
public:
    explicit RecordedSteps(std::shared_ptr<const Analysis> analysis)
        : analysis_(std::move(analysis)),
          record_(analysis_->run.record),
          tree_(analysis_->tree ? &*analysis_->tree : nullptr),
          n_(analysis_->run.board.size()),
          nodeAt_(record_.stops().size(), -1),
          start_(emptyBoard()) {
        // A later node lies within an earlier one, or after it.
        for (int i = 0; tree_ != nullptr && i < std::ssize(tree_->nodes); ++i) {
            const QueenTree::Node& node = tree_->nodes[i];
            if (tree_->isOnBoard(node))
                std::fill(nodeAt_.begin() + node.first, nodeAt_.begin() + node.last + 1, i);
        }
        for (const Role role : kMaskRoles) {
            if (const auto& variable = variableOf(role))
                roles_.emplace(variable->name, variable->tableRow < 0 ? role : Role::Plain);
        }
        if (!start_.posName.empty()) roles_.emplace(start_.posName, Role::Pos);
    }

    int size() const override { return record_.lastStop() + 2; }

    StepInfo info(int step, StepSize size) const override {
        const int stop = step - 1;
        if (stop < 0) return {};
        const Node* node = nodeOf(stop);
        const bool moved = node != nodeOf(stop - 1);
        const bool placed = node != nullptr && node->first == stop;
        const bool solution = placed && node->depth() == n_ && tree_->isLegal(node->path);
        const bool endsLine = stop == record_.lastStop() || afterLine(stop) == stop ||
                              record_.stops()[stop + 1].line != record_.stops()[stop].line;
        const bool ends = size == StepSize::Operator || (size == StepSize::Line ? endsLine || moved
                                                         : size == StepSize::Solution ? solution
                                                                                      : moved);
        return {.depth = node != nullptr ? node->depth() : 0,
                .endsStep = ends || isWrongStep(stop),
                .solution = solution,
                .deadEnd = isDeadEnd(stop),
                .motion = moved ? StepInfo::Motion::Call : StepInfo::Motion::Short};
    }

    Snapshot snapshot(int step, const SnapshotOptions& /*options*/) const override {
        Snapshot snapshot{.source = {.lines = record_.source, .roles = roles_, .numbered = true},
                          .board = start_};
        if (tree_ != nullptr && (tree_->orientation.transposed || tree_->orientation.upsideDown))
            snapshot.source.footnote = Msg::tr(
                "The board is turned, so that the line that the program fills first is at the "
                "top.");
        const int stop = step - 1;
        if (stop < 0) {
            snapshot.source.lit = Span{record_.stops()[0].line - 1};
            snapshot.sentence = {Msg::tr("The program starts here.")};
            return snapshot;
        }
        // The wrong step is told by the values that led to it.
        const int seen = isWrongStep(stop) ? stop : afterLine(stop);
        const int line = record_.stops()[stop].line - 1;
        snapshot.source.lit = Span{line};
        snapshot.source.notes[line] = valuesOnLine(stop, seen);
        snapshot.sentence = {headlineAt(stop), changesAt(stop)};
        snapshot.variables = variablesAt(seen);
        if (nodeOf(stop) != nullptr) placeQueens(*snapshot.board, stop, seen);
        if (isWrongStep(stop)) markWrongStep(snapshot);
        return snapshot;
    }

private:
    using Node = QueenTree::Node;

    /// A shifted mask has the colour of the taught one that shifts the same way. Any other has that
    /// of the taught one that slants the same way on the usual board.
    Role ownRole(Role shown) const {
        const bool shifts = std::ranges::any_of(
            analysis_->variables.ofRole,
            [](const auto& variable) { return variable && variable->isShifted; });
        if (shown == Role::Row || shifts || tree_ == nullptr || tree_->orientation.mirrored)
            return shown;
        return shown == Role::Ld ? Role::Rd : Role::Ld;
    }
    const std::optional<AttackVariable>& variableOf(Role shown) const {
        return analysis_->variables.ofRole[static_cast<int>(ownRole(shown))];
    }
    const Node* nodeOf(int stop) const {
        return stop >= 0 && nodeAt_[stop] >= 0 ? &tree_->nodes[nodeAt_[stop]] : nullptr;
    }
    bool isWrongStep(int stop) const {
        return analysis_->wrongStep && analysis_->wrongStep->stop == stop;
    }
    bool isDeadEnd(int stop) const {
        const Node* node = nodeOf(stop);
        return node != nullptr && node->last == stop && stop < record_.lastStop() &&
               node->children.empty() && node->depth() < n_ - (tree_->showsLastRow ? 0 : 1);
    }

    /// The stop that shows what the line has done, unless it made a call or ended one.
    int afterLine(int stop) const {
        const auto& stops = record_.stops();
        return stop < record_.lastStop() && stops[stop + 1].call == stops[stop].call ? stop + 1
                                                                                     : stop;
    }

    BoardState emptyBoard() const {
        BoardState state = boardAlone(analysis_->run.board);
        if (tree_ == nullptr) return state;
        for (int row = 0; row < n_; ++row) {
            for (int column = 0; column < n_; ++column)
                state.board.set(shownSquare(*tree_, {row, column}), tree_->board.at({row, column}));
        }
        state.bit0 = tree_->orientation.mirrored ? BitOrder::Right : BitOrder::Left;
        for (const Role role : kMaskRoles) {
            if (const auto& variable = variableOf(role)) {
                state.masks[static_cast<int>(role)] = {
                    .name = variable->label(),
                    .drift = {slopeOf(ownRole(role)), slopeOf(ownRole(role))},
                    .legend = lookupOf(record_, *variable)};
            }
        }
        state.posName = analysis_->variables.untried;
        if (state.hasBits()) state.blockedName = Msg::tr("blocks");
        // The three masks, and what one of them should be.
        if (analysis_->wrongStep && state.hasBits()) state.mostBitRows = 4;
        if (tree_->reading.form == Reading::Form::Bit) state.pName = tree_->reading.variable;
        return state;
    }

    Mask closedBy(Role role, int stop, int row) const {
        const auto& variable = variableOf(role);
        return variable ? variable->closedIn(record_, stop, row, n_) : 0;
    }

    BoardState::Row rowOf(const Node& node, int stop) const {
        BoardState::Row row;
        row.masks = {closedBy(Role::Row, stop, node.depth()),
                     closedBy(Role::Ld, stop, node.depth()),
                     closedBy(Role::Rd, stop, node.depth())};
        for (int column = 0; column < n_; ++column)
            row.free = withBit(row.free, column, tree_->isFree(node.path, column));
        return row;
    }

    /// Within a helper, the variables of the search's own call are those at its last stop.
    int ownStop(const Node& node, int stop) const {
        if (node.call < 0) return stop;
        const std::vector<int>& stops = record_.calls()[node.call].stops;
        return *std::prev(std::ranges::upper_bound(stops, stop));
    }

    void placeQueens(BoardState& state, int stop, int seen) const {
        const Node& node = *nodeOf(stop);
        const int own = ownStop(node, seen);
        state.rows.assign(node.depth() + 1, {});
        BoardState::Row& present = state.rows.back() = rowOf(node, own);
        for (const Node* above = &node; above->parent >= 0;) {
            const int column = above->path.back();
            above = &tree_->nodes[above->parent];
            state.rows[above->depth()] = rowOf(*above, above->first);
            state.rows[above->depth()].p = bitAt(column);
        }
        using enum BoardState::Phase;
        const bool counted =
            node.depth() == n_ &&
            (tree_->isLegal(node.path) || (analysis_->run.failed && !analysis_->testsLater));
        state.phase = counted ? Counted : isDeadEnd(stop) ? DeadEnd : Searching;
        if (node.depth() == n_) return;
        if (const auto untried = record_.numberAt(own, state.posName))
            present.pos = static_cast<Mask>(*untried) & lowBits(n_);
        const int column = tree_->reading.columnAt(record_, own).value_or(-1);
        if (column >= 0 && column < n_) {
            state.cursor = state.columnOfBit(column);
            if (!state.pName.empty()) present.p = bitAt(column);
        }
        for (const Role role : kMaskRoles) addStrayLines(state, role, node, own);
    }

    /// The lines that a variable closes although no queen stands on them. A diagonal may also enter
    /// the board from the side, below the present row.
    void addStrayLines(BoardState& state, Role role, const Node& node, int stop) const {
        const auto& variable = variableOf(role);
        if (!variable) return;
        const bool isArray = !state.masks[static_cast<int>(role)].legend.empty();
        const auto add = [&](Square square) {
            if (!variable->closes(record_, stop, square)) return;
            state.strayLines.push_back(
                {role, square.row, square.column,
                 isArray ? withoutBackticks(entryText(record_, stop, *variable, square)) : ""});
        };
        for (int column = 0; column < n_; ++column) {
            if (!hasBit(attackedBy(node.path, ownRole(role), n_), column))
                add({node.depth(), column});
        }
        for (int row = node.depth() + 1; role != Role::Row && !variable->isShifted && row < n_;
             ++row)
            add({row, slopeOf(ownRole(role)) > 0 ? 0 : n_ - 1});
    }

    static std::string withoutBackticks(std::string text) {
        std::erase(text, '`');
        return text;
    }

    std::string headlineAt(int stop) const {
        const Node* node = nodeOf(stop);
        const Node* before = nodeOf(stop - 1);
        const int line = record_.stops()[stop].line;
        if (node != nullptr && node->first == stop && node->depth() > 0) {
            const Square square = shownSquare(*tree_, {node->depth() - 1, node->path.back()});
            const bool solves = node->depth() == n_ && tree_->isLegal(node->path);
            return formatted(solves
                                 ? Msg::tr("A queen in row {0}, column {1} completes a solution.")
                                 : Msg::tr("A queen now stands in row {0}, column {1}."),
                             square.row + 1, square.column + 1);
        }
        if (before != nullptr && before->depth() > (node != nullptr ? node->depth() : 0))
            return formatted(Msg::tr("The queen of row {0} is taken back."),
                             node != nullptr ? node->depth() + 1 : 1);
        if (std::string test = testAt(stop); !test.empty()) return test;
        if (stop < record_.lastStop()) return formatted(Msg::tr("Line {0} has run."), line);
        return record_.ending == Record::Ending::AtLimit
                   ? Msg::tr("The record ends here, at its limit. The program goes on.")
                   : Msg::tr("The program ends here.");
    }

    /// For an `if` that speaks of the loop's square: what that square really is.
    std::string testAt(int stop) const {
        const Node* node = nodeOf(stop);
        if (node == nullptr || node->call != record_.stops()[stop].call) return {};
        const std::vector<std::string> words = wordsIn(record_.codeAt(stop));
        const Square own{node->depth(), tree_->reading.columnAt(record_, stop).value_or(-1)};
        if (words.empty() || words.front() != "if" || !tree_->board.contains(own) ||
            std::ranges::count(words, tree_->reading.variable) == 0) {
            return {};
        }
        const Square square = shownSquare(*tree_, own);
        return formatted(tree_->isFree(node->path, own.column)
                             ? Msg::tr("It tests row {0}, column {1}, which is free.")
                         : tree_->board.at(own) == Cell::Blocked
                             ? Msg::tr("It tests row {0}, column {1}, which is blocked.")
                             : Msg::tr("It tests row {0}, column {1}, which is attacked."),
                         square.row + 1, square.column + 1);
    }

    std::string changesAt(int stop) const {
        std::vector<std::string> changes;
        const int after = afterLine(stop);
        const std::vector<std::string> words = wordsIn(record_.codeAt(stop));
        for (const Record::Binding& binding : record_.stops()[after].bindings) {
            const std::string& name = record_.names()[binding.name];
            // One that the next line declares is in sight already, with whatever its memory held.
            if (record_.valueAt(stop, name) == nullptr && std::ranges::count(words, name) == 0)
                continue;
            addChanges(name, record_.valueAt(stop, name), *record_.valueAt(after, name), n_,
                       changes);
        }
        return commaSeparated(changes, kMostChangesTold);
    }

    /// The line's own local numbers: "r = 0, c = 1".
    std::string valuesOnLine(int stop, int seen) const {
        const std::vector<std::string> words = wordsIn(record_.codeAt(stop));
        std::vector<std::string> values;
        for (const Record::Binding& binding : record_.stops()[seen].bindings) {
            const std::string& name = record_.names()[binding.name];
            const auto number = record_.numberAt(seen, name);
            if (number && binding.isLocal && !roles_.contains(name) &&
                std::ranges::count(words, name) > 0)
                values.push_back(name + " = " + textOf(*record_.valueAt(seen, name), 1));
        }
        return commaSeparated(values, kMostValuesNoted);
    }

    std::vector<VariableValue> variablesAt(int stop) const {
        std::vector<VariableValue> variables;
        for (const Record::Binding& binding : record_.stops()[stop].bindings) {
            const std::string& name = record_.names()[binding.name];
            // Those are drawn under the board.
            if (roles_.contains(name) && nodeOf(stop) != nullptr) continue;
            const Value& value = *record_.valueAt(stop, name);
            const std::size_t items = value.kind == Value::Kind::Table ? n_ + 1 : 2 * n_ + 1;
            variables.push_back({name, textOf(value, items), bitsText(value, n_)});
        }
        return variables;
    }

    void markWrongStep(Snapshot& snapshot) const {
        const WrongStep& step = analysis_->wrongStep.value();
        const int line = analysis_->lineToLookAt() - 1;
        snapshot.source.marked = {line};
        snapshot.sentence = describeWrongStep(*analysis_, true);
        if (step.node < 0) return;
        const Node& node = tree_->nodes[step.node];
        BoardState& state = snapshot.board.value();
        // A last queen that needs no call would already stand on her square.
        state.rows.resize(node.depth() + 1);
        state.rows.back() = rowOf(node, step.stop);
        state.phase = BoardState::Phase::Searching;
        state.cursor.reset();
        const Square own{node.depth(), step.column};
        Discrepancy& shown = state.discrepancy.emplace(Discrepancy{.sentence = snapshot.sentence});
        if (tree_->board.contains(own)) shown.square = shownSquare(*tree_, own);
        for (int row = 0; step.kind == WrongStep::Kind::Attacked && row < own.row; ++row) {
            if (attacks({row, node.path[row]}, own))
                shown.lostAttacks.emplace_back(shownSquare(*tree_, {row, node.path[row]}),
                                               shownSquare(*tree_, own));
        }
        for (const Role role : kMaskRoles) {
            const BoardState::MaskState& mask = state.masks[static_cast<int>(role)];
            if (mask.name.empty()) continue;
            shown.lines.push_back(
                {mask.name, role, closedBy(role, step.stop, own.row), {}, mask.legend});
            if (!step.blame || step.blame->role != ownRole(role)) continue;
            shown.lines.back().right = attackedBy(node.path, ownRole(role), n_);
            if (step.blame->setAt >= 0) {
                snapshot.source.notes[line] = formatted(
                    Msg::tr("last set {0}"),
                    mask.legend.empty() ? mask.name
                                        : withoutBackticks(entryText(
                                              record_, step.stop, variableOf(role).value(), own)));
            }
        }
    }

    std::shared_ptr<const Analysis> analysis_;
    const Record& record_;
    /// Null if the queens were not found.
    const QueenTree* tree_;
    int n_;
    /// For each stop, the innermost node that it lies in. -1 outside the search.
    std::vector<int> nodeAt_;
    BoardState start_;
    Roles roles_;
};

}  // namespace

std::shared_ptr<const Execution> executionOf(std::shared_ptr<const Analysis> analysis) {
    return std::make_shared<Recording>(std::make_shared<RecordedSteps>(std::move(analysis)));
}

std::shared_ptr<const Execution> stillOf(std::vector<std::string> source, int line,
                                         const Board& board) {
    Snapshot snapshot{.source = {.lines = std::move(source), .numbered = true},
                      .board = boardAlone(board)};
    if (line > 0) snapshot.source.marked = {line - 1};
    return std::make_shared<Recording>(std::make_shared<Still>(std::move(snapshot)));
}

Position openingOf(const Analysis& analysis) {
    if (analysis.wrongStep) return Recording::positionOf(analysis.wrongStep->stop + 1);
    // Reading the input can take a hundred steps.
    return Recording::positionOf(analysis.tree ? analysis.tree->nodes.front().first + 1 : 0);
}

}  // namespace bitqueens::tracer
