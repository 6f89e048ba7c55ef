#include "gui/views/board/heat_painter.h"

#include <QPainter>
#include <algorithm>
#include <set>
#include <span>

#include "analysis/gains.h"
#include "gui/common/shapes.h"
#include "gui/common/text.h"
#include "gui/common/theme.h"
#include "gui/views/board/board_parts.h"
#include "gui/views/board/heat_scale.h"

namespace bitqueens {

// The marks of Explore's board, which its legend repeats.
namespace {

enum class HeatMark {
    Blocked,
    InNone,
    InAll,
    Unknown,
    Highest,
    Lowest,
    /// The block that keeps most solutions out.
    Costliest,
    Through,
    /// A block or pin that plays no part in there being no solution. It veils what is below it.
    Innocent,
    Blamed,
    Shared,
    Covered,
    Rescue,
};

void drawFrame(QPainter& painter, const QRectF& rect, double width, const QColor& color,
               double fill) {
    drawBox(painter, shrunk(rect, width / 2), 0, faded(color, fill), QPen(color, width));
}

/// In a corner, clear of the square's figure.
void drawArrowhead(QPainter& painter, const QRectF& square, bool up, const Theme& theme) {
    const double side = std::clamp(square.width() * 0.3, 5.0, 14 * theme.unit);
    const QRectF room(square.right() - side - 2, square.top() + 2, side, side * 0.85);
    const double base = up ? room.bottom() : room.top();
    painter.setPen(QPen(theme.queenInk, 1));
    painter.setBrush(theme.queenDisc);
    painter.drawPolygon(QPolygonF({{room.left(), base},
                                   {room.right(), base},
                                   {room.center().x(), up ? room.top() : room.bottom()}}));
}

void drawPlus(QPainter& painter, const QRectF& square, double cell, const Theme& theme) {
    const QRectF disc = shrunk(square, cell * (cell < 2 * kSmallestMarkedCell ? 0.12 : 0.27));
    drawBox(painter, disc, cell, theme.rd);
    if (cell < kSmallestMarkedCell) return;
    const QRectF arms = shrunk(disc, disc.width() / 4);
    painter.setPen(QPen(theme.panel, disc.width() / 7));
    painter.drawLine(QLineF(arms.left(), arms.center().y(), arms.right(), arms.center().y()));
    painter.drawLine(QLineF(arms.center().x(), arms.top(), arms.center().x(), arms.bottom()));
}

/// Between the two themes' greens, since it is seen against a block as well as the page.
constexpr QRgb kGainGreen = 0x10b981;

/// Of the lines that are too few for the queens.
QColor coverColor(const Theme& theme) {
    return faded(theme.deadEnd, 0.85);
}

/// `square` may span several squares of side `cell`.
void drawHeatMark(QPainter& painter, HeatMark mark, const QRectF& square, double cell,
                  const Theme& theme) {
    const double frame = std::clamp(cell / 16, 1.2, 4 * theme.unit);
    switch (mark) {
        case HeatMark::Blocked: return drawBlock(painter, square, theme);
        case HeatMark::InNone:
            painter.fillRect(square, theme.panel);
            return painter.fillRect(square, QBrush(faded(theme.faint, 0.6), Qt::BDiagPattern));
        case HeatMark::InAll:
            painter.fillRect(square, theme.ld);
            return drawBox(painter, shrunk(square, cell / 9), cell, theme.queenDisc);
        case HeatMark::Unknown:
            painter.fillRect(square, theme.border);
            if (cell < kSmallestMarkedCell) return;
            return drawText(painter, square, "?", Theme::sans(cell * 0.6, true), theme.ink);
        case HeatMark::Highest:
        case HeatMark::Lowest:
            drawFrame(painter, square, frame * 0.6, theme.queenInk, 0);
            return drawArrowhead(painter, square, mark == HeatMark::Highest, theme);
        case HeatMark::Costliest: return drawFrame(painter, square, frame * 1.2, kGainGreen, 0);
        case HeatMark::Through: return drawFrame(painter, square, frame * 1.5, theme.solution, 0);
        case HeatMark::Innocent: return painter.fillRect(square, faded(theme.lightSquare, 0.65));
        case HeatMark::Blamed: return drawFrame(painter, square, frame, theme.deadEnd, 0.2);
        case HeatMark::Shared: return drawFrame(painter, square, frame, theme.row, 0.2);
        case HeatMark::Covered:
            return drawStroke(painter, square, 1, QPen(coverColor(theme), 2 * frame));
        case HeatMark::Rescue: return drawPlus(painter, square, cell, theme);
    }
}

constexpr double kLegendType = 13;
constexpr double kKeySide = 18;
constexpr double kAfterKey = 5;
constexpr double kAfterWords = 12;

QString meaningOf(HeatMark mark, const Analysis& analysis) {
    const bool isChange = analysis.filter.since.has_value();
    switch (mark) {
        case HeatMark::Blocked: return Tr::tr("blocked");
        case HeatMark::Costliest: return Tr::tr("adds most if unblocked");
        case HeatMark::InNone: return isChange ? Tr::tr("unchanged") : Tr::tr("in no solution");
        case HeatMark::InAll: return Tr::tr("in every solution");
        case HeatMark::Unknown: return Tr::tr("unknown");
        case HeatMark::Highest: return isChange ? Tr::tr("gained most") : Tr::tr("most used");
        case HeatMark::Lowest: return isChange ? Tr::tr("lost most") : Tr::tr("least used");
        case HeatMark::Through: return Tr::tr("your square");
        case HeatMark::Innocent: return Tr::tr("blocked, but not to blame");
        case HeatMark::Blamed: return Tr::tr("to blame");
        case HeatMark::Shared: return Tr::tr("the columns left");
        case HeatMark::Covered: return Tr::tr("room for one queen");
        case HeatMark::Rescue: return Tr::tr("clear it to get a solution");
    }
    return {};
}

double widthOf(const QString& text, const QFont& font) {
    return QFontMetricsF(font).horizontalAdvance(text);
}

/// On one line, as large as fits.
void paintKeys(QPainter& painter, const QRectF& line, std::span<const HeatMark> marks,
               const HeatScene& scene) {
    const Theme& theme = scene.theme;
    double width = 0;
    for (const HeatMark mark : marks) {
        width += (kKeySide + kAfterKey + kAfterWords) * theme.unit +
                 widthOf(meaningOf(mark, scene.analysis), Theme::sans(kLegendType * theme.unit));
    }
    const double unit = theme.unit * std::min(1.0, line.width() / std::max(width, 1.0));
    const QFont font = Theme::sans(kLegendType * unit);
    const double side = kKeySide * unit;
    QRectF key(line.left(), line.center().y() - side / 2, side, side);
    for (const HeatMark mark : marks) {
        painter.fillRect(key, theme.lightSquare);
        if (mark == HeatMark::Innocent) drawBlock(painter, key, theme);
        drawHeatMark(painter, mark, key, side, theme);
        key.translate(side + kAfterKey * unit, 0);
        const QString words = meaningOf(mark, scene.analysis);
        drawText(painter, key, words, font, theme.muted, Qt::AlignLeft);
        key.translate(widthOf(words, font) + kAfterWords * unit, 0);
    }
}

void paintScale(QPainter& painter, QRectF line, const HeatScale& scale, const HeatScene& scene) {
    const Theme& theme = scene.theme;
    const double unit = std::min(theme.unit, line.width() / 380);
    const auto write = [&](const QString& text, Qt::Alignment side, bool bold = false) {
        const QFont font = Theme::sans(kLegendType * unit, bold);
        drawText(painter, line, text, font, bold ? theme.ink : theme.muted, side);
        const double taken = widthOf(text, font) + (bold ? kAfterWords : kAfterKey) * unit;
        side == Qt::AlignLeft ? line.adjust(taken, 0, 0, 0) : line.adjust(0, 0, -taken, 0);
    };
    if (scene.outOfDate) return write(Tr::tr("Out of date: updating…"), Qt::AlignLeft, true);
    if (!scene.analysis.heat->exact) write(Tr::tr("Estimate"), Qt::AlignLeft, true);
    const std::vector<double>& figures = scale.figures();
    if (figures.empty()) return;
    write(scale.labelOf(figures.front()), Qt::AlignLeft);
    write(scale.showsShares() ? Tr::tr("of the solutions") : Tr::tr("solutions"), Qt::AlignRight);
    write(scale.labelOf(figures.back()), Qt::AlignRight);
    constexpr std::size_t kStops = 8;
    QLinearGradient colors(line.topLeft(), line.topRight());
    for (std::size_t stop = 0; stop <= kStops; ++stop) {
        colors.setColorAt(static_cast<double>(stop) / kStops,
                          scale.colorOf(figures[stop * (figures.size() - 1) / kStops], theme));
    }
    drawBox(painter, {line.left(), line.center().y() - 7 * unit, line.width(), 14 * unit}, 3 * unit,
            colors);
}

/// Explains the scale, if there is one, and the marks that were drawn.
void paintHeatLegend(QPainter& painter, const HeatScene& scene,
                     const std::optional<HeatScale>& scale, const std::set<HeatMark>& marks) {
    constexpr std::size_t kMostOnTheFirstLine = 2;
    QRectF first = scene.layout.workbench();
    first.setHeight(first.height() / kLegendLines);
    const std::vector<HeatMark> keys(marks.begin(), marks.end());
    const std::size_t above = scale ? 0 : std::min(keys.size(), kMostOnTheFirstLine);
    if (scale) paintScale(painter, first, *scale, scene);
    paintKeys(painter, first, std::span(keys).first(above), scene);
    paintKeys(painter, first.translated(0, first.height()), std::span(keys).subspan(above), scene);
}

class HeatPainter {
public:
    HeatPainter(QPainter& painter, const HeatScene& scene)
        : painter_(painter),
          scene_(scene),
          analysis_(scene.analysis),
          theme_(scene.theme),
          parts_{painter, scene.board, scene.layout, scene.theme},
          n_(scene.board.size()),
          cell_(scene.layout.cell()) {
        if (analysis_.heat) scale_.emplace(scene.board, analysis_);
    }

