#include "gui/views/bits/bits_painter.h"

#include <QPainter>
#include <algorithm>
#include <cmath>

#include "gui/common/shapes.h"
#include "gui/common/text.h"
#include "gui/views/board/board_parts.h"
#include "gui/views/board/board_scene.h"
#include "gui/views/code/code_painter.h"

namespace bitqueens {
namespace {

/// A student's long name loses its middle, where the whole of it would be too small to read.
QString legibleName(const QString& name, double width, const Theme& theme) {
    constexpr int kLongestWhole = 12;
    if (name.size() <= kLongestWhole) return name;
    return QFontMetricsF(Theme::mono(10 * theme.unit, true))
        .elidedText(name, Qt::ElideMiddle, width);
}

/// An array has no bits beyond the board, so its legend has their room too.
void drawLookup(QPainter& painter, const BoardScene& scene, double top, const std::string& lookup) {
    const BoardLayout& layout = scene.layout;
    QRectF room = layout.legend(BitRow::Row);
    room.setLeft(layout.board().right() + 10 * scene.theme.unit);
    room.moveTop(top);
    drawFitted(painter, room, toQString(lookup), Theme::mono(13 * scene.theme.unit),
               scene.theme.muted, Qt::AlignLeft);
}

class ComparisonPainter {
public:
    ComparisonPainter(QPainter& painter, const BoardScene& scene)
        : painter_(painter),
          scene_(scene),
          layout_(scene.layout),
          theme_(scene.theme),
          n_(scene.pose.shown.size()) {}

    void marks(const Discrepancy& comparison) {
        const BoardParts parts{painter_, scene_.pose.shown.board, layout_, theme_};
        const double radius = layout_.cell() * 0.36;
        painter_.save();
        painter_.setClipRect(layout_.board(), Qt::IntersectClip);
        painter_.setPen(QPen(theme_.deadEnd, parts.lineWidth() * 1.2, Qt::DotLine, Qt::RoundCap));
        for (const auto& [queen, square] : comparison.lostAttacks) {
            QLineF line(parts.rectOf(square).center(), parts.rectOf(queen).center());
            line.setLength(line.length() - layout_.cell() * 0.45);  // It ends at her disc.
            painter_.drawLine(line);
        }
        if (comparison.square) {
            painter_.setPen(QPen(theme_.deadEnd, parts.lineWidth()));
            painter_.setBrush(Qt::NoBrush);
            painter_.drawEllipse(parts.rectOf(*comparison.square).center(), radius, radius);
        }
        painter_.restore();
    }

    void line(const Discrepancy::Line& line) {
        const QColor color = theme_.colorOf(line.role);

        const bool spills = (line.own & ~lowBits(n_)) != 0;
        caption(toQString(line.name), color, spills);
        const Mask wrong = line.own ^ line.right.value_or(line.own);
        eachCell([&](const QRectF& cell, int bit) {
            drawBit(painter_, cell, hasBit(line.own, bit), color, theme_);
            if (hasBit(wrong, bit)) outline(cell, QPen(theme_.deadEnd, 2.5 * theme_.unit));
        });
        if (spills) beyondTheBoard(line.own);
        drawLookup(painter_, scene_, lowered(layout_.strip(BitRow::Row)).top(), line.legend);
        if (line.right) {
            if (line.legend.empty()) legend(Tr::tr("yours"));
            ++row_;
            shouldBe(*line.right, color);
        }
        ++row_;
    }

private:
    /// A place of the first row of bits, moved down to the present one.
    QRectF lowered(const QRectF& place) const { return place.translated(0, row_ * place.height()); }

    template <class Draw>
    void eachCell(Draw draw) {
        painter_.save();
        painter_.setClipRect(shrunk(lowered(layout_.strip(BitRow::Row)), -2), Qt::IntersectClip);
        for (int bit = 0; bit < n_; ++bit) draw(lowered(layout_.bitCell(BitRow::Row, bit)), bit);
        painter_.restore();
    }

