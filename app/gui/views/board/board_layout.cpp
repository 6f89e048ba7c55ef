#include "gui/views/board/board_layout.h"

#include <algorithm>
#include <cmath>

#include "program/snapshot.h"

namespace bitqueens {
namespace {

constexpr double kLabelWidth = 78;
constexpr double kLongLabelWidth = 104;
constexpr double kSpillWidth = 68;
constexpr double kLegendWidth = 122;
constexpr double kMarginWidth = 64;
constexpr double kNumbersWidth = 32;
constexpr double kHeaderHeight = 22;
constexpr double kBoardGap = 12;
constexpr double kGroupGap = 6;
constexpr double kLargestCell = 110;
constexpr double kMostForBits = 0.6;

}  // namespace

BoardLayout::BoardLayout(const QRectF& area, const Board& board, BitOrder bit0, double unit,
                         BoardLayoutOptions options)
    : n_(board.size()),
      bit0_(bit0),
      unit_(unit),
      showsBits_(options.bits),
      showsBlocked_(hasBlocks(board)) {
    const Zoom zoom = options.zoom;
    const int lines = options.workbenchLines;
    const int rows = showsBits_ ? std::max(options.bitRows, kBitRows - (showsBlocked_ ? 0 : 1)) : 0;
    // A small board can spare height for its bits.
    const int shares = 8 + std::min(n_, 8) + std::max(rows + lines, kBitRows);
    const double usual = std::clamp(area.height() / shares, 20 * unit, 34 * unit);
    rowHeight_ = std::round(std::min(std::max(usual * options.bitScale, options.leastRowHeight),
                                     area.height() * kMostForBits / std::max(rows + lines, 1)));
    const double bits = showsBits_ ? (kBoardGap + kGroupGap) * unit + rows * rowHeight_ : 0;
    const double below = bits + (lines > 0 ? kBoardGap * unit + lines * rowHeight_ : 0);
    const double tallest =
        std::min(area.height() - kHeaderHeight * unit - below, n_ * kLargestCell * unit);

    // The legend shortens when it would cost the board much of its size.
    const double names = highBitsOnLeft() ? kLabelWidth + kSpillWidth : kLongLabelWidth;
    const double left = (options.margins ? names : kNumbersWidth) * unit;
    const double widest =
        area.width() - left - (highBitsOnLeft() || !options.margins ? 0 : kSpillWidth * unit);
    longLegend_ = widest - kLegendWidth * unit >= 0.9 * tallest;
    const double shortLegend = highBitsOnLeft() ? kMarginWidth : 0;
    legendWidth_ = (longLegend_ ? kLegendWidth : shortLegend) * unit;
    if (!options.margins || !options.legends) legendWidth_ = kNumbersWidth / 2 * unit;

    if (options.lookups)
        legendWidth_ = (kLegendWidth - (highBitsOnLeft() ? 0 : kSpillWidth)) * unit;

    // Whole pixels keep the squares sharp.
    const double fitted = std::max(2.0, std::floor(std::min(tallest, widest - legendWidth_) / n_));
    const double side = fitted * n_;

    const double spareHeight = area.height() - kHeaderHeight * unit - side - below;
    board_ = QRectF(std::round(area.left() + left + (widest - legendWidth_ - side) / 2),
                    std::round(area.top() + kHeaderHeight * unit + spareHeight / 2), side, side);
    workbench_ = {board_.left(), std::round(board_.bottom() + bits + kBoardGap * unit), side,
                  lines * rowHeight_};
    cell_ = std::round(fitted * zoom.factor);
    const auto scrolled = [&](double share) {
        return std::clamp(std::round(share * cell_ * n_), 0.0, cell_ * n_ - side);
    };
    origin_ = board_.topLeft() - QPointF(scrolled(zoom.corner.x()), scrolled(zoom.corner.y()));
}

QRectF BoardLayout::square(double row, double column) const {
    return {origin_.x() + column * cell_, origin_.y() + row * cell_, cell_, cell_};
}

QRectF BoardLayout::squareOfBit(double row, double bit) const {
    return square(row, highBitsOnLeft() ? n_ - 1 - bit : bit);
}

QRectF BoardLayout::strip(BitRow row) const {
    const double gaps = std::round((kBoardGap + (row >= BitRow::Pos ? kGroupGap : 0)) * unit_);
    const int above = static_cast<int>(row) - (row > BitRow::Blocked && !showsBlocked_ ? 1 : 0);
    return {board_.left(), board_.bottom() + gaps + above * rowHeight_, board_.width(), rowHeight_};
}

QRectF BoardLayout::bitCell(BitRow row, double bit) const {
    return {squareOfBit(0, bit).left(), strip(row).top(), cell_, rowHeight_};
}

QRectF BoardLayout::label(BitRow row) const {
    const double reach = highBitsOnLeft() ? kLabelWidth + kSpillWidth : kLongLabelWidth;
    // Only the diagonals have bits off the board, so the other names may be longer.
    const bool spills = highBitsOnLeft() && (row == BitRow::Ld || row == BitRow::Rd);
    return {board_.left() - reach * unit_, strip(row).top(),
            (spills ? kLabelWidth : reach - 4) * unit_, rowHeight_};
}

QRectF BoardLayout::legend(BitRow row) const {
    const double left = highBitsOnLeft() ? board_.right() : spill(row).right();
    return {left, strip(row).top(), legendWidth_, rowHeight_};
}

QRectF BoardLayout::spill(BitRow row) const {
    const double width = kSpillWidth * unit_;
    return {highBitsOnLeft() ? board_.left() - width : board_.right(), strip(row).top(), width,
            rowHeight_};
}

std::optional<Square> BoardLayout::squareAt(QPointF point) const {
    if (!board_.contains(point)) return std::nullopt;
    const QPointF at = (point - origin_) / cell_;
    return Square{std::min(static_cast<int>(at.y()), n_ - 1),
                  std::min(static_cast<int>(at.x()), n_ - 1)};
}

}  // namespace bitqueens
