#pragma once

#include <bitqueens/search.h>

#include <QRectF>
#include <optional>

namespace bitqueens {

/// The rows of bits under the board, from the top. The first three follow Role.
enum class BitRow { Row, Ld, Rd, Blocked, Pos, P };
inline constexpr int kBitRows = 6;

/// A closer look at part of a large board.
struct Zoom {
    double factor = 1;
    /// The top left of what is seen, as a share of the board's side.
    QPointF corner;
};

struct BoardLayoutOptions {
    Zoom zoom;
    bool bits = true;
    /// Room is kept for this many, even if the board needs fewer.
    int bitRows = 0;
    int workbenchLines = 0;
    /// Room on both sides for names and legends. Without it, there is room only for the row
    /// numbers.
    bool margins = true;
    bool legends = true;
    /// Room is kept for legends such as `d2[r - c + n]`.
    bool lookups = false;
    /// The rows of bits are this many times their usual height, and at least this many pixels, as
    /// far as the board can spare it.
    double bitScale = 1;
    double leastRowHeight = 0;
};

/// Where the board and its bits go. They share one set of columns, so each bit is under its square.
class BoardLayout {
public:
    BoardLayout(const QRectF& area, const Board& board, BitOrder bit0, double unit,
                BoardLayoutOptions options = {});

    double cell() const { return cell_; }
    /// The part of the board that is seen.
    QRectF board() const { return board_; }
    /// Rows and columns may be fractions, and may lie off the board.
    QRectF square(double row, double column) const;
    QRectF squareOfBit(double row, double bit) const;

    /// As wide as the board.
    QRectF strip(BitRow row) const;
    QRectF bitCell(BitRow row, double bit) const;
    QRectF label(BitRow row) const;
    /// Empty where there is no room for it.
    QRectF legend(BitRow row) const;
    bool hasRoomForLongLegend() const { return longLegend_; }
    /// Beside the strip, on the side of the high bits: for bits that have left the board.
    QRectF spill(BitRow row) const;
    /// As wide as the board, below everything else.
    QRectF workbench() const { return workbench_; }
    bool showsBits() const { return showsBits_; }
    /// An open board has no such row.
    bool showsBlocked() const { return showsBlocked_; }
    bool highBitsOnLeft() const { return bit0_ == BitOrder::Right; }

    std::optional<Square> squareAt(QPointF point) const;

private:
    int n_;
    BitOrder bit0_;
    double unit_;
    bool showsBits_;
    bool showsBlocked_;
    double cell_ = 0;
    double rowHeight_ = 0;
    double legendWidth_ = 0;
    bool longLegend_ = false;
    QRectF board_;
    QRectF workbench_;
    QPointF origin_;
};

}  // namespace bitqueens
