#pragma once

#include <bitqueens/count.h>
#include <bitqueens/search.h>

#include <functional>
#include <list>
#include <map>
#include <optional>
#include <vector>

#include "count/open_squares.h"

namespace bitqueens::counting {

/// A board's solutions in lexicographic order, from any of them on. It passes over a whole branch
/// by counting it, and lists and sorts only a branch that has few solutions: a leaf.
class OrderedSolutions {
public:
    /// Is given a solution and its index, and says whether it wants the next.
    using Visitor = std::function<bool(const Path& queens, Count index)>;

    explicit OrderedSolutions(const Board& board);

    /// False if stopped.
    bool visitFrom(Count first, const Visitor& visit, const std::atomic<bool>* stop);

private:
    struct Branch {
        Count atLeast = 0;
        bool exact = false;
    };

    struct Leaf {
        Path prefix;
        std::vector<Path> solutions;
    };

    struct Walk {
        Count first;
        const Visitor& visit;
        CountOptions options;
        /// The solutions that have been visited or passed over.
        Count passed = 0;
        bool stopped = false;
    };

    // A branch is named by the queens of its top rows. Each returns whether the walk goes on.
    bool walkBranch(const Path& prefix, const OpenSquares& open, Walk& walk);
    bool walkChildren(const Path& prefix, const OpenSquares& open, Walk& walk);
    static bool walkLeaf(const Leaf& leaf, Walk& walk);

    /// Null if the branch has too many solutions, or if the walk was stopped.
    const Leaf* leafAt(const Path& prefix, const OpenSquares& open, Walk& walk);
    Branch known(const Path& prefix) const;
    void remember(const Path& prefix, Branch branch);
    /// The same for a branch and its mirror image, if the board is its own.
    Path keyOf(const Path& prefix) const;

    OpenSquares open_;
    bool mirrored_;
    std::map<Path, Branch> branches_;
    /// The latest first.
    std::list<Leaf> leaves_;
};

}  // namespace bitqueens::counting
