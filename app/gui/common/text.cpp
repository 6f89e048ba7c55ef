#include "gui/common/text.h"

#include <QLocale>
#include <QTranslator>
#include <cmath>
#include <mutex>

#include "io/message.h"
#include "program/step_sentences.h"

namespace bitqueens {
namespace {

std::mutex notationMutex;
Notation notationInUse;

constexpr const char* kContext = "Msg";

// Before main, and so before any thread reads it.
[[maybe_unused]] const bool kTranslatesMessages = [] {
    Msg::translator = [](const char* text) {
        return QCoreApplication::translate(kContext, text).toStdString();
    };
    return true;
}();

QString systemLanguage() {
    for (const QString& name : QLocale::system().uiLanguages()) {
        if (name.startsWith("zh")) return "zh_CN";
        if (name.startsWith("en")) break;
    }
    return "en";
}

void install(const QString& file) {
    auto* translator = new QTranslator(qApp);
    if (translator->load(file, ":/i18n")) QCoreApplication::installTranslator(translator);
}

}  // namespace

void useNotation(const Notation& notation) {
    const std::lock_guard lock(notationMutex);
    notationInUse = notation;
}

Notation currentNotation() {
    const std::lock_guard lock(notationMutex);
    return notationInUse;
}

QString variableName(Variable variable) {
    return shownCode(nameOf(variable));
}

QString shownCode(std::string_view code) {
    const std::lock_guard lock(notationMutex);
    return QString::fromStdString(notationInUse.renamed(code));
}

QString withNames(const QString& sentence) {
    if (!sentence.contains('{')) return sentence;
    const std::lock_guard lock(notationMutex);
    return QString::fromStdString(notationInUse.expanded(sentence.toStdString()));
}

QStringList languages() {
    return {kLanguages.begin(), kLanguages.end()};
}

void useLanguage(const QString& language) {
    qDeleteAll(qApp->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    const QString chosen = languages().contains(language) ? language : systemLanguage();
    // The locale also picks the Chinese forms of characters that Japanese shares.
    QLocale::setDefault(QLocale(chosen));
    if (chosen == "en") return;
    install("bitqueens_" + chosen);
    install("qtbase_" + chosen);
}

std::string currentLanguage() {
    const auto* translator = qApp->findChild<QTranslator*>();
    return translator != nullptr ? translator->language().toStdString() : "en";
}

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

QString shownWords(const LocalizedText& words) {
    const QString whole = QString::fromStdString(words.in(currentLanguage()));
    return withNames(whole.size() > kLongestShownWords ? whole.left(kLongestShownWords) + u'…'
                                                       : whole);
}

QString ownWords(const LocalizedText& words) {
    return words.byLanguage.contains(currentLanguage())
               ? QString::fromStdString(words.in(currentLanguage()))
               : QString();
}

LocalizedText withOwnWords(LocalizedText words, const QString& text) {
    words.byLanguage.erase(currentLanguage());
    if (!text.isEmpty()) words.byLanguage.emplace(currentLanguage(), text.toStdString());
    return words;
}

}  // namespace bitqueens
