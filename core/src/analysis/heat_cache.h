// Heat maps at the speed of a click.
#pragma once

#include <algorithm>
#include <list>
#include <mutex>
#include <utility>

#include "analysis/heat.h"

namespace bitqueens {

/// The last `most` results that were cached, the latest first.
template <class Key, class Value, std::size_t most>
class RecentCache {
public:
    using Entry = std::pair<Key, Value>;

    /// Null if it is not among them.
    const Value* find(const Key& key) const {
        const auto found = std::ranges::find(entries_, key, &Entry::first);
        return found == entries_.end() ? nullptr : &found->second;
    }

    void keep(Key key, Value value) {
        entries_.remove_if([&](const Entry& entry) { return entry.first == key; });
        entries_.emplace_front(std::move(key), std::move(value));
        if (entries_.size() > most) entries_.pop_back();
    }

    const std::list<Entry>& entries() const { return entries_; }

private:
    std::list<Entry> entries_;
};

/// One board's map, added or taken away.
struct HeatTerm {
    Board board;
    int sign = 1;

    bool operator==(const HeatTerm&) const = default;
};

/// The maps of one or more boards of the same size.
using HeatSum = std::vector<HeatTerm>;

/// The map of `after` less that of `before`, in whichever terms are quickest to work out.
HeatSum changeBetween(const Board& before, const Board& after);

/// Keeps recent maps, and works a new exact one out from the nearest of them: blocking a square
/// takes away the map with a queen pinned there, and unblocking adds it. An estimate holds samples
/// of its own board alone, since sampled solutions do not cancel. Any thread may use it.
class HeatCache {
public:
    /// Of 34 kB each at 64×64, so under 18 MB in all.
    static constexpr std::size_t kMostMaps = 512;

    /// With no search: the exact figures, or else the best estimate so far.
    std::optional<HeatFigures> cached(const HeatSum& sum) const;
    /// The board's count, if a cached map tells it.
    std::optional<Count> cachedCount(const Board& board) const;

    /// About how long `exact` would take on every core.
    double expectedSeconds(const HeatSum& sum) const;
    /// Nothing if stopped.
    std::optional<HeatFigures> exact(const HeatSum& sum, const CountOptions& options = {});
    /// Adds a round of samples to the best estimate so far.
    HeatFigures refine(const HeatSum& sum, EstimateOptions options);

    std::size_t size() const;

private:
    /// A cached exact map, and what turns it into the one that is wanted.
    struct Route {
        HeatFigures start;
        HeatSum steps;
    };

    std::optional<Route> routeTo(const Board& board) const;
    std::optional<HeatFigures> exactOf(const Board& board, const CountOptions& options);
    HeatFigures refined(const Board& board, const EstimateOptions& options);
    void keep(const Board& board, const HeatFigures& figures);

    mutable std::mutex mutex_;
    /// By the open columns of each row.
    RecentCache<std::vector<Mask>, HeatFigures, kMostMaps> maps_;
    std::atomic<std::uint64_t> nextSeed_ = 1;
};

}  // namespace bitqueens