    void outline(const QRectF& cell, const QPen& pen) {
        drawBox(painter_, keyOf(cell, theme_), 4 * theme_.unit, Qt::NoBrush, pen);
    }

    void shouldBe(Mask right, const QColor& color) {
        eachCell([&](const QRectF& cell, int bit) {
            if (!hasBit(right, bit)) return drawBit(painter_, cell, false, color, theme_);
            outline(cell, QPen(color, 1.5 * theme_.unit, Qt::DashLine));
            drawDigit(painter_, keyOf(cell, theme_), "1", color, true);
        });
        legend(Tr::tr("should be"));
    }

    void caption(const QString& name, const QColor& color, bool spills) {
        QRectF room = lowered(layout_.label(BitRow::Row));
        if (spills && layout_.highBitsOnLeft()) room.setRight(layout_.spill(BitRow::Row).left());
        room.adjust(0, 0, -8 * theme_.unit, 0);
        drawFitted(painter_, room, legibleName(name, room.width(), theme_),
                   Theme::mono(19 * theme_.unit, true), color, Qt::AlignRight);
    }

    void legend(const QString& text) {
        QRectF room = lowered(layout_.legend(BitRow::Row));
        // A narrow layout has only the room of the bits beyond the board.
        if (room.width() <= 0) room = lowered(layout_.spill(BitRow::Row));
        if (scene_.pose.shown.hasLookups()) room.setLeft(layout_.board().right());
        drawFitted(painter_, room.adjusted(8 * theme_.unit, 0, 0, 0), text,
                   Theme::sans(14 * theme_.unit), theme_.muted, Qt::AlignLeft);
    }

    /// The first few bits past the edge, which no row of keys would show.
    void beyondTheBoard(Mask own) {
        constexpr int kShown = 3;
        QString digits;
        Mask rest = own >> n_;
        for (; rest != 0 && digits.size() < kShown; rest >>= 1)
            digits += (rest & 1) != 0 ? '1' : '0';
        if (rest != 0) digits += u'…';
        const bool onLeft = layout_.highBitsOnLeft();
        if (onLeft) std::ranges::reverse(digits);
        drawFitted(painter_, lowered(layout_.spill(BitRow::Row)).adjusted(4, 0, -4, 0), digits,
                   Theme::mono(18 * theme_.unit, true), theme_.deadEnd,
                   onLeft ? Qt::AlignRight : Qt::AlignLeft);
    }

    QPainter& painter_;
    const BoardScene& scene_;
    const BoardLayout& layout_;
    const Theme& theme_;
    int n_;
    int row_ = 0;
};

/// In place of the usual bits: a wrong call's masks, each above what it should be. On the board it
/// marks the wrong square, and the attacks that the program has lost.
void paintComparison(QPainter& painter, const BoardScene& scene) {
    const Discrepancy& comparison = scene.pose.shown.discrepancy.value();
    ComparisonPainter drawing(painter, scene);
    drawing.marks(comparison);
    if (!scene.layout.showsBits()) return;
    for (const Discrepancy::Line& line : comparison.lines) drawing.line(line);
}

class BitsPainter {
public:
    BitsPainter(QPainter& painter, const BoardScene& scene)
        : painter_(painter),
          scene_(scene),
          layout_(scene.layout),
          theme_(scene.theme),
          state_(scene.pose.shown),
          n_(state_.size()) {}

