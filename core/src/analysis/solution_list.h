// A board's solutions by number, without making those before.
#pragma once

#include <bitqueens/count.h>
#include <bitqueens/search.h>

#include <memory>
#include <optional>
#include <vector>

namespace bitqueens {

/// The classes of solutions under those symmetries that map the board to itself.
std::optional<Count> countUnique(const Board& board, const CountOptions& options = {});

struct ListedSolution {
    Path queens;
    /// From 1, in the order in which the stepped search finds all the solutions.
    Count number = 0;
    /// How many solutions its class has, itself included.
    int family = 1;

    bool operator==(const ListedSolution&) const = default;
};

/// It remembers what it has counted on the way, in capped memory. One thread at a time.
class SolutionList {
public:
    /// With `grouped`, it lists only the first solution of each class.
    SolutionList(const Board& board, BitOrder bit0, bool grouped);
    ~SolutionList();

    /// Entries `first` (from 0) onward; fewer than `most` at the end. Nothing if stopped.
    std::optional<std::vector<ListedSolution>> page(Count first, int most,
                                                    const std::atomic<bool>* stop = nullptr);

private:
    class State;
    std::unique_ptr<State> state_;
};

}  // namespace bitqueens
