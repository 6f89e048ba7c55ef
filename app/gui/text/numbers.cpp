#include "numbers.h"

#include <QStringList>
#include <cmath>

#include "step_sentences.h"
#include "tr.h"

namespace bitqueens {

QString countText(Count count) {
    return QString::fromStdString(groupedDigits(count));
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
