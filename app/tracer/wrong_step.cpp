#include "tracer/wrong_step.h"

#include <bitqueens/count.h>

#include <algorithm>

#include "io/message.h"

namespace bitqueens::tracer {
namespace {

bool hasWord(std::string_view code, std::initializer_list<std::string_view> wanted) {
    return std::ranges::any_of(wordsIn(code), [&](const std::string& word) {
        return std::ranges::count(wanted, word) > 0;
    });
}

bool hasReturned(const Record& record, const QueenTree::Node& node) {
    return node.last < record.lastStop() || record.ending == Record::Ending::Finished;
}

/// Nothing if this run cannot tell: it completes no board but a solution.
std::optional<bool> leavesBoardsUncounted(const RecordedRun& run, const QueenTree& tree) {
    const auto [full, solutions] = tree.fullBoards();
    if (!run.failed) {
        const bool placesBadly = std::ranges::any_of(
            tree.nodes, [&](const QueenTree::Node& node) { return !tree.isLegal(node.path); });
        return (full > solutions && run.answer != full) ||
               (placesBadly && !hasReturned(run.record, tree.nodes[0]));
    }
    if (full == solutions || !run.answer || !hasReturned(run.record, tree.nodes[0]))
        return std::nullopt;
    return *run.answer < full;
}

class WrongStepFinder {
public:
    explicit WrongStepFinder(const Analysis& analysis)
        : analysis_(analysis),
          record_(analysis.run.record),
          tree_(analysis.tree.value()),
          n_(tree_.size()) {}

    std::optional<WrongStep> first() {
        for (int i = 0; i < std::ssize(tree_.nodes); ++i) {
            const QueenTree::Node& node = tree_.nodes[i];
            if (first_ && node.first > first_->stop) break;
            if (!tree_.isLegal(node.path)) continue;
            judgeQueens(i);
            judgeMisses(i);
        }
        if (first_) first_->blame = blameFor(*first_);
        return first_;
    }

private:
    using Node = QueenTree::Node;

    void note(const WrongStep& step) {
        if (!first_ || step.stop < first_->stop) first_ = step;
    }

    const std::vector<int>& stopsOf(const Node& node) const {
        return record_.calls()[node.call].stops;
    }

    void judgeQueens(int index) {
        using enum WrongStep::Kind;
        const Node& node = tree_.nodes[index];
        std::set<int> placed;
        for (const int child : node.children) {
            const Node& queen = tree_.nodes[child];
            const int column = queen.path.back();
            if (!placed.insert(column).second) {
                note({Repeated, queen.site, index, column});
            } else if (analysis_.testsLater || tree_.isFree(node.path, column)) {
                continue;
            } else if (!tree_.isOnBoard(queen)) {
                note({OffBoard, queen.site, index, column});
            } else {
                const bool blocked = tree_.board.at({node.depth(), column}) == Cell::Blocked;
                note({blocked ? Blocked : Attacked, beforeMarking(node, queen), index, column});
            }
        }
    }

    /// An array that has just been marked for the queen would hide what it lacked.
    int beforeMarking(const Node& node, const Node& queen) const {
        const Square square{node.depth(), queen.path.back()};
        const auto marks = [&](int stop) {
            return std::ranges::count_if(analysis_.variables.ofRole, [&](const auto& variable) {
                return variable && variable->closes(record_, stop, square);
            });
        };
        int best = queen.site;
        for (int stop = queen.site; stop >= node.first; --stop) {
            if (record_.stops()[stop].call != node.call) continue;
            const auto column = tree_.reading.columnAt(record_, stop);
            if (column != tree_.reading.columnAt(record_, queen.site)) break;
            if (marks(stop) < marks(best)) best = stop;
        }
        return best;
    }

