#include "heat_painter.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "board_parts.h"
#include "numbers.h"
#include "shapes.h"
#include "tr.h"

namespace bitqueens {
namespace {

/// Five stops of viridis, light for few and dark for many. Its lightness changes evenly, so it
/// reads with any kind of colour blindness. Its darkest end is left out, as that would pass for a
/// blocked square.
constexpr std::array<QRgb, 5> kScale = {0xfde725, 0x90d743, 0x35b779, 0x21918c, 0x31688e};

QColor scaleColor(double share) {
    const double at = std::clamp(share, 0.0, 1.0) * (kScale.size() - 1);
    const std::size_t stop = std::min(static_cast<std::size_t>(at), kScale.size() - 2);
    const auto mix = [&](int (*channel)(QRgb)) {
        return qRound(std::lerp(channel(kScale[stop]), channel(kScale[stop + 1]),
                                at - static_cast<double>(stop)));
    };
    return {mix(qRed), mix(qGreen), mix(qBlue)};
}

class HeatPainter {
public:
    HeatPainter(QPainter& painter, const HeatScene& scene)
        : painter_(painter),
          scene_(scene),
          theme_(scene.theme),
          parts_{painter, scene.board, scene.layout, scene.theme},
          n_(scene.board.size()),
          cell_(scene.layout.cell()) {
        if (!scene.heat) return;
        // Squares of none or of all have their own look, so the scale spans the others.
        for (const Count count : scene.heat->squares) {
            if (count == 0 || count == scene.heat->solutions) continue;
            fewest_ = fewest_ == 0 ? count : std::min(fewest_, count);
            most_ = std::max(most_, count);
        }
    }

    void paint() {
        parts_.coordinates();
        painter_.save();
        painter_.setClipRect(scene_.layout.board(), Qt::IntersectClip);
        parts_.squares();
        if (scene_.heat) heat();
        parts_.blocks();
        if (scene_.obstacle) obstacle();
        if (scene_.reason) reason();
        pinAttacks();
        for (int row = 0; row < std::ssize(scene_.solution); ++row) {
            parts_.queen(parts_.rectOf({row, scene_.solution[row]}), !scene_.heat);
        }
        parts_.pins();
        for (const Square square : scene_.rescues) {
            // In a corner, so that it does not hide a pinned queen.
            const double aside = scene_.board.at(square) == Cell::Pinned ? cell_ * 0.3 : 0;
            rescue(parts_.rectOf(square).translated(aside, -aside));
        }
        parts_.pointer(scene_.pointer);
        painter_.restore();
        if (scene_.heat) legend();
    }

private:
    QColor colorOf(Count count) const {
        return scaleColor(most_ == fewest_ ? 0.5
                                           : static_cast<double>(count - fewest_) /
                                                 static_cast<double>(most_ - fewest_));
    }

    void unused(const QRectF& square) {
        painter_.fillRect(square, theme_.panel);
        painter_.fillRect(square, QBrush(faded(theme_.faint, 0.6), Qt::BDiagPattern));
    }

    void certain(const QRectF& square) {
        painter_.fillRect(square, theme_.ld);
        drawBox(painter_, shrunk(square, square.width() / 9), square.width(), theme_.queenDisc);
    }

    void heat() {
        const QFont font = fittedFont(Theme::sans(std::min(cell_ * 0.4, 24 * theme_.unit), true),
                                      "8.8M", cell_ * 0.84);
        for (const Square square : scene_.board.squaresWith(Cell::Open)) {
            const Count count = scene_.heat->at(square);
            const QRectF rect =
                parts_.rectOf(square).adjusted(0, 0, cell_ > 8 ? -1 : 0, cell_ > 8 ? -1 : 0);
            QColor ink = theme_.queenInk;
            if (count == 0) {
                unused(rect);
                ink = theme_.muted;
            } else if (count == scene_.heat->solutions) {
                certain(rect);
            } else {
                painter_.fillRect(rect, colorOf(count));
                if (qGray(colorOf(count).rgb()) < 135) ink = Qt::white;
            }
            if (font.pixelSize() >= 8) drawText(painter_, rect, shortCountText(count), font, ink);
        }
    }