    void paint() {
        parts_.coordinates();
        painter_.save();
        painter_.setClipRect(scene_.layout.board(), Qt::IntersectClip);
        parts_.squares();
        if (scale_) heat(*scale_);
        for (const Square square : scene_.board.squaresWith(Cell::Blocked))
            mark(HeatMark::Blocked, square);
        if (scale_ && analysis_.gains) gains(*analysis_.gains, *scale_);
        if (analysis_.obstacle) obstacle(*analysis_.obstacle);
        if (analysis_.reason) reason(*analysis_.reason);
        pinAttacks();
        for (int row = 0; row < std::ssize(analysis_.solution); ++row)
            parts_.queen(parts_.rectOf({row, analysis_.solution[row]}), !scale_);
        parts_.pins();
        if (analysis_.filter.through) mark(HeatMark::Through, *analysis_.filter.through);
        for (const Square square : analysis_.rescues.value_or(std::vector<Square>())) {
            // In a corner, so that it does not hide a pinned queen.
            const double aside = scene_.board.at(square) == Cell::Pinned ? cell_ * 0.3 : 0;
            mark(HeatMark::Rescue, parts_.rectOf(square).translated(aside, -aside));
        }
        parts_.pointer(scene_.pointer);
        painter_.restore();
        if (!analysis_.isEmpty()) paintHeatLegend(painter_, scene_, scale_, marks_);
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

    /// One size for all of these labels. Nothing if that would be too small to read.
    std::optional<QFont> fontFor(const QStringList& labels) const {
        constexpr int kSmallestLabel = 8;
        QString widest = "8888";
        for (const QString& label : labels) {
            if (label.size() >= widest.size()) widest = label;
        }
        // A 1 is narrow, and the size must not depend on which digits come last.
        widest.replace('1', '8').replace('7', '8');
        const QFont font = fittedFont(Theme::sans(std::min(cell_ * 0.4, 24 * theme_.unit), true),
                                      widest, cell_ * 0.86);
        if (font.pixelSize() < kSmallestLabel || scene_.outOfDate) return std::nullopt;
        return font;
    }

    void gains(const HeatFigures& figures, const HeatScale& scale) {
        const std::vector<Square> blocks = scene_.board.squaresWith(Cell::Blocked);
        QStringList labels;
        for (const Square block : blocks)
            labels << scale.labelOfGain(figures.at(block), figures.exact);
        const std::optional<QFont> font = fontFor(labels);
        for (int i = 0; font && i < labels.size(); ++i) {
            const QRectF rect = parts_.rectOf(blocks[i]);
            // The label takes the place of the block's dot.
            painter_.fillRect(shrunk(rect, cell_ / 3), theme_.blocked);
            drawText(painter_, rect, labels[i], *font, theme_.panel);
        }
        if (figures.exact && blocks.size() > 1)
            singleOut(HeatMark::Costliest, costliestBlocks(scene_.board, figures));
    }

    void singleOut(HeatMark kind, const std::vector<Square>& squares) {
        // A mark on more squares than a board has images would single nothing out.
        constexpr std::size_t kMostMarked = 8;
        if (squares.size() > kMostMarked) return;
        for (const Square square : squares) mark(kind, square);
    }

    void heat(const HeatScale& scale) {
        QStringList labels;
        for (const double figure : scale.figures()) labels << scale.labelOf(figure);
        const std::optional<QFont> font = fontFor(labels);
        const double gap = cell_ > 8 ? 1 : 0;
        for (const Square square : scene_.board.squaresWith(Cell::Open)) {
            const QRectF rect = parts_.rectOf(square).adjusted(0, 0, -gap, -gap);
            if (square == analysis_.filter.through && !analysis_.heat->exact) {
                mark(HeatMark::InAll, rect);
            } else if (const std::optional<double> figure = analysis_.heat->at(square)) {
                const QColor ink = tile(rect, *figure, scale);
                if (font) drawText(painter_, rect, scale.labelOf(*figure), *font, ink);
            } else {
                mark(HeatMark::Unknown, rect);
            }
        }
        if (scene_.outOfDate)
            return painter_.fillRect(scene_.layout.board(), faded(theme_.panel, 0.35));
        singleOut(HeatMark::Highest, scale.highest());
        singleOut(HeatMark::Lowest, scale.lowest());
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
    const Analysis& analysis_;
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