    /// A square is missed only if a solution lay beyond it, and was not counted by symmetry.
    void judgeMisses(int index) {
        const Node& node = tree_.nodes[index];
        const int lastRow = tree_.showsLastRow ? n_ - 1 : n_ - 2;
        if (node.depth() > lastRow || !hasReturned(record_, node)) return;
        const Mask tried = triedBy(tree_, node);
        for (int column = 0; column < n_; ++column) {
            if (hasBit(tried, column) || !tree_.isFree(node.path, column)) continue;
            if (node.depth() == 0 && mayDoubleHalf() && hasBit(tried, n_ - 1 - column)) continue;
            Board pinned = tree_.board;
            for (int row = 0; row < node.depth(); ++row)
                pinned.set({row, node.path[row]}, Cell::Pinned);
            pinned.set({node.depth(), column}, Cell::Pinned);
            if (countSolutions(pinned, {}).value() > 0)
                note({WrongStep::Kind::Missed, passedOverAt(node, column), index, column});
        }
    }

    bool mayDoubleHalf() const {
        for (int row = 0; row < n_; ++row) {
            const Mask open = tree_.board.openColumns(row);
            if (open != reversedBits(open, n_)) return false;
        }
        return analysis_.run.answer != tree_.fullBoards().first;
    }

    /// Where the loop tests that column, or else where the mask of free squares is made without it,
    /// or else where the search has gone past it.
    int passedOverAt(const Node& node, int column) const {
        const std::vector<int>& stops = stopsOf(node);
        std::optional<int> inLoopHead;
        for (const int stop : stops) {
            if (tree_.reading.columnAt(record_, stop) != column) continue;
            if (!hasWord(record_.codeAt(stop), {"for", "while"})) return stop;
            inLoopHead = inLoopHead.value_or(stop);
        }
        if (inLoopHead && tree_.reading.form == Reading::Form::Index) return *inLoopHead;
        const auto tried = static_cast<std::int64_t>(triedBy(tree_, node));
        for (std::size_t i = 1; i < stops.size(); ++i) {
            if (record_.numberAt(stops[i], analysis_.variables.untried) == tried)
                return stops[i - 1];
        }
        const bool ascends = triesAscending();
        for (const int child : node.children) {
            if ((tree_.nodes[child].path.back() > column) == ascends)
                return tree_.nodes[child].site;
        }
        return stops.back();
    }

    bool triesAscending() const {
        const auto branching = std::ranges::find_if(
            tree_.nodes, [](const Node& node) { return node.children.size() > 1; });
        return branching == tree_.nodes.end() ||
               tree_.nodes[branching->children[0]].path < tree_.nodes[branching->children[1]].path;
    }

    std::optional<WrongStep::Blame> blameFor(const WrongStep& step) const {
        if (step.kind == WrongStep::Kind::Blocked) return testThatPassed(step);
        if (step.kind != WrongStep::Kind::Missed && step.kind != WrongStep::Kind::Attacked)
            return std::nullopt;
        const Node& node = tree_.nodes[step.node];
        const Square square{node.depth(), step.column};
        for (const Role role : kMaskRoles) {
            const auto& variable = analysis_.variables.ofRole[static_cast<int>(role)];
            const bool attacked = hasBit(attackedBy(node.path, role, n_), step.column);
            if (!variable || attacked != (step.kind == WrongStep::Kind::Attacked) ||
                variable->closes(record_, step.stop, square) == attacked) {
                continue;
            }
            const int setAt = lastChange(*variable, node, step.stop, square);
            return {{role, setAt, !attacked && wasMarkedForQueen(role, setAt, square)}};
        }
        // Where the attack's own variable was not found, the slip may be in how that is kept.
        const auto& variables = analysis_.variables.ofRole;
        const bool isTestAtFault =
            std::ranges::none_of(variables, [](const auto& one) { return one.has_value(); }) ||
            std::ranges::any_of(variables, [&](const auto& one) {
                return one && one->closes(record_, step.stop, square);
            });
        return step.kind == WrongStep::Kind::Attacked && isTestAtFault ? testThatPassed(step)
                                                                       : std::nullopt;
    }

