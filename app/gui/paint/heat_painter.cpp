#include "heat_painter.h"

#include <algorithm>

#include "board_parts.h"
#include "heat_legend.h"
#include "shapes.h"

namespace bitqueens {
namespace {

class HeatPainter {
public:
    HeatPainter(QPainter& painter, const HeatScene& scene)
        : painter_(painter),
          scene_(scene),
          finding_(scene.finding),
          theme_(scene.theme),
          parts_{painter, scene.board, scene.layout, scene.theme},
          n_(scene.board.size()),
          cell_(scene.layout.cell()) {
        if (finding_.heat) scale_.emplace(scene.board, finding_);
    }

    void paint() {
        parts_.coordinates();
        painter_.save();
        painter_.setClipRect(scene_.layout.board(), Qt::IntersectClip);
        parts_.squares();
        if (scale_) heat(*scale_);
        for (const Square square : scene_.board.squaresWith(Cell::Blocked))
            mark(HeatMark::Blocked, square);
        if (finding_.obstacle) obstacle(*finding_.obstacle);
        if (finding_.reason) reason(*finding_.reason);
        pinAttacks();
        for (int row = 0; row < std::ssize(finding_.solution); ++row)
            parts_.queen(parts_.rectOf({row, finding_.solution[row]}), !scale_);
        parts_.pins();
        if (finding_.lens.through) mark(HeatMark::Through, *finding_.lens.through);
        for (const Square square : finding_.rescues.value_or(std::vector<Square>())) {
            // In a corner, so that it does not hide a pinned queen.
            const double aside = scene_.board.at(square) == Cell::Pinned ? cell_ * 0.3 : 0;
            mark(HeatMark::Rescue, parts_.rectOf(square).translated(aside, -aside));
        }
        parts_.pointer(scene_.pointer);
        painter_.restore();
        if (!finding_.isEmpty()) paintHeatLegend(painter_, scene_, scale_, marks_);
    }

private:
    void mark(HeatMark kind, const QRectF& rect) {
        drawHeatMark(painter_, kind, rect, cell_, theme_);
        marks_.insert(kind);
    }
    void mark(HeatMark kind, Square square) { mark(kind, parts_.rectOf(square)); }

    /// Returns the ink that can be read on it.
    QColor tile(const QRectF& rect, double figure, const HeatScale& scale) {
        if (figure == 0 || scale.isInAll(figure)) {
            mark(figure == 0 ? HeatMark::InNone : HeatMark::InAll, rect);
            return figure == 0 ? theme_.muted : theme_.queenInk;
        }
        const QColor color = scale.colorOf(figure, theme_);
        painter_.fillRect(rect, color);
        return qGray(color.rgb()) < 135 ? Qt::white : theme_.queenInk;
    }

    void heat(const HeatScale& scale) {
        constexpr int kSmallestLabel = 8;
        QString widest = "8888";
        for (const double figure : scale.figures()) {
            if (const QString label = scale.labelOf(figure); label.size() >= widest.size())
                widest = label;
        }
        // A 1 is narrow, and the size must not depend on which digits come last.
        widest.replace('1', '8').replace('7', '8');
        const QFont font = fittedFont(Theme::sans(std::min(cell_ * 0.4, 24 * theme_.unit), true),
                                      widest, cell_ * 0.86);
        const bool labels = font.pixelSize() >= kSmallestLabel && !scene_.outOfDate;
        const double gap = cell_ > 8 ? 1 : 0;
        for (const Square square : scene_.board.squaresWith(Cell::Open)) {
            const QRectF rect = parts_.rectOf(square).adjusted(0, 0, -gap, -gap);
            if (square == finding_.lens.through && !finding_.heat->exact) {
                mark(HeatMark::InAll, rect);
            } else if (const std::optional<double> figure = finding_.heat->at(square)) {
                const QColor ink = tile(rect, *figure, scale);
                if (labels) drawText(painter_, rect, scale.labelOf(*figure), font, ink);
            } else {
                mark(HeatMark::Unknown, rect);
            }
        }
        if (scene_.outOfDate)
            return painter_.fillRect(scene_.layout.board(), faded(theme_.panel, 0.35));
        // A mark on more squares than a board has images would single nothing out.
        constexpr std::size_t kMostMarked = 8;
        for (const HeatMark kind : {HeatMark::Highest, HeatMark::Lowest}) {
            const auto squares = kind == HeatMark::Highest ? scale.highest() : scale.lowest();
            if (squares.size() > kMostMarked) continue;
            for (const Square square : squares) mark(kind, square);
        }
    }

    void beam(Square through, Direction direction, double width, const QColor& color) {
        const QPointF centre = parts_.rectOf(through).center();
        const double reach = cell_ * n_;
        if (direction == Direction::Row) {
            return painter_.fillRect(
                QRectF(centre.x() - reach, centre.y() - width / 2, 2 * reach, width), color);
        }
        const double slant = direction == Direction::Diagonal ? reach : -reach;
        const QPointF half(direction == Direction::Column ? 0 : slant, reach);
        drawBeam(painter_, {centre - half, centre + half}, width, color);
    }

    void pinAttacks() {
        const QColor color = faded(theme_.solution, scale_ ? 0.4 : 0.6);
        for (const Square pin : scene_.board.squaresWith(Cell::Pinned)) {
            for (const Direction direction : kDirections)
                beam(pin, direction, std::max(1.0, parts_.lineWidth() * 0.6), color);
        }
    }

    /// Neighbouring rows, or columns, get one frame.
    void frameRuns(Mask lines, bool rows, HeatMark kind) {
        while (lines != 0) {
            const int first = bitIndex(lines);
            const int last = first + std::countr_one(lines >> first) - 1;
            lines &= ~lowBits(last + 1);
            mark(kind, rows ? parts_.rectOf({first, 0}) | parts_.rectOf({last, n_ - 1})
                            : parts_.rectOf({0, first}) | parts_.rectOf({n_ - 1, last}));
        }
    }

    void reason(const PlainReason& why) {
        frameRuns(why.rows, true, HeatMark::Blamed);
        const bool crowded = why.kind == PlainReason::Kind::CrowdedRows;
        frameRuns(why.columns, false, crowded ? HeatMark::Shared : HeatMark::Blamed);
        for (const Square square : why.unusable) mark(HeatMark::InNone, square);
        std::set<BoardLine> undrawn(why.lines.begin(), why.lines.end());
        for (const Square square : scene_.board.squaresWith(Cell::Open)) {
            for (const Direction direction : kDirections) {
                if (undrawn.erase(lineThrough(square, direction, n_)) == 0) continue;
                beam(square, direction, std::max(1.5, cell_ / 7), coverColor(theme_));
                marks_.insert(HeatMark::Covered);
            }
        }
    }

    void obstacle(const Board& parts) {
        for (const Cell kind : {Cell::Blocked, Cell::Pinned}) {
            for (const Square square : scene_.board.squaresWith(kind))
                mark(parts.at(square) == kind ? HeatMark::Blamed : HeatMark::Innocent, square);
        }
        // No block is left that is neither framed nor veiled.
        marks_.erase(HeatMark::Blocked);
    }

    QPainter& painter_;
    const HeatScene& scene_;
    const Finding& finding_;
    const Theme& theme_;
    BoardParts parts_;
    int n_;
    double cell_;
    std::optional<HeatScale> scale_;
    std::set<HeatMark> marks_;
};

}  // namespace

void paintHeat(QPainter& painter, const HeatScene& scene) {
    HeatPainter(painter, scene).paint();
}

}  // namespace bitqueens
