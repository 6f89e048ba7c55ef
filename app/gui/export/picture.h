#pragma once

#include <QString>
#include <variant>

#include "course/lesson.h"
#include "gui/common/prose.h"
#include "gui/common/theme.h"
#include "gui/export/drawing.h"
#include "gui/views/board/finding.h"
#include "program/execution.h"
#include "program/listing.h"
#include "program/search_execution.h"

namespace bitqueens {

// The moments of a search that a picture or an animation shows.

inline constexpr Count kFarthestCall = 1'000'000'000;
inline constexpr Count kLongestStretch = 10'000'000;
inline constexpr int kMostSteps = 600;
inline constexpr int kMostStepsUnasked = 100;

struct Moment {
    std::shared_ptr<const Execution> execution;
    std::optional<Tally> tally = Tally{};
};

struct AnimationRange {
    /// How many calls, the present one included. Without it: to the next solution, but for no
    /// more than kMostStepsUnasked steps.
    std::optional<Count> calls;
    StepSize stepSize = StepSize::Queen;
};

/// A value, or a sentence that says why there is none.
template <class Value>
using OrRefusal = std::variant<Value, QString>;

/// That call, counted from 1, once it has found its free squares or counted its solution.
/// `from` has a tally, and has not passed that point.
OrRefusal<Moment> reachCall(const Moment& from, Count call, const std::atomic<bool>& stop);

/// `start`, and then the end of each step.
OrRefusal<std::vector<Moment>> momentsOf(const Moment& start, const AnimationRange& range,
                                         const std::atomic<bool>& stop);

/// The steps that lead up to `end`, and then that moment itself.
std::vector<Moment> momentsUpTo(const Moment& end, StepSize stepSize);

enum class PictureView { Search, Board, Heat };

/// All that a picture is painted from. It is a value, so any thread may paint it.
struct Picture {
    PictureView view = PictureView::Search;
    Board board;
    Moment moment{std::make_shared<TaughtExecution>(board)};
    StepSize stepSize = StepSize::Queen;
    /// Only its colours count.
    Theme theme = Theme::light();
    /// A heat map is of the true solutions, which an altered search need not find.
    bool altered = false;
    /// What an open question asks for. The marks that would answer it are left out.
    std::optional<Instruction> asked;
    /// For the view of the heat map.
    Analysis analysis;
    /// Under a heat map, or above the code.
    Prose caption;
    /// In place of the listing.
    std::optional<SourceView> source;
    Panels panels{Panel::Bits, Panel::Workbench, Panel::Code, Panel::Sentence, Panel::Stack};

    bool isOfTrick() const { return !moment.execution->snapshot({}).board; }
    /// Whether its ticks are the calls of a search, and not the steps of a recording.
    bool hasCalls() const { return moment.execution->hasPaths(); }

    bool lacksHeat() const { return view == PictureView::Heat && analysis.isEmpty(); }
};

void addHeatIfMissing(Picture& picture, const CountOptions& options = {});

/// A search or a trick fills a 16:9 slide.
Drawing drawingOf(const Picture& picture);

/// The search on its way from `before` to the picture's moment, as `t` goes from 0 to 1.
QImage frameOf(const Picture& picture, const Execution& before, double t);

}  // namespace bitqueens