    /// The line that made the mask of free squares, or else the last `if` before the queen.
    std::optional<WrongStep::Blame> testThatPassed(const WrongStep& step) const {
        const Node& node = tree_.nodes[step.node];
        const std::vector<int>& stops = stopsOf(node);
        for (std::size_t i = 1; i < stops.size() && stops[i] <= step.stop; ++i) {
            const auto mask = record_.numberAt(stops[i], analysis_.variables.untried);
            if (mask && hasBit(static_cast<Mask>(*mask), step.column))
                return {{Role::Pos, stops[i - 1]}};
        }
        if (tree_.reading.form != Reading::Form::Index) return std::nullopt;
        for (int stop = step.stop; stop > node.first; --stop) {
            const bool isOwn = record_.stops()[stop].call == node.call;
            if (isOwn && tree_.reading.columnAt(record_, stop) != step.column) break;
            if (hasWord(record_.codeAt(stop), {"if"})) return {{Role::Pos, stop}};
        }
        return std::nullopt;
    }

    int lastChange(const AttackVariable& variable, const Node& node, int from,
                   Square square) const {
        const bool now = variable.closes(record_, from, square);
        const Value* given = record_.valueAt(node.first, variable.name);
        const Value* callers = record_.valueAt(node.site, variable.name);
        const bool isArgument = given != nullptr && (callers == nullptr || *callers != *given);
        for (int stop = from - 1; stop >= 0; --stop) {
            if (isArgument && stop < node.first) return node.site;
            const bool isOtherCopy = isArgument && record_.stops()[stop].call != node.call;
            if (!isOtherCopy && record_.valueAt(stop, variable.name) != nullptr &&
                variable.closes(record_, stop, square) != now) {
                return stop;
            }
        }
        return -1;
    }

    /// Whether the next queen after that stop stood on the square's line.
    bool wasMarkedForQueen(Role role, int stop, Square square) const {
        const auto next = std::ranges::upper_bound(tree_.nodes, stop, {}, &Node::first);
        if (stop < 0 || next == tree_.nodes.end() || next->path.empty()) return false;
        return next->path.back() + slopeOf(role) * (square.row - next->depth() + 1) ==
               square.column;
    }

