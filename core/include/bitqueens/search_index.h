// Totals and call numbers for a search. Internal: not installed.
#pragma once

#include <bitqueens/search.h>

#include <atomic>
#include <cstdint>
#include <optional>
#include <vector>

namespace bitqueens {

/// The calls entered and the solutions counted up to and including some step.
struct Tally {
    Count calls = 0;
    Count solutions = 0;

    /// Account for the step that `search` has just made, or is about to undo.
    void add(const Search& search);
    void remove(const Search& search);

    bool operator==(const Tally&) const = default;
};

/// Keeps checkpoints: the paths of calls at an even stride, say of every 64th. Any other call is a
/// short walk from one of them. When the list is full, the stride doubles and half of it goes.
class SearchIndex {
public:
    static constexpr std::size_t kDefaultCheckpoints = 1 << 17;

    explicit SearchIndex(const Search& search, std::size_t mostCheckpoints = kDefaultCheckpoints);

    /// Walks on until it covers `calls` calls, the search ends, or `stop` is set.
    void extend(Count calls, const std::atomic<bool>* stop = nullptr);

    bool complete() const { return frontier_.atEnd(); }
    /// What the index covers: the totals, once it is complete.
    Tally known() const { return known_; }

    /// The search as it enters that call, counted from 1; nothing outside the known part.
    std::optional<Search> atCall(Count call) const;
    /// The solutions counted before that call is entered.
    Count solutionsBefore(Count call) const;
    /// Nothing outside the known part.
    std::optional<Tally> tallyAt(const Search& search) const;

private:
    struct Walk {
        Search search;
        Tally tally;

        bool nextCall();
    };

    void record();
    void thinOut();
    Walk walkFrom(std::size_t checkpoint) const;
    Walk walkTo(Count call) const;
    std::optional<Tally> tallyOnEntering(const Path& path) const;
    Path pathAt(std::size_t checkpoint) const;

    /// The last call covered, or `Finish`.
    Search frontier_;
    Tally known_;
    std::size_t mostCheckpoints_;
    Count stride_ = 1;
    /// n bytes a checkpoint: each queen's column plus one, then zeros.
    std::vector<std::uint8_t> paths_;
    std::vector<Count> solutionsBefore_;
};

}  // namespace bitqueens
