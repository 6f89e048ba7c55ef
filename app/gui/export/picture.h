#pragma once

#include "drawing.h"
#include "finding.h"
#include "listing.h"
#include "prose_painter.h"
#include "search_execution.h"
#include "stretch.h"
#include "theme.h"

namespace bitqueens {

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
    /// Both are for the view of the heat map.
    Finding finding;
    Prose caption;

    bool lacksHeat() const { return view == PictureView::Heat && finding.isEmpty(); }
};

void addHeatIfMissing(Picture& picture, const CountOptions& options = {});

/// The search fills a 16:9 slide.
Drawing drawingOf(const Picture& picture);

/// The search on its way from `before` to the picture's moment, as `t` goes from 0 to 1.
QImage frameOf(const Picture& picture, const Execution& before, double t);

}  // namespace bitqueens