    void paint() {
        const int k = state_.depth();
        const Frame& frame = state_.rows.back();
        for (const Role attack : kMaskRoles) {
            const BitRow row = bitRowOf(attack);
            const BoardState::MaskState& mask = state_.masks[static_cast<int>(attack)];
            if (mask.name.empty()) continue;
            const QString legend = attack == Role::Row ? Tr::tr("used") : Tr::tr("attacked");
            caption(row, nameOf(attack), mask.legend.empty() ? legend : QString(),
                    theme_.colorOf(attack));
            drawLookup(painter_, scene_, layout_.strip(row).top(), mask.legend);
            mark(attack);
            // The queens' own 1s are drawn over these, because they move.
            keys(row, scene_.pose.strayBits[static_cast<int>(attack)], theme_.colorOf(attack));
            spilledZeros(attack);
        }
        if (layout_.showsBlocked()) blockedRow(k);
        valueRow(BitRow::Pos, state_.posName, frame.pos, Tr::tr("free"), theme_.pos);
        valueRow(BitRow::P, state_.pName, frame.p, Tr::tr("chosen"), theme_.ink);
        for (const Ray& ray : scene_.pose.rays) queensBit(ray);
        pointedPos();
    }

private:
    void blockedRow(int k) {
        const bool pinned = std::ranges::any_of(state_.board.squaresWith(Cell::Pinned),
                                                [k](Square pin) { return pin.row == k; });
        caption(BitRow::Blocked, toQString(state_.blockedName),
                pinned ? Tr::tr("pinned out") : Tr::tr("blocked"), theme_.muted);
        keys(BitRow::Blocked, k < n_ ? std::optional(state_.blocked(k)) : std::nullopt,
             theme_.muted);
    }

    void valueRow(BitRow row, const std::string& name, std::optional<Mask> value,
                  const QString& meaning, const QColor& color) {
        if (name.empty() || (!value && theme_.presenting)) return;
        caption(row, toQString(name), meaning, color);
        keys(row, value, color);
    }

    QFont nameFont() const { return Theme::mono(0.66 * layout_.strip(BitRow::Row).height(), true); }

    /// While the arguments of the next call are built, a row is named after what it then shows.
    QString nameOf(Role attack) const {
        const int longestName = theme_.presenting ? 9 : 14;
        const auto i = static_cast<std::size_t>(attack);
        const BoardState::MaskState& mask = state_.masks[i];
        QString name = toQString(mask.name);
        if (!scene_.pose.joined[i]) return name;
        const QString text =
            toQString(scene_.pose.shifted[i] ? mask.shiftedText : mask.joinedText).remove(' ');
        return !text.isEmpty() && text.size() <= longestName ? text : Tr::tr("next %1").arg(name);
    }

    void caption(BitRow row, const QString& name, const QString& meaning, const QColor& color) {
        const bool roomy = layout_.hasRoomForLongLegend();
        const QString legend = roomy ? "1 = " + meaning : meaning;
        const QRectF room = layout_.label(row);
        drawFitted(painter_, room, legibleName(name, room.width(), theme_), nameFont(), color,
                   Qt::AlignLeft);
        const QRectF note = layout_.legend(row).adjusted((roomy ? 12 : 5) * theme_.unit, 0, 0, 0);
        if (meaning.isEmpty() || note.width() <= 0 || theme_.presenting) return;
        drawFitted(painter_, note, legend, Theme::sans(13 * theme_.unit), theme_.muted,
                   Qt::AlignLeft);
    }

    void mark(Role attack) {
        // Beside an expression it would read as one more operator.
        if (scene_.pose.joined[static_cast<std::size_t>(attack)]) return;
        const QRectF label = layout_.label(bitRowOf(attack));
        QRectF box(0, 0, 9 * theme_.unit, 13 * theme_.unit);
        const double name =
            QFontMetricsF(nameFont()).horizontalAdvance(nameOf(attack).leftJustified(3));
        box.moveCenter({label.left() + name + 14 * theme_.unit, label.center().y()});
        if (box.right() > label.right()) return;
        drawStroke(painter_, box, slopeOnScreen(scene_, attack),
                   QPen(theme_.colorOf(attack), 2 * theme_.unit, Qt::SolidLine, Qt::RoundCap));
    }

