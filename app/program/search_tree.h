// The tree of calls, read from the index a branch at a time.
#pragma once

#include <memory>
#include <unordered_map>

#include "program/execution.h"

namespace bitqueens {

/// A call and all the calls under it, which are numbered from `first` on without a gap.
struct Branch {
    Path path;
    Count first = 1;
    Count calls = 1;
    Count solutionsBefore = 0;
    Count solutions = 0;
    /// False if it runs on past the index: the totals are then those of its known part.
    bool whole = true;

    bool operator==(const Branch&) const = default;
};

class SearchTree {
public:
    explicit SearchTree(std::shared_ptr<const ExecutionIndex> index);

    Branch root() const;
    /// Those that the index knows, in the order of the search. Valid until the next call.
    const std::vector<Branch>& children(const Branch& parent);

private:
    std::vector<Branch> findChildren(const Branch& parent);

    std::shared_ptr<const ExecutionIndex> index_;
    std::unique_ptr<Execution> search_;
    /// By the parent's call number.
    std::unordered_map<Count, std::vector<Branch>> children_;
};

enum class BranchState { Here, HadSolution, HadNone, ToCome };

/// How far the search has come.
struct TreeCursor {
    Path queens;
    Count calls = 0;
    bool inCall = false;

    static TreeCursor at(const Execution& search, const ExecutionIndex& index);
    BranchState stateOf(const Branch& branch) const;
};

enum class Relative { Parent, FirstChild, EarlierSibling, LaterSibling };

/// The path of that relative of the present call, if it has one.
std::optional<Path> relativeOf(const Execution& search, Relative relative);

}  // namespace bitqueens
