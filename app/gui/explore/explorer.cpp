#include "explorer.h"

#include <bitqueens/solve.h>

namespace bitqueens {
namespace {

/// Up to this size a map takes less time than a frame, and is made on the spot.
constexpr int kLargestInstantMap = 11;
/// A map that takes longer is sampled first, so that the click has an answer within 100 ms.
/// The margin is for a slow machine, and for the count that runs beside it.
constexpr double kPromptSeconds = 0.02;
constexpr double kFirstSampleSeconds = 0.025;
constexpr double kLongestSharpeningSeconds = 20;

}  // namespace

Explorer::Explorer(const OnShow& onShow, LiveCount& count, HeatMemory& maps)
    : onShow_(onShow), count_(count), maps_(maps) {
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
    if (onShow_->board.at(square) != Cell::Open) return;
    through_ = square;
    setMode(Mode::Through);
}

const Finding* Explorer::outOfDate() const {
    const bool fits = lastMap_.heat && lastMap_.heat->size == onShow_->board.size();
    return fits && !finding_->heat ? &lastMap_ : nullptr;
}

std::optional<Count> Explorer::solutionsOfSubject() const {
    if (task_ == Task::None) return std::nullopt;
    return finding_->lens.through ? count_.recall(subject()) : count_->count;
}

Explorer::Task Explorer::taskNeeded() const {
    if (!active_ || onShow_->isAltered()) return Task::None;
    return count_->count == Count{0} ? Task::Explanation : Task::Map;
}

Lens Explorer::lensNeeded() const {
    const Board& board = onShow_->board;
    if (taskNeeded() != Task::Map) return {};
    if (mode_ == Mode::Change) return {.since = count_.boardBeforeEdit()};
    const bool looksThrough = mode_ == Mode::Through && through_ && board.contains(*through_) &&
                              board.at(*through_) == Cell::Open;
    return {.through = looksThrough ? through_ : std::nullopt};
}

void Explorer::follow() {
    if (finding_.isCurrent() && task_ == taskNeeded() && finding_->lens == lensNeeded()) return;
    task_ = taskNeeded();
    finding_.edit() = {.lens = lensNeeded()};
    if (task_ != Task::Map) lastMap_ = {};
    start(false);
}

void Explorer::stop() {
    job_.cancel();
    stopped_ = busy_;
    finish();
}

void Explorer::finish() {
    busy_ = false;
    progress_.reset();
    emit changed();
}

bool Explorer::recall() {
    const Board& board = onShow_->board;
    if (task_ == Task::None) return true;
    if (task_ == Task::Explanation) {
        const Finding* kept = explanations_.find(board);
        if (kept != nullptr) finding_.edit() = *kept;
        return kept != nullptr;
    }
    const HeatSum sum = finding_->lens.sumOf(board);
    const auto heat =
        board.size() <= kLargestInstantMap ? maps_.exact(sum, {.threads = 1}) : maps_.kept(sum);
    if (heat) show(*heat);
    return heat && heat->exact;
}

void Explorer::start(bool howeverLong) {
    job_.cancel();
    busy_ = stopped_ = false;
    progress_.reset();
    secondsToExact_.reset();
    if (recall()) return emit changed();
    busy_ = true;
    noticeable_.start();
    job_.start([this, board = onShow_->board, lens = finding_->lens, task = task_,
                howeverLong](const Job::Run& run) {
        task == Task::Map ? findMap(run, board, lens, howeverLong) : findExplanation(run, board);
        run.post([this] { finish(); });
    });
    emit changed();
}

void Explorer::show(const HeatFigures& heat) {
    finding_.edit().heat = heat;
    lastMap_ = {.lens = finding_->lens, .heat = heat};
    fitMapToCount();
    if (heat.exact) secondsToExact_.reset();
    if (heat.exact && finding_->lens == Lens{} && !count_->count)
        count_.settle(static_cast<Count>(heat.solutions));
    emit changed();
}

// The count on show is exact, or has a sample of its own. So that the window has one total, a
// sampled map gives only the shares of it, and a map of some solutions never holds more than all.
void Explorer::fitMapToCount() {
    if (!finding_->heat || finding_->heat->exact || !lastMap_.heat) return;
    double total = count_->estimate ? count_->estimate->count : 0;
    if (count_->count) total = static_cast<double>(*count_->count);
    HeatFigures heat = *lastMap_.heat;
    const bool ofAll = finding_->lens == Lens{};
    const double most =
        ofAll ? heat.solutions : std::max(heat.solutions, std::ranges::max(heat.squares));
    if (total > 0 && most > 0 && (ofAll || most > total)) heat.scaleBy(total / most);
    finding_.edit().heat = heat;
}

void Explorer::publish(const Job::Run& run, std::function<void(Finding&)> add) {
    run.post([this, add = std::move(add)] {
        add(finding_.edit());
        emit changed();
    });
}

void Explorer::findMap(const Job::Run& run, const Board& board, const Lens& lens,
                       bool howeverLong) {
    const HeatSum sum = lens.sumOf(board);
    const double seconds = howeverLong ? 0 : maps_.expectedSeconds(sum);
    if (seconds > kLongSeconds) {
        run.post([this, seconds] { secondsToExact_ = seconds; });
        sharpen(run, sum, kFirstSampleSeconds);
        findExample(run, board, lens);
        run.post([this] { finish(); });
        return sharpen(run, sum, kLongestSharpeningSeconds);
    }
    if (seconds > kPromptSeconds) sharpen(run, sum, seconds / 20);
    const auto report = [&, clock = Stopwatch()](double share) {
        publish(run, [this, now = Progress{share, clock.seconds()}](Finding&) {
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
        const HeatFigures heat = maps_.sharpen(sum, {.seconds = round, .stop = run.stop()});
        run.post([this, heat] { show(heat); });
        if (heat.exact) return;
        round = std::min(round * 2, 1.0);
    } while (clock.seconds() + round < seconds && !*run.stop());
}

void Explorer::findExample(const Job::Run& run, const Board& board, const Lens& lens) {
    const Solved solved = findSolution(lens.subjectOf(board), run.stop());
    if (solved.outcome == Solved::Outcome::Found) {
        publish(run, [solved](Finding& finding) { finding.solution = solved.queens; });
    } else if (solved.outcome == Solved::Outcome::None) {
        run.post([this, none = HeatFigures(board.size()), lens] {
            if (!lens.through) return count_.settle(0);
            job_.cancel();
            show(none);
            finish();
        });
    }
}

void Explorer::findExplanation(const Job::Run& run, const Board& board) {
    const auto reason = plainReason(board);
    publish(run, [reason](Finding& finding) { finding.reason = reason; });
    if (!reason) {
        const auto obstacle = obstacleOf(board, run.stop());
        publish(run, [obstacle](Finding& finding) { finding.obstacle = obstacle; });
    }
    publish(run, [this, board, rescues = rescuesOf(board, run.stop())](Finding& finding) {
        finding.rescues = rescues;
        explanations_.keep(board, finding);
    });
}

}  // namespace bitqueens
