#pragma once

#include <bitqueens/heat.h>

#include <QPainter>

#include "comparison.h"
#include "listing.h"
#include "stretch.h"
#include "theme.h"

namespace bitqueens {

enum class PictureView { Search, Board, Heat };

/// All that a picture is painted from. It is a value, so any thread may paint it.
struct Picture {
    PictureView view = PictureView::Search;
    Board board;
    Moment moment{Search(board)};
    StepSize stepSize = StepSize::Queen;
    /// Only its colours count.
    Theme theme = Theme::light();
    /// Drawn when the search stands at its call.
    std::shared_ptr<const Comparison> comparison;
    /// What an open question asks for. The marks that would answer it are left out.
    std::optional<Instruction> asked;
    std::optional<Heat> heat;
    /// Shown on the heat map.
    Path solution;
};

/// In pixels at 96 to the inch. The search fills a 16:9 slide.
QSize sizeOf(const Picture& picture);

void paintPicture(QPainter& painter, const Picture& picture);

QImage imageOf(const Picture& picture, double pixelRatio = 2);

/// The search on its way from `before` to the picture's moment, as `t` goes from 0 to 1.
QImage frameOf(const Picture& picture, const Search& before, double t);

}  // namespace bitqueens
