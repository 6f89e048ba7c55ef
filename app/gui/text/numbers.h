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

/// A rough length of time: "40 s", "3 min", "12 years".
QString durationText(double seconds);

}  // namespace bitqueens
