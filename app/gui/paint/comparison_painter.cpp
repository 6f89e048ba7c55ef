#include "comparison_painter.h"

#include "board_parts.h"
#include "code_colors.h"
#include "shapes.h"
#include "tr.h"
#include "variable_names.h"

namespace bitqueens {
namespace {

class ComparisonPainter {
public:
    ComparisonPainter(QPainter& painter, const Scene& scene)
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
        if (line.right) {
            legend(Tr::tr("yours"));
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

    void write(const QRectF& room, const QString& text, const QFont& font, const QColor& color,
               Qt::Alignment side = Qt::AlignLeft) {
        drawText(painter_, room, text, fittedFont(font, text, room.width()), color, side);
    }

    void caption(const QString& name, const QColor& color, bool spills) {
        QRectF room = lowered(layout_.label(BitRow::Row));
        if (spills && layout_.highBitsOnLeft()) room.setRight(layout_.spill(BitRow::Row).left());
        write(room.adjusted(0, 0, -8 * theme_.unit, 0), name, Theme::mono(19 * theme_.unit, true),
              color, Qt::AlignRight);
    }

    void legend(const QString& text) {
        QRectF room = lowered(layout_.legend(BitRow::Row));
        // A narrow layout has only the room of the bits beyond the board.
        if (room.width() <= 0) room = lowered(layout_.spill(BitRow::Row));
        write(room.adjusted(8 * theme_.unit, 0, 0, 0), text, Theme::sans(14 * theme_.unit),
              theme_.muted);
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
        write(lowered(layout_.spill(BitRow::Row)).adjusted(4, 0, -4, 0), digits,
              Theme::mono(18 * theme_.unit, true), theme_.deadEnd,
              onLeft ? Qt::AlignRight : Qt::AlignLeft);
    }

    QPainter& painter_;
    const Scene& scene_;
    const StageLayout& layout_;
    const Theme& theme_;
    int n_;
    int row_ = 0;
};

}  // namespace

void paintComparison(QPainter& painter, const Scene& scene) {
    const Discrepancy& comparison = scene.pose.shown.discrepancy.value();
    ComparisonPainter drawing(painter, scene);
    drawing.marks(comparison);
    if (!scene.layout.showsBits()) return;
    for (const Discrepancy::Line& line : comparison.lines) drawing.line(line);
}

}  // namespace bitqueens
