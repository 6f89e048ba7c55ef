#include "gui/views/board/board_painter.h"

#include <algorithm>
#include <cmath>

#include "gui/common/shapes.h"
#include "gui/common/text.h"
#include "gui/views/board/board_parts.h"

namespace bitqueens {
namespace {

class BoardPainter {
public:
    BoardPainter(QPainter& painter, const BoardScene& scene)
        : painter_(painter),
          scene_(scene),
          layout_(scene.layout),
          theme_(scene.theme),
          pose_(scene.pose),
          state_(scene.pose.shown),
          n_(state_.size()),
          cell_(layout_.cell()),
          clashes_(clashesAmong(state_.queens())),
          parts_{painter, state_.board, scene.layout, scene.theme} {}

    void paint() {
        parts_.coordinates(hasBand() ? state_.depth() : -1);
        painter_.save();
        painter_.setClipRect(layout_.board(), Qt::IntersectClip);
        parts_.squares();
        const bool marksTaken = hasBand() && !asksForPos();
        if (marksTaken) takenStripes();
        parts_.blocks();
        if (marksTaken) takenMarks();
        for (const Ray& ray : pose_.rays) drawRay(ray);
        if (hasBand()) freeSquares();
        if (pose_.settled) lookedAt();
        for (const Clash& pair : clashes_) parts_.clash(pair);
        parts_.pins();
        queens();
        parts_.pointer(scene_.pointer);
        painter_.restore();
        if (hasBand()) band();
        verdict();
    }

private:
    using Phase = BoardState::Phase;

    bool hasBand() const { return state_.depth() < n_ && state_.phase != Phase::NoCall; }
    bool counted() const { return pose_.settled && state_.phase == Phase::Counted; }
    bool solved() const { return counted() && state_.holdsSolution(); }
    bool asksForPos() const { return state_.concealed && !state_.rows.back().pos; }
    bool stuck() const {
        return pose_.settled && state_.phase == Phase::DeadEnd && !scene_.compares();
    }

    /// The marks of a row fade while the band is between two rows.
    double bandOpacity() const { return 1 - 2 * std::abs(pose_.band - state_.depth()); }

    /// The masks that take a square of the present row.
    std::vector<Role> takersOf(int bit) const {
        std::vector<Role> takers;
        std::ranges::copy_if(kMaskRoles, std::back_inserter(takers), [&](Role attack) {
            return hasBit(maskFor(attack, state_.rows.back().masks), bit);
        });
        return takers;
    }

    void takenStripes() {
        const int k = state_.depth();
        const double strength = (cell_ < kSmallestMarkedCell ? 0.8 : 0.3) * bandOpacity();
        for (int bit = 0; bit < n_; ++bit) {
            QRectF stripe = layout_.squareOfBit(k, bit);
            // This shows only where a pin has closed the square: a block is drawn over it.
            if (hasBit(state_.blocked(k), bit))
                painter_.fillRect(stripe, faded(theme_.blocked, strength));
            const std::vector<Role> takers = takersOf(bit);
            for (const Role attack : takers) {
                stripe.setWidth(cell_ / static_cast<double>(takers.size()));
                painter_.fillRect(stripe, faded(theme_.colorOf(attack), strength));
                stripe.translate(stripe.width(), 0);
            }
        }
    }

    /// Each mask's own stroke, so that the row reads without colour.
    void takenMarks() {
        if (cell_ < kSmallestMarkedCell) return;
        for (int bit = 0; bit < n_; ++bit) {
            for (const Role attack : takersOf(bit)) {
                drawStroke(painter_, shrunk(layout_.squareOfBit(state_.depth(), bit), cell_ / 5),
                           slopeOnScreen(scene_, attack),
                           QPen(faded(theme_.colorOf(attack), bandOpacity()), parts_.lineWidth(),
                                Qt::SolidLine, Qt::RoundCap));
            }
        }
    }

    void segment(const Ray& ray, double from, double to, double width, const QColor& color) {
        if (to <= from) return;
        if (ray.drift.first != ray.drift.later && from < 1 && 1 < to) {
            segment(ray, from, 1, width, color);
            return segment(ray, 1, to, width, color);
        }
        const QPointF a = layout_.squareOfBit(ray.row + from, ray.bitAfter(from)).center();
        const QPointF b = layout_.squareOfBit(ray.row + to, ray.bitAfter(to)).center();
        // Upright diagonals of a broken search would hide the column's line, so they step aside.
        const bool upright = ray.attack != Role::Row && a.x() == b.x();
        const QPointF aside(
            upright ? parts_.lineWidth() * (ray.attack == Role::Ld ? -1.3 : 1.3) : 0, 0);
        drawBeam(painter_, {a + aside, b + aside}, width, color);
    }