    const Analysis& analysis_;
    const Record& record_;
    const QueenTree& tree_;
    int n_;
    std::optional<WrongStep> first_;
};

/// For a program whose search is right as far as it can be seen.
std::optional<WrongStep> wrongEnding(const Analysis& analysis) {
    const Record& record = analysis.run.record;
    if (record.ending == Record::Ending::Crashed)
        return WrongStep{WrongStep::Kind::Crash, record.lastStop()};
    if (record.ending != Record::Ending::Finished || !analysis.tree) return std::nullopt;
    int stop = record.lastStop();
    const int searchEnd = analysis.tree->nodes[0].last;
    while (stop > searchEnd &&
           !hasWord(record.codeAt(stop), {"cout", "printf", "fprintf", "print"}))
        --stop;
    return WrongStep{WrongStep::Kind::WrongCount, stop > searchEnd ? stop : record.lastStop()};
}

std::string wrongCountHeadline(const RecordedRun& run) {
    const int n = run.board.size();
    if (!run.answer)
        return formatted(
            Msg::tr("On {0}×{0}, your program does not print the count, which is {1}."), n,
            run.expected);
    return formatted(Msg::tr("On {0}×{0}, your program prints {1}, but the right count is {2}."), n,
                     *run.answer, run.expected);
}

std::string headlineOf(WrongStep::Kind kind) {
    using enum WrongStep::Kind;
    switch (kind) {
        case Attacked:
            return Msg::tr(
                "On {0}×{0}, your program puts a queen on an attacked square: row {1}, column "
                "{2}.");
        case Blocked:
            return Msg::tr(
                "On {0}×{0}, your program puts a queen on a blocked square: row {1}, column {2}.");
        case OffBoard:
            return Msg::tr(
                "On {0}×{0}, your program puts a queen off the board: row {1}, column {2}.");
        case Repeated:
            return Msg::tr(
                "On {0}×{0}, your program tries the same square again: row {1}, column {2}.");
        default:
            return Msg::tr("On {0}×{0}, your program misses a free square: row {1}, column {2}.");
    }
}

std::string blameText(const Analysis& analysis, const WrongStep& step, WrongStep::Blame blame) {
    const Record& record = analysis.run.record;
    if (blame.role == Role::Pos)
        return formatted(Msg::tr("Line {0} let that square through."),
                         record.stops()[blame.setAt].line);
    const AttackVariable& variable =
        analysis.variables.ofRole[static_cast<int>(blame.role)].value();
    const Square square{analysis.tree.value().nodes[step.node].depth(), step.column};
    const bool missed = step.kind == WrongStep::Kind::Missed;
    const bool isColumn = blame.role == Role::Row;
    const std::string claim =
        missed ? (isColumn ? Msg::tr("{0} is {1}, but no queen stands in that column.")
                           : Msg::tr("{0} is {1}, but no queen stands on that diagonal."))
               : (isColumn ? Msg::tr("{0} is {1}, but a queen stands in that column.")
                           : Msg::tr("{0} is {1}, but a queen stands on that diagonal."));
    std::string text = formatted(claim, entryText(record, step.stop, variable, square),
                                 missed != variable.isInverted ? 1 : 0);
    if (blame.setAt < 0) return text;
    const std::string origin =
        blame.wasRight ? Msg::tr("Line {0} set it for a queen that has since been taken back.")
                       : Msg::tr("Line {0} last set it.");
    return text + ' ' + formatted(origin, record.stops()[blame.setAt].line);
}

}  // namespace

bool Analysis::isWhole() const {
    return run.record.ending != Record::Ending::AtLimit ||
           (tree && !run.failed && tree->nodes[0].last < run.record.lastStop());
}

int Analysis::lineToLookAt() const {
    if (!wrongStep) return 0;
    const bool isSet = wrongStep->blame && wrongStep->blame->setAt >= 0;
    return run.record.stops()[isSet ? wrongStep->blame->setAt : wrongStep->stop].line;
}

Analysis analyse(RecordedRun run, const RecordedRun& sample) {
    Analysis analysis;
    if (auto queens = findQueens(run, sample)) {
        analysis.variables = findAttackVariables(run, sample, *queens);
        analysis.testsLater =
            leavesBoardsUncounted(run, queens->tree)
                .value_or(leavesBoardsUncounted(sample, queens->sampleTree).value_or(false));
        analysis.tree = std::move(queens->tree);
    }
    analysis.run = std::move(run);
    if (!analysis.run.failed) return analysis;
    if (analysis.tree) analysis.wrongStep = WrongStepFinder(analysis).first();
    if (!analysis.wrongStep) analysis.wrongStep = wrongEnding(analysis);
    return analysis;
}

Square shownSquare(const QueenTree& tree, Square own) {
    return Orientation{tree.orientation.mirrored}.onBoard(own, tree.size());
}

std::string entryText(const Record& record, int stop, const AttackVariable& variable,
                      Square square) {
    const Value* value = record.valueAt(stop, variable.name);
    const std::string name = variable.label().substr(variable.isInverted ? 1 : 0);
    const int index = variable.indexOf(square);
    if (value != nullptr && value->kind == Value::Kind::Set)
        return fmt::format("`{} in {}`", index, name);
    if (value != nullptr && value->kind != Value::Kind::Number)
        return fmt::format("`{}[{}]`", name, index);
    return formatted(Msg::tr("Bit {0} of `{1}`"), index, name);
}

Sentence describeWrongStep(const Analysis& analysis, bool asShown) {
    const WrongStep& step = analysis.wrongStep.value();
    const int n = analysis.run.board.size();
    if (step.kind == WrongStep::Kind::Crash) {
        return {formatted(Msg::tr("On {0}×{0}, your program crashes in line {1}."), n,
                          analysis.lineToLookAt())};
    }
    const QueenTree& tree = analysis.tree.value();
    if (step.kind == WrongStep::Kind::WrongCount) {
        return {wrongCountHeadline(analysis.run),
                tree.showsLastRow ? formatted(Msg::tr("Solutions that its search reached: {0}."),
                                              tree.fullBoards().second)
                                  : ""};
    }
    const Square own{tree.nodes[step.node].depth(), step.column};
    const Square square = asShown ? shownSquare(tree, own) : tree.orientation.onBoard(own, n);
    const std::string headline =
        formatted(headlineOf(step.kind), n, square.row + 1, square.column + 1);
    if (step.kind == WrongStep::Kind::Repeated)
        return {headline, Msg::tr("Its loop does not move on to the next square.")};
    return {headline, step.blame ? blameText(analysis, step, *step.blame) : ""};
}

}  // namespace bitqueens::tracer
