#include "analysis/heat_cache.h"

#include <cmath>
#include <limits>

#include "analysis/solve.h"
#include "count/open_squares.h"
#include "stop.h"

namespace bitqueens {
namespace {

using counting::boardOfRows;
using OpenRows = std::vector<Mask>;

/// Steps that hold more of the solutions than this cost more than a fresh map.
constexpr double kLongestRoute = 0.5;

double shareBetween(const OpenRows& from, const OpenRows& to) {
    if (from.size() != to.size()) return std::numeric_limits<double>::infinity();
    double share = 0;
    for (std::size_t row = 0; row < to.size(); ++row) {
        share += std::popcount(from[row] ^ to[row]) / std::max(1.0 * std::popcount(to[row]), 1.0);
    }
    return share;
}

/// Each solution has one queen in a row, so the row's squares part the solutions between them.
/// Squares are closed before any is opened, so no solution is in two steps.
HeatSum stepsBetween(OpenRows rows, const OpenRows& to) {
    HeatSum steps;
    for (const int sign : {-1, 1}) {
        for (std::size_t row = 0; row < to.size(); ++row) {
            const Mask from = rows[row];
            rows[row] = sign < 0 ? from & ~to[row] : to[row] & ~from;
            if (rows[row] != 0) steps.push_back({boardOfRows(rows), sign});
            rows[row] = sign < 0 ? from & to[row] : to[row];
        }
    }
    return steps;
}

/// The same sum with no solution in two terms. Two samples of the same solutions do not cancel,
/// and what they left would pass for solutions.
HeatSum disjointTermsOf(const HeatSum& sum) {
    if (sum.size() != 2 || sum[0].sign != 1 || sum[1].sign != -1) return sum;
    return stepsBetween(openRowsOf(sum[1].board), openRowsOf(sum[0].board));
}

/// `figuresOf` gives one board's, or nothing to give up.
template <class FiguresOf>
std::optional<HeatFigures> totalOf(HeatFigures total, const HeatSum& sum,
                                   const FiguresOf& figuresOf) {
    for (const HeatTerm& term : sum) {
        const std::optional<HeatFigures> figures = figuresOf(term.board);
        if (!figures) return std::nullopt;
        total.add(*figures, term.sign);
    }
    return total;
}

HeatFigures zeroFor(const HeatSum& sum) {
    return HeatFigures(sum.at(0).board.size());
}

/// Options for one of `parts` maps in turn, whose progress is that of them all.
CountOptions nextOf(std::size_t parts, std::size_t& begun, const CountOptions& options) {
    CountOptions next = options;
    if (!options.onProgress) return next;
    next.onProgress = [&options, parts, before = static_cast<double>(begun++)](double share) {
        options.onProgress((before + share) / static_cast<double>(parts));
    };
    return next;
}

EstimateOptions shareOf(EstimateOptions options, std::size_t parts) {
    options.seconds /= static_cast<double>(parts);
    options.samples = (options.samples + parts - 1) / parts;
    return options;
}

/// Both are right on average, so each counts as much as it has samples.
HeatFigures blendOf(const HeatFigures& one, const HeatFigures& other) {
    HeatFigures blend(one.size);
    blend.samples = one.samples + other.samples;
    for (const HeatFigures* part : {&one, &other}) blend.add(*part, part->samples / blend.samples);
    return blend;
}

}  // namespace

HeatSum changeBetween(const Board& before, const Board& after) {
    const double share = shareBetween(openRowsOf(before), openRowsOf(after));
    if (share == 0 || share >= kLongestRoute) return {{after, 1}, {before, -1}};
    return stepsBetween(openRowsOf(before), openRowsOf(after));
}

std::optional<HeatFigures> HeatCache::cached(const HeatSum& sum) const {
    const std::scoped_lock lock(mutex_);
    const auto find = [this](const Board& board) {
        const HeatFigures* found = maps_.find(openRowsOf(board));
        return found == nullptr ? std::nullopt : std::optional(*found);
    };
    std::optional<HeatFigures> total = totalOf(zeroFor(sum), sum, find);
    if (total && total->exact) return total;
    return totalOf(zeroFor(sum), disjointTermsOf(sum), find);
}

std::optional<Count> HeatCache::cachedCount(const Board& board) const {
    const OpenRows rows = openRowsOf(board);
    const std::scoped_lock lock(mutex_);
    for (const auto& [from, figures] : maps_.entries()) {
        if (!figures.exact || from.size() != rows.size()) continue;
        // It tells if the board differs in one row alone, and only by closed squares.
        const auto [here, there] = std::ranges::mismatch(rows, from);
        if (here == rows.end()) return static_cast<Count>(figures.solutions);
        if ((*here & ~*there) != 0 || !std::equal(here + 1, rows.end(), there + 1)) continue;
        const auto row = here - rows.begin();
        double count = 0;
        for (Mask rest = *here; rest != 0; rest &= rest - 1)
            count += figures.squares[row * figures.size + bitIndex(rest)];
        return static_cast<Count>(count);
    }
    return std::nullopt;
}

std::optional<HeatCache::Route> HeatCache::routeTo(const Board& board) const {
    const OpenRows rows = openRowsOf(board);
    const std::scoped_lock lock(mutex_);
    const decltype(maps_)::Entry* nearest = nullptr;
    double least = kLongestRoute;
    for (const auto& entry : maps_.entries()) {
        const double share = shareBetween(entry.first, rows);
        if (share >= least || !entry.second.exact) continue;
        nearest = &entry;
        least = share;
    }
    if (nearest == nullptr) return std::nullopt;
    return Route{nearest->second, stepsBetween(nearest->first, rows)};
}

double HeatCache::expectedSeconds(const HeatSum& sum) const {
    double seconds = 0;
    for (const HeatTerm& term : sum) {
        const std::optional<Route> route = routeTo(term.board);
        for (const HeatTerm& step : route ? route->steps : HeatSum{term}) {
            const std::optional<HeatFigures> known = cached({step});
            if (!known || !known->exact) seconds += expectedHeatSeconds(step.board);
        }
    }
    return seconds;
}

std::optional<HeatFigures> HeatCache::exact(const HeatSum& sum, const CountOptions& options) {
    std::size_t begun = 0;
    return totalOf(zeroFor(sum), sum, [&](const Board& board) {
        return exactOf(board, nextOf(sum.size(), begun, options));
    });
}

std::optional<HeatFigures> HeatCache::exactOf(const Board& board, const CountOptions& options) {
    const Route route = routeTo(board).value_or(Route{HeatFigures(board.size()), {{board, 1}}});
    std::size_t begun = 0;
    std::optional<HeatFigures> total = totalOf(route.start, route.steps, [&](const Board& step) {
        const CountOptions forStep = nextOf(route.steps.size(), begun, options);
        if (std::optional<HeatFigures> known = cached({{step}}); known && known->exact)
            return known;
        const std::optional<Heat> heat = heatOf(step, forStep);
        if (!heat) return std::optional<HeatFigures>();
        keep(step, HeatFigures(*heat));
        return std::optional(HeatFigures(*heat));
    });
    if (total) keep(board, *total);
    return total;
}

HeatFigures HeatCache::refine(const HeatSum& sum, EstimateOptions options) {
    if (const std::optional<HeatFigures> known = cached(sum); known && known->exact) return *known;
    options.seed = nextSeed_++;
    HeatFigures total = zeroFor(sum);
    const HeatSum terms = disjointTermsOf(sum);
    for (const HeatTerm& term : terms)
        total.add(refined(term.board, shareOf(options, terms.size())), term.sign);
    return total;
}

HeatFigures HeatCache::refined(const Board& board, const EstimateOptions& options) {
    const std::optional<HeatFigures> known = cached({{board}});
    if (known && known->exact) return *known;
    HeatFigures figures = estimateHeat(board, options);
    if (known && !figures.exact) figures = blendOf(*known, figures);
    // A round that was cut short may have no samples.
    if (!stopRequested(options.stop)) keep(board, figures);
    return figures;
}

void HeatCache::keep(const Board& board, const HeatFigures& figures) {
    OpenRows rows = openRowsOf(board);
    const std::scoped_lock lock(mutex_);
    const HeatFigures* old = maps_.find(rows);
    if (figures.exact || old == nullptr || !old->exact) maps_.keep(std::move(rows), figures);
}

std::size_t HeatCache::size() const {
    const std::scoped_lock lock(mutex_);
    return maps_.entries().size();
}

}  // namespace bitqueens