    void drawRay(const Ray& ray) {
        const QColor color = faded(theme_.colorOf(ray.attack), ray.joined);
        const double last =
            std::min<double>(n_ - 1 - ray.row, ray.lost ? ray.length : ray.drift.rows);
        const double grown = std::min(ray.length, last);
        if (scene_.isLit(ray) && !state_.concealed) {
            segment(ray, 0, last, std::max(cell_ / 2.5, 5.0), faded(color, 0.4));
            segment(ray, 0, last, parts_.lineWidth() * 1.2, color);
            return;
        }
        // With many queens, full strength would bury the board.
        const double strength =
            solved() ? 0.25 : std::clamp(1.25 - static_cast<double>(n_) / 32, 0.4, 0.9);
        segment(ray, 0, grown, parts_.lineWidth(), faded(color, strength));
        if (!state_.concealed)
            segment(ray, grown, last, parts_.lineWidth() * 0.6, faded(color, strength * 0.33));
    }

    /// The square that a loop has come to, and the lines that its variables hold for no queen.
    void lookedAt() {
        if (state_.cursor && hasBand()) {
            drawBox(painter_, shrunk(layout_.square(state_.depth(), *state_.cursor), cell_ / 9),
                    cell_ / 10, Qt::NoBrush,
                    QPen(theme_.ink, std::max(1.0, cell_ / 30), Qt::DashLine));
        }
        for (const BoardState::StrayLine& line : state_.strayLines) strayLine(line);
    }

    void strayLine(const BoardState::StrayLine& line) {
        const int slope = state_.masks[static_cast<int>(line.role)].drift.later;
        const int toEdge = slope > 0 ? n_ - 1 - line.bit : slope < 0 ? line.bit : n_;
        const int length = std::min(n_ - 1 - line.row, toEdge);
        const auto centre = [&](double distance) {
            return layout_.squareOfBit(line.row + distance, line.bit + slope * distance).center();
        };
        const QColor color = theme_.colorOf(line.role);
        painter_.setPen(QPen(color, parts_.lineWidth() * 0.8, Qt::DotLine, Qt::RoundCap));
        painter_.drawLine(centre(-0.42), centre(length + 0.42));
        if (line.label.empty() || cell_ < 44 * theme_.unit) return;
        const QString label = toQString(line.label);
        const QFont font = fittedFont(Theme::mono(14 * theme_.unit, true), label, cell_ * 0.8);
        QRectF tag(0, 0, QFontMetricsF(font).horizontalAdvance(label) + 8, font.pixelSize() + 6);
        tag.moveCenter(centre(length) + QPointF(0, cell_ * 0.33));
        drawBox(painter_, tag, 4 * theme_.unit, theme_.panel);
        drawText(painter_, tag, label, font, color);
    }

    void freeSquares() {
        const int k = state_.depth();
        const BoardState::Row& frame = state_.rows.back();
        const bool lifted = state_.phase == Phase::TakenBack;
        const double radius = cell_ * (cell_ < kSmallestMarkedCell ? 0.4 : 0.27);
        painter_.setOpacity(bandOpacity());
        for (Mask rest = frame.free & lowBits(n_); rest != 0; rest &= rest - 1) {
            const Mask bit = lowestBit(rest);
            const QPointF centre = layout_.squareOfBit(k, bitIndex(bit)).center();
            const bool chosen = frame.p == bit && !lifted;
            if (chosen || (frame.pos.value_or(0) & bit) != 0) {
                painter_.setPen(QPen(chosen ? theme_.ink : theme_.pos, std::max(1.0, cell_ / 13)));
                painter_.setBrush(chosen ? theme_.pos : theme_.panel);
                painter_.drawEllipse(centre, radius, radius);
                continue;
            }
            if (asksForPos()) continue;
            // Free, but not in pos: either not worked out yet, or tried already.
            const QPen thin(frame.pos ? theme_.faint : theme_.pos, std::max(1.0, cell_ / 32));
            painter_.setPen(thin);
            painter_.setBrush(Qt::NoBrush);
            painter_.drawEllipse(centre, radius, radius);
            if (frame.pos)
                painter_.drawLine(centre - QPointF(radius, 0), centre + QPointF(radius, 0));
        }
        painter_.setOpacity(1);
    }

