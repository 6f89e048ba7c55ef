#pragma once

#include <QTimer>

#include "gui/state/live_count.h"
#include "gui/views/board/finding.h"

namespace bitqueens {

/// What Explore knows of the board on show beyond its count. It works only while it is active.
class Explorer : public QObject {
    Q_OBJECT

public:
    /// Which filter the user has chosen. It shows all solutions until there is an edit, or a
    /// square.
    enum class Mode { All, Change, Through };

    Explorer(const ViewStateModel& viewState, LiveCount& count, HeatCache& maps);

    bool active() const { return active_; }
    void setActive(bool active);
    Mode mode() const { return mode_; }
    void setMode(Mode mode);
    /// Only an open square can be looked through.
    void lookThrough(Square square);

    const Analysis& analysis() const { return *analysis_; }
    /// The last map that was on show, while there is none of the present board. Else null.
    const Analysis* outOfDate() const;
    /// The board whose solutions go with the map, and how many it has.
    Board subject() const { return analysis_->filter.subjectOf(viewState_->board); }
    std::optional<Count> solutionsOfSubject() const;
    /// Set where the exact map would take long, and so waits until it is asked for.
    std::optional<double> secondsToExact() const { return secondsToExact_; }

    /// The sharpening of an estimate does not count.
    bool busy() const { return busy_; }
    /// Only once the work has lasted long enough to be noticed.
    std::optional<Progress> progress() const { return progress_; }
    bool stopped() const { return stopped_; }
    void stop();
    /// Takes up what was stopped.
    void resume() { start(false); }
    void mapExactly() { start(true); }

    /// Whether the user has asked for a verdict on the very pins that a puzzle now has.
    bool askedToJudge() const { return judged_ == viewState_->board; }
    void askToJudge();

signals:
    void changed();

private:
    enum class Task { None, Map, Explanation };
    static constexpr std::size_t kMostExplanations = 64;

    Task taskNeeded() const;
    HeatFilter filterNeeded() const;
    void follow();
    /// With no wait. False if there is more to find.
    bool recall();
    void start(bool howeverLong);
    void show(const HeatFigures& heat);
    void fitMapToCount();
    void finish();
    /// Only once the map is there, so that they do not hold it up.
    void startGains();

    // These run on the job's thread.
    void findMap(const Job::Run& run, const Board& board, const HeatFilter& filter,
                 bool howeverLong);
    void sharpen(const Job::Run& run, const HeatSum& sum, double seconds);
    void findExample(const Job::Run& run, const Board& board, const HeatFilter& filter);
    void findExplanation(const Job::Run& run, const Board& board);
    void findGains(const Job::Run& run, const Board& board);
    void publish(const Job::Run& run, std::function<void(Analysis&)> add);

    const ViewStateModel& viewState_;
    LiveCount& count_;
    HeatCache& maps_;
    bool active_ = false;
    Mode mode_ = Mode::All;
    std::optional<Square> through_;
    Task task_ = Task::None;
    CachedResult<Analysis> analysis_{viewState_};
    /// As it was worked out, before it was fitted to the count.
    Analysis lastMap_;
    RecentCache<Board, Analysis, kMostExplanations> explanations_;
    std::optional<double> secondsToExact_;
    bool busy_ = false;
    bool stopped_ = false;
    std::optional<Progress> progress_;
    std::optional<Board> judged_;
    QTimer noticeable_;
    /// Apart from the others, which the many maps behind one board's gains would push out.
    HeatCache gainMaps_;
    Job gainsJob_;
    Job job_{[this] { stop(); }};
};

}  // namespace bitqueens
