#include "search_tree.h"

#include <algorithm>

namespace bitqueens {
namespace {

/// Many screens' worth, and a few megabytes.
constexpr std::size_t kMostRememberedParents = 4096;

}  // namespace

SearchTree::SearchTree(std::shared_ptr<const SearchIndex> index)
    : index_(std::move(index)), search_(index_->atCall(1).value()) {}

Branch SearchTree::root() const {
    const Tally known = index_->known();
    return {{}, 1, known.calls, 0, known.solutions, index_->complete()};
}

const std::vector<Branch>& SearchTree::children(const Branch& parent) {
    if (const auto found = children_.find(parent.first); found != children_.end()) {
        return found->second;
    }
    if (children_.size() >= kMostRememberedParents) children_.clear();
    return children_[parent.first] = findChildren(parent);
}

std::vector<Branch> SearchTree::findChildren(const Branch& parent) const {
    std::vector<Branch> children;
    if (parent.calls == 1) return children;
    Search search = search_;
    search.jumpTo({parent.path, Instruction::Enter});

    // Each child runs to the parent's end, until the next one is found to begin.
    for (Mask rest = search.freeSquares(search.depth()); rest != 0; rest &= rest - 1) {
        Path path = parent.path;
        path.push_back(search.columnOfBit(bitIndex(rest)));
        std::optional<Tally> start = Tally{parent.first + 1, parent.solutionsBefore};
        if (!children.empty()) {
            search.jumpTo({path, Instruction::Enter});
            start = index_->tallyAt(search);
            if (!start) break;
            Branch& elder = children.back();
            elder.calls = start->calls - elder.first;
            elder.solutions = start->solutions - elder.solutionsBefore;
            elder.whole = true;
        }
        children.push_back({std::move(path), start->calls,
                            parent.first + parent.calls - start->calls, start->solutions,
                            parent.solutionsBefore + parent.solutions - start->solutions,
                            parent.whole});
    }
    return children;
}

TreeCursor TreeCursor::at(const Search& search, const SearchIndex& index) {
    const Instruction instruction = search.instruction();
    return {search.queens(), index.tallyAt(search).value_or(index.known()).calls,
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

Position showingCall(const Path& path, int size) {
    return {path, std::ssize(path) == size ? Instruction::CountSolution : Instruction::KeepBoard};
}

std::optional<Path> relativeOf(const Search& search, Relative relative) {
    Path path = search.queens();
    Mask bit = 0;
    if (relative == Relative::FirstChild) {
        if (search.depth() < search.size()) bit = lowestBit(search.freeSquares(search.depth()));
    } else if (!path.empty()) {
        const Mask own = search.bitOfColumn(path.back());
        const Mask others = search.freeSquares(search.depth() - 1) & ~own;
        path.pop_back();
        if (relative == Relative::Parent) return path;
        bit = relative == Relative::EarlierSibling ? highestBit(others & (own - 1))
                                                   : lowestBit(others & ~(own - 1));
    }
    if (bit == 0) return std::nullopt;
    path.push_back(search.columnOfBit(bitIndex(bit)));
    return path;
}

}  // namespace bitqueens