    void queens() {
        const int count = static_cast<int>(pose_.queens.size());
        for (int row = 0; row < count; ++row) {
            const double landed = row + 1 == count ? pose_.lastQueenLanded : 1;
            const QRectF square = layout_.squareOfBit(row - 0.6 * (1 - landed), pose_.queens[row]);
            const bool lit = std::ranges::any_of(
                pose_.rays, [&](const Ray& ray) { return ray.row == row && scene_.isLit(ray); });
            if (lit) drawBox(painter_, shrunk(square, -cell_ / 12), cell_, theme_.pos);
            painter_.setOpacity(landed);
            parts_.queen(shrunk(square, -cell_ * 0.3 * (1 - landed)), solved());
        }
        painter_.setOpacity(1);
    }

    QRectF bandRect() const {
        const double top = layout_.square(std::min(pose_.band, n_ - 1.0), 0).top();
        return {layout_.board().left(), top, layout_.board().width(), cell_};
    }

    void band() {
        const QRectF rect = bandRect();
        if (!layout_.board().contains(rect.center())) return;
        const QColor color = stuck() ? theme_.deadEnd : theme_.ink;
        const double width = std::min(cell_ / 6, (stuck() ? 4 : 2.5) * theme_.unit);
        drawBox(painter_, rect, std::min(cell_ / 8, 4 * theme_.unit), Qt::NoBrush,
                QPen(color, width));
        if (state_.kName.empty() || theme_.presenting) return;
        const QString k = toQString(state_.kName) + " = " + QString::number(state_.depth());
        drawText(painter_, {rect.right() + 7 * theme_.unit, rect.top(), 0, cell_}, k,
                 fittedFont(Theme::mono(15 * theme_.unit, true), k, 56 * theme_.unit), color,
                 Qt::AlignLeft);
    }

    void verdict() {
        const QRectF board = layout_.board();
        const double gap = 15 * theme_.unit;
        if (counted()) {
            const QColor color = solved() ? theme_.solution : theme_.deadEnd;
            drawBox(painter_, board, 3 * theme_.unit, Qt::NoBrush, QPen(color, 5 * theme_.unit));
            // On the bottom edge, in the half that the last queen is not in.
            const bool queenOnLeft = state_.depth() > 0 && state_.queens().back().column < n_ / 2;
            const double x =
                board.center().x() + (n_ == 1 ? 0 : board.width() / (queenOnLeft ? 4 : -4));
            badge(solved() ? "✓ " + Tr::tr("Solution") : "✕ " + Tr::tr("Counted, but wrong"),
                  {x, board.bottom() - gap / 4}, color);
        } else if (const bool halted = pose_.settled && state_.stopped; halted || stuck()) {
            const bool roomBelow = bandRect().bottom() + 2 * gap < board.bottom();
            const double y = roomBelow ? bandRect().bottom() + gap
                                       : std::min(bandRect().bottom(), board.bottom());
            badge("✕ " + (halted ? Tr::tr("Stopped") : Tr::tr("Dead end")),
                  {board.center().x(), std::max(y, board.top())}, theme_.deadEnd);
        }
    }

    void badge(const QString& text, QPointF centre, const QColor& color) {
        const QFont font = Theme::sans(14 * theme_.unit, true);
        QRectF pill(0, 0, QFontMetricsF(font).horizontalAdvance(text) + 24 * theme_.unit,
                    24 * theme_.unit);
        pill.moveCenter(centre);
        drawBox(painter_, pill, pill.height() / 2, color);
        drawText(painter_, pill, text, font, theme_.panel);
    }

    QPainter& painter_;
    const BoardScene& scene_;
    const BoardLayout& layout_;
    const Theme& theme_;
    const Pose& pose_;
    const BoardState& state_;
    int n_;
    double cell_;
    std::vector<Clash> clashes_;
    BoardParts parts_;
};

}  // namespace

void paintBoard(QPainter& painter, const BoardScene& scene) {
    BoardPainter(painter, scene).paint();
}

}  // namespace bitqueens
