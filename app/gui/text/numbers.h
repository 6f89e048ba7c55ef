#pragma once

#include <bitqueens/search.h>

#include <QString>

namespace bitqueens {

/// With thousands separators.
QString countText(Count count);

/// At most four characters and a point: "9999", "12k", "3.4M". Beyond a trillion, "2e17".
QString shortCountText(double count);

/// Two digits of a share from 0 to 1: "6.2%", "18%".
QString shareText(double share);

/// "+", "−", or nothing for 0.
QString signOf(double number);

/// Three digits of an estimate: "39,000", "2.35×10¹⁷".
QString roughText(double value);

/// The low `width` bits, in the order in which they stand under the board.
QString binaryText(Mask mask, int width, BitOrder bit0);

QString hexText(Mask mask);

/// The board's bits of a mask: binary while that is short enough to read, then hex.
QString maskText(Mask mask, const Search& search);

/// "column 3", "columns 3 and 6", or just how many, when a list would be long.
QString columnsText(Mask mask, const Search& search);

/// A rough length of time: "40 s", "3 min", "12 years".
QString durationText(double seconds);

}  // namespace bitqueens
