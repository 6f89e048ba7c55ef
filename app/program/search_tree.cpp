#include "program/search_tree.h"

#include <algorithm>

namespace bitqueens {
namespace {

/// Many screens' worth, and a few megabytes.
constexpr std::size_t kMostRememberedParents = 4096;

}  // namespace

SearchTree::SearchTree(std::shared_ptr<const ExecutionIndex> index)
    : index_(std::move(index)), search_(index_->atTick(1)) {}

Branch SearchTree::root() const {
    const Tally known = index_->known();
    return {{}, 1, known.ticks, 0, known.solutions, index_->complete()};
}

const std::vector<Branch>& SearchTree::children(const Branch& parent) {
    if (const auto found = children_.find(parent.first); found != children_.end()) {
        return found->second;
    }
    if (children_.size() >= kMostRememberedParents) children_.clear();
    return children_[parent.first] = findChildren(parent);
}

std::vector<Branch> SearchTree::findChildren(const Branch& parent) {
    std::vector<Branch> children;
    if (parent.calls == 1) return children;
    Execution& search = *search_;
    search.jumpTo({parent.path, Instruction::Enter});

    // Each child runs to the parent's end, until the next one is found to begin.
    for (const int column : search.branches()) {
        Path path = parent.path;
        path.push_back(column);
        std::optional<Tally> start = Tally{parent.first + 1, parent.solutionsBefore};
        if (!children.empty()) {
            const bool reached = search.jumpTo({path, Instruction::Enter});
            start = reached ? index_->tallyAt(search) : std::nullopt;
            if (!start) break;
            Branch& elder = children.back();
            elder.calls = start->ticks - elder.first;
            elder.solutions = start->solutions - elder.solutionsBefore;
            elder.whole = true;
        }
        children.push_back({std::move(path), start->ticks,
                            parent.first + parent.calls - start->ticks, start->solutions,
                            parent.solutionsBefore + parent.solutions - start->solutions,
                            parent.whole});
    }
    return children;
}

TreeCursor TreeCursor::at(const Execution& search, const ExecutionIndex& index) {
    const Instruction instruction = search.position().instruction;
    return {search.queens(), index.tallyAt(search).value_or(index.known()).ticks,
            instruction != Instruction::Start && instruction != Instruction::Finish};
}

BranchState TreeCursor::stateOf(const Branch& branch) const {
    if (branch.first > calls) return BranchState::ToCome;
    if (inCall && std::ranges::mismatch(branch.path, queens).in1 == branch.path.end()) {
        return BranchState::Here;
    }
    if (branch.solutions > 0) return BranchState::HadSolution;
    // Of a branch that is known only in part, it cannot be said that it had none.
    return branch.whole ? BranchState::HadNone : BranchState::ToCome;
}

std::optional<Path> relativeOf(const Execution& search, Relative relative) {
    Path path = search.queens();
    if (relative == Relative::FirstChild) {
        const Path children = search.branches();
        if (children.empty()) return std::nullopt;
        path.push_back(children.front());
    } else {
        if (path.empty()) return std::nullopt;
        const int own = path.back();
        path.pop_back();
        if (relative == Relative::Parent) return path;

        const std::unique_ptr<Execution> parent = search.clone();
        parent->jumpTo({path, Instruction::Enter});
        Path siblings = parent->branches();
        if (relative == Relative::EarlierSibling) std::ranges::reverse(siblings);
        if (own == siblings.back()) return std::nullopt;
        path.push_back(*(std::ranges::find(siblings, own) + 1));
    }
    // A typed program may have been stopped before it.
    return search.clone()->jumpTo({path, Instruction::Enter}) ? std::optional(path) : std::nullopt;
}

}  // namespace bitqueens