    void keys(BitRow row, std::optional<Mask> mask, const QColor& color) {
        painter_.save();
        painter_.setClipRect(layout_.strip(row), Qt::IntersectClip);
        for (int bit = 0; bit < n_; ++bit) {
            const QRectF cell = layout_.bitCell(row, bit);
            if (mask) {
                drawBit(painter_, cell, hasBit(*mask, bit), color, theme_);
            } else {
                drawUnsetBit(painter_, cell, theme_);
            }
        }
        painter_.restore();
    }

    /// The zeros between the bits that are off the board, so that the row still reads as a number.
    void spilledZeros(Role attack) {
        std::vector<double> tips;
        for (const Ray& ray : scene_.pose.rays) {
            if (ray.attack == attack && !ray.lost && ray.tip() < kMaxSize)
                tips.push_back(ray.tip());
        }
        if (tips.empty()) return;
        const double highest = std::ranges::max(tips);
        for (int below = 1; highest - below >= n_; ++below) {
            const double bit = highest - below;
            if (std::ranges::any_of(tips, [&](double tip) { return std::abs(tip - bit) < 0.5; }))
                continue;
            const QRectF cell = scene_.cellOf(bitRowOf(attack), bit);
            if (!layout_.spill(bitRowOf(attack)).contains(cell.center())) continue;
            drawDigit(painter_, keyOf(cell, theme_), "0", theme_.faint, false);
        }
    }

    void pointedPos() {
        if (!scene_.pointer || !layout_.strip(BitRow::Pos).contains(*scene_.pointer)) return;
        for (int bit = 0; bit < n_; ++bit) {
            const QRectF cell = layout_.bitCell(BitRow::Pos, bit);
            if (cell.contains(*scene_.pointer))
                drawBox(painter_, keyOf(cell, theme_), 4 * theme_.unit, Qt::NoBrush,
                        QPen(theme_.muted, 2 * theme_.unit));
        }
    }

    void queensBit(const Ray& ray) {
        const BitRow row = bitRowOf(ray.attack);
        const double fallen = -ray.tip();
        if (ray.lost || ray.joined <= 0 || fallen >= 1 || ray.tip() >= kMaxSize) return;
        QRectF cell = scene_.cellOf(row, ray.tip());
        const bool spilled = ray.tip() > n_ - 0.5;
        const QRectF room = spilled ? layout_.spill(row) | layout_.strip(row) : layout_.strip(row);
        const bool leaving = fallen > 0;
        if (!leaving && !shrunk(room, -1).contains(cell.center())) return;

        cell.moveTop(std::lerp(layout_.strip(BitRow::P).top(), cell.top(), ray.joined));
        if (leaving) cell.translate(0, fallen * fallen * 2.5 * cell.height());
        const QColor color = theme_.colorOf(ray.attack);
        const QRectF key = keyOf(cell, theme_);
        const double radius = std::min(4 * theme_.unit, key.width() / 5);
        painter_.setOpacity(leaving ? 1 - fallen * fallen : 1);
        if (spilled) {
            drawBox(painter_, shrunk(key, 0.5), radius, faded(color, 0.2),
                    QPen(color, 1, Qt::DashLine));
            drawDigit(painter_, key, "1", color, false);
        } else {
            drawBit(painter_, cell, true, color, theme_);
        }
        painter_.setOpacity(1);
        if (scene_.isLit(ray))
            drawBox(painter_, key, radius, Qt::NoBrush, QPen(theme_.ink, 2.5 * theme_.unit));
    }

    QPainter& painter_;
    const BoardScene& scene_;
    const BoardLayout& layout_;
    const Theme& theme_;
    const BoardState& state_;
    int n_;
};

}  // namespace

void paintBits(QPainter& painter, const BoardScene& scene) {
    if (scene.compares()) return paintComparison(painter, scene);
    if (scene.layout.showsBits()) BitsPainter(painter, scene).paint();
}

}  // namespace bitqueens
