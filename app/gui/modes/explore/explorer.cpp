#include "gui/modes/explore/explorer.h"

#include "analysis/gains.h"
#include "analysis/solve.h"

namespace bitqueens {
namespace {

/// Up to this size a map takes less time than a frame, and is made on the spot.
constexpr int kLargestInstantMap = 11;
constexpr int kLargestInstantGains = 10;
/// A map that takes longer is sampled first, so that the click has an answer within 100 ms.
/// The margin is for a slow machine, and for the count that runs beside it.
constexpr double kPromptSeconds = 0.02;
constexpr double kFirstSampleSeconds = 0.025;
constexpr double kLongestSharpeningSeconds = 20;

}  // namespace

Explorer::Explorer(const ViewStateModel& viewState, LiveCount& count, HeatCache& maps)
    : viewState_(viewState), count_(count), maps_(maps) {
    connect(&count, &LiveCount::changed, this, [this] {
        follow();
        fitMapToCount();
        emit changed();
    });
    noticeable_.setSingleShot(true);
    noticeable_.setInterval(static_cast<int>(kNoticeableSeconds * 1000));
    connect(&noticeable_, &QTimer::timeout, this, [this] {
        if (!busy_ || progress_) return;
        progress_ = Progress{};
        emit changed();
    });
}

void Explorer::setActive(bool active) {
    active_ = active;
    setMode(mode_);
}

void Explorer::setMode(Mode mode) {
    mode_ = mode;
    follow();
    emit changed();
}

void Explorer::lookThrough(Square square) {
    if (viewState_->board.at(square) != Cell::Open) return;
    through_ = square;
    setMode(Mode::Through);
}

void Explorer::askToJudge() {
    judged_ = viewState_->board;
    emit changed();
}

const Analysis* Explorer::outOfDate() const {
    const bool fits = lastMap_.heat && lastMap_.heat->size == viewState_->board.size();
    return fits && !analysis_->heat ? &lastMap_ : nullptr;
}

std::optional<Count> Explorer::solutionsOfSubject() const {
    if (task_ == Task::None) return std::nullopt;
    return analysis_->filter.through ? count_.recall(subject()) : count_->count;
}

Explorer::Task Explorer::taskNeeded() const {
    if (!active_ || viewState_->isAltered()) return Task::None;
    return count_->count == Count{0} ? Task::Explanation : Task::Map;
}

HeatFilter Explorer::filterNeeded() const {
    const Board& board = viewState_->board;
    if (taskNeeded() != Task::Map) return {};
    if (mode_ == Mode::Change) return {.since = count_.boardBeforeEdit()};
    const bool looksThrough = mode_ == Mode::Through && through_ && board.contains(*through_) &&
                              board.at(*through_) == Cell::Open;
    return {.through = looksThrough ? through_ : std::nullopt};
}

void Explorer::follow() {
    if (analysis_.isCurrent() && task_ == taskNeeded() && analysis_->filter == filterNeeded())
        return;
    task_ = taskNeeded();
    analysis_.edit() = {.filter = filterNeeded()};
    if (task_ != Task::Map) lastMap_ = {};
    start(false);
}

void Explorer::stop() {
    job_.cancel();
    stopped_ = busy_;
    finish();
}

void Explorer::finish() {
    if (std::exchange(busy_, false) && !stopped_) startGains();
    progress_.reset();
    emit changed();
}

void Explorer::startGains() {
    if (task_ == Task::None || analysis_->filter.since) return;
    const Board board = subject();
    const auto gains = gainsOf(board, [this](const Board& each) {
        return each.size() <= kLargestInstantGains ? gainMaps_.exact({{each}}, {.threads = 1})
                                                   : gainMaps_.cached({{each}});
    });
    analysis_.edit().gains = gains;
    if (!gains || !gains->exact)
        gainsJob_.start([this, board](const Job::Run& run) { findGains(run, board); });
}

bool Explorer::recall() {
    const Board& board = viewState_->board;
    if (task_ == Task::None) return true;
    if (task_ == Task::Explanation) {
        const Analysis* kept = explanations_.find(board);
        if (kept != nullptr) analysis_.edit() = *kept;
        return kept != nullptr;
    }
    const HeatSum sum = analysis_->filter.sumOf(board);
    auto heat =
        board.size() <= kLargestInstantMap ? maps_.exact(sum, {.threads = 1}) : maps_.cached(sum);
    if (!heat) heat = maps_.cached(analysis_->filter.sumToSample(board));
    if (heat) show(*heat);
    return heat && heat->exact;
}

void Explorer::start(bool howeverLong) {
    job_.cancel();
    gainsJob_.cancel();
    busy_ = stopped_ = false;
    progress_.reset();
    secondsToExact_.reset();
    if (recall()) {
        startGains();
        return emit changed();
    }
    busy_ = true;
    noticeable_.start();
    job_.start([this, board = viewState_->board, filter = analysis_->filter, task = task_,
                howeverLong](const Job::Run& run) {
        task == Task::Map ? findMap(run, board, filter, howeverLong) : findExplanation(run, board);
        run.post([this] { finish(); });
    });
    emit changed();
}

void Explorer::show(const HeatFigures& heat) {
    analysis_.edit().heat = heat;
    lastMap_ = {.filter = analysis_->filter, .heat = heat};
    fitMapToCount();
    if (heat.exact) secondsToExact_.reset();
    if (heat.exact && analysis_->filter == HeatFilter{} && !count_->count)
        count_.settle(static_cast<Count>(heat.solutions));
    emit changed();
}

void Explorer::fitMapToCount() {
    if (!analysis_->heat || analysis_->heat->exact || !lastMap_.heat) return;
    double total = count_->estimate ? count_->estimate->count : 0;
    if (count_->count) total = static_cast<double>(*count_->count);
    HeatFigures heat = *lastMap_.heat;
    analysis_->filter.fit(heat, total);
    analysis_.edit().heat = heat;
}

void Explorer::publish(const Job::Run& run, std::function<void(Analysis&)> add) {
    run.post([this, add = std::move(add)] {
        add(analysis_.edit());
        emit changed();
    });
}

void Explorer::findMap(const Job::Run& run, const Board& board, const HeatFilter& filter,
                       bool howeverLong) {
    const HeatSum sum = filter.sumOf(board);
    const HeatSum sampled = filter.sumToSample(board);
    const double seconds = howeverLong ? 0 : maps_.expectedSeconds(sum);
    if (seconds > kLongSeconds) {
        run.post([this, seconds] { secondsToExact_ = seconds; });
        sharpen(run, sampled, kFirstSampleSeconds);
        findExample(run, board, filter);
        run.post([this] { finish(); });
        return sharpen(run, sampled, kLongestSharpeningSeconds);
    }
    if (seconds > kPromptSeconds) sharpen(run, sampled, seconds / 20);
    const auto report = [&, clock = Stopwatch()](double share) {
        publish(run, [this, now = Progress{share, clock.seconds()}](Analysis&) {
            if (progress_) progress_ = now;
        });
    };
    if (const auto heat = maps_.exact(sum, {.stop = run.stop(), .onProgress = report}))
        run.post([this, heat] { show(*heat); });
}

void Explorer::sharpen(const Job::Run& run, const HeatSum& sum, double seconds) {
    const Stopwatch clock;
    double round = kFirstSampleSeconds;
    do {
        const HeatFigures heat = maps_.refine(sum, {.seconds = round, .stop = run.stop()});
        run.post([this, heat] { show(heat); });
        if (heat.exact) return;
        round = std::min(round * 2, 1.0);
    } while (clock.seconds() + round < seconds && !*run.stop());
}

void Explorer::findExample(const Job::Run& run, const Board& board, const HeatFilter& filter) {
    const Solved solved = findSolution(filter.subjectOf(board), run.stop());
    if (solved.outcome == Solved::Outcome::Found) {
        publish(run, [solved](Analysis& analysis) { analysis.solution = solved.queens; });
    } else if (solved.outcome == Solved::Outcome::None) {
        run.post([this, none = HeatFigures(board.size()), filter] {
            if (!filter.through) return count_.settle(0);
            job_.cancel();
            show(none);
            finish();
        });
    }
}

void Explorer::findGains(const Job::Run& run, const Board& board) {
    // One pass over the rows that have a block. It returns whether there is more to find.
    const auto pass = [&](const MapSource& mapOf) {
        const auto gains = gainsOf(
            board, [&](const Board& each) { return *run.stop() ? std::nullopt : mapOf(each); });
        if (gains) publish(run, [gains](Analysis& analysis) { analysis.gains = gains; });
        return gains && !gains->exact;
    };
    double seconds = 0;
    gainsOf(board, [&](const Board& each) {
        if (seconds <= kLongSeconds && !*run.stop()) seconds += gainMaps_.expectedSeconds({{each}});
        return HeatFigures(each.size());
    });
    double round = kFirstSampleSeconds / 2;
    const auto sample = [&](const Board& each) {
        return gainMaps_.refine({{each}}, {.seconds = round, .stop = run.stop()});
    };
    if (seconds > kLongSeconds) {
        // Each pass repaints the map, so they soon come only about once a second.
        const Stopwatch clock;
        for (double begun = 0; begun < kLongestSharpeningSeconds && pass(sample);) {
            const double now = clock.seconds();
            round *= std::clamp(1 / (now - std::exchange(begun, now)), 1.0, 8.0);
        }
    } else if (seconds < 1 || pass(sample)) {
        pass([&](const Board& each) { return gainMaps_.exact({{each}}, {.stop = run.stop()}); });
    }
}

void Explorer::findExplanation(const Job::Run& run, const Board& board) {
    const auto reason = plainReason(board);
    publish(run, [reason](Analysis& analysis) { analysis.reason = reason; });
    if (!reason) {
        const auto obstacle = obstacleOf(board, run.stop());
        publish(run, [obstacle](Analysis& analysis) { analysis.obstacle = obstacle; });
    }
    publish(run, [this, board, rescues = rescuesOf(board, run.stop())](Analysis& analysis) {
        analysis.rescues = rescues;
        explanations_.keep(board, analysis);
    });
}

}  // namespace bitqueens
