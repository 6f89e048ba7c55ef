#include "numbers.h"

#include <QLocale>
#include <QStringList>
#include <cmath>

#include "tr.h"

namespace bitqueens {

QString countText(Count count) {
    // English and Chinese group digits alike.
    static const QLocale grouping(QLocale::English);
    return grouping.toString(static_cast<qulonglong>(count));
}

QString shortCountText(double count) {
    if (count < 9'999.5) return QString::number(qRound(count));
    if (count >= 999.5e12) return QString::number(count, 'e', 0).remove('+');
    double value = count / 1000;
    const char* prefix = "kMGT";
    for (; value >= 999.5; ++prefix) value /= 1000;
    return QString::number(value, 'f', value < 9.95 ? 1 : 0) + *prefix;
}

QString shareText(double share) {
    const double percent = std::min(share, 1.0) * 100;
    return percent < 0.05 ? "<.1%" : QString::number(percent, 'f', percent < 9.95 ? 1 : 0) + '%';
}

QString signOf(double number) {
    return number == 0 ? "" : number < 0 ? "−" : "+";
}

QString roughText(double value) {
    const QString scientific = QString::number(value, 'e', 2);
    if (value < 1e7) return countText(static_cast<Count>(std::round(scientific.toDouble())));
    QString exponent = QString::number(scientific.section('e', 1).toInt());
    for (QChar& digit : exponent) digit = QStringView(u"⁰¹²³⁴⁵⁶⁷⁸⁹")[digit.digitValue()];
    return scientific.section('e', 0, 0) + "×10" + exponent;
}

QString binaryText(Mask mask, int width, BitOrder bit0) {
    const Mask shown = bit0 == BitOrder::Right ? mask & lowBits(width) : reversedBits(mask, width);
    return QString::number(shown, 2).rightJustified(width, '0');
}

QString hexText(Mask mask) {
    // The invisible non-joiner keeps a font from making a times sign of an x between digits.
    return "0x\u200C" + QString::number(mask, 16).toUpper();
}

QString maskText(Mask mask, const Search& search) {
    constexpr int kLongestBinary = 16;
    if (search.size() > kLongestBinary) return hexText(mask & search.all());
    return binaryText(mask, search.size(), search.rules().bit0);
}

QString columnsText(Mask mask, const Search& search) {
    constexpr int kLongestList = 8;
    QStringList columns;
    for (int column = 0; column < search.size(); ++column) {
        if ((mask & search.bitOfColumn(column)) != 0) columns << QString::number(column + 1);
    }
    if (columns.isEmpty()) return Tr::tr("no column");
    if (columns.size() == 1) return Tr::tr("column %1").arg(columns.first());
    if (columns.size() > kLongestList) return Tr::tr("%1 columns").arg(columns.size());
    const QString last = columns.takeLast();
    return Tr::tr("columns %1 and %2").arg(columns.join(Tr::tr(", ")), last);
}

QString durationText(double seconds) {
    constexpr double kMinute = 60;
    constexpr double kHour = 60 * kMinute;
    constexpr double kDay = 24 * kHour;
    constexpr double kYear = 365 * kDay;
    const auto in = [&](double unit) {
        return countText(static_cast<Count>(std::max(1.0, std::round(seconds / unit))));
    };
    if (seconds < 2 * kMinute) return Tr::tr("%1 s").arg(in(1));
    if (seconds < 2 * kHour) return Tr::tr("%1 min").arg(in(kMinute));
    if (seconds < 2 * kDay) return Tr::tr("%1 hours").arg(in(kHour));
    if (seconds < 2 * kYear) return Tr::tr("%1 days").arg(in(kDay));
    if (seconds < 1000 * kYear) return Tr::tr("%1 years").arg(in(kYear));
    return Tr::tr("millennia");
}

}  // namespace bitqueens