    void pinAttacks() {
        const QColor color = faded(theme_.solution, scene_.heat ? 0.4 : 0.6);
        for (const Square pin : scene_.board.squaresWith(Cell::Pinned)) {
            const QPointF centre = parts_.rectOf(pin).center();
            const double reach = cell_ * n_;
            const double width = std::max(1.0, parts_.lineWidth() * 0.6);
            painter_.fillRect(QRectF(centre.x() - reach, centre.y() - width / 2, 2 * reach, width),
                              color);
            for (const double slope : {-1.0, 0.0, 1.0}) {
                const QPointF half(slope * reach, reach);
                drawBeam(painter_, {centre - half, centre + half}, width, color);
            }
        }
    }

    void outline(const QRectF& rect, const QColor& color) {
        drawBox(painter_, shrunk(rect, parts_.lineWidth() / 3), 0, faded(color, 0.2),
                QPen(color, parts_.lineWidth() * 0.66));
    }

    /// Neighbouring rows, or columns, get one outline.
    void outlineRuns(Mask lines, bool rows, const QColor& color) {
        while (lines != 0) {
            const int first = bitIndex(lines);
            const int last = first + std::countr_one(lines >> first) - 1;
            lines &= ~lowBits(last + 1);
            outline(rows ? parts_.rectOf({first, 0}) | parts_.rectOf({last, n_ - 1})
                         : parts_.rectOf({0, first}) | parts_.rectOf({n_ - 1, last}),
                    color);
        }
    }

    void reason() {
        const PlainReason& why = *scene_.reason;
        outlineRuns(why.rows, true, theme_.deadEnd);
        outlineRuns(why.columns, false,
                    why.kind == PlainReason::Kind::CrowdedRows ? theme_.row : theme_.deadEnd);
    }

    void obstacle() {
        for (const Cell kind : {Cell::Blocked, Cell::Pinned}) {
            for (const Square square : scene_.board.squaresWith(kind)) {
                if (scene_.obstacle->at(square) == kind) {
                    outline(parts_.rectOf(square), theme_.deadEnd);
                } else {
                    painter_.fillRect(parts_.rectOf(square), faded(theme_.lightSquare, 0.65));
                }
            }
        }
    }

    void rescue(const QRectF& square) {
        const QRectF disc = shrunk(square, cell_ * (cell_ < kSmallestMarkedCell ? 0.1 : 0.27));
        drawBox(painter_, disc, cell_, theme_.rd);
        if (cell_ < kSmallestMarkedCell) return;
        const QRectF arms = shrunk(disc, disc.width() / 4);
        painter_.setPen(QPen(theme_.panel, cell_ / 16));
        painter_.drawLine(QLineF(arms.left(), arms.center().y(), arms.right(), arms.center().y()));
        painter_.drawLine(QLineF(arms.center().x(), arms.top(), arms.center().x(), arms.bottom()));
    }

    void legend() {
        const QRectF room = scene_.layout.workbench();
        const double unit = std::min(theme_.unit, room.width() / 420);
        const QFont font = Theme::sans(13 * unit);
        QRectF key(room.left(), room.center().y() - 9 * unit, 18 * unit, 18 * unit);
        const auto words = [&](const QString& text, double after) {
            drawText(painter_, key, text, font, theme_.muted, Qt::AlignLeft);
            key.translate(QFontMetricsF(font).horizontalAdvance(text) + after * unit, 0);
        };
        unused(key);
        key.translate(23 * unit, 0);
        words(Tr::tr("in none"), 14);
        certain(key);
        key.translate(23 * unit, 0);
        words(Tr::tr("in all"), 18);
        if (most_ == 0) return;
        words(shortCountText(fewest_), 6);
        const QString most = most_ == 1 ? "1" : Tr::tr("%1 solutions").arg(shortCountText(most_));
        QRectF bar = key;
        bar.setRight(room.right() - QFontMetricsF(font).horizontalAdvance(most) - 6 * unit);
        QLinearGradient scale(bar.topLeft(), bar.topRight());
        for (const double stop : {0.0, 0.25, 0.5, 0.75, 1.0})
            scale.setColorAt(stop, scaleColor(most_ == fewest_ ? 0.5 : stop));
        drawBox(painter_, bar, 3 * unit, scale);
        key.moveLeft(bar.right() + 6 * unit);
        words(most, 0);
    }

    QPainter& painter_;
    const HeatScene& scene_;
    const Theme& theme_;
    BoardParts parts_;
    int n_;
    double cell_;
    Count fewest_ = 0;
    Count most_ = 0;
};

}  // namespace

void paintHeat(QPainter& painter, const HeatScene& scene) {
    HeatPainter(painter, scene).paint();
}

}  // namespace bitqueens
