#pragma once

#include <bitqueens/search.h>

#include <QCoreApplication>
#include <QString>
#include <QStringList>

#include "course/lesson.h"
#include "program/notation.h"
#include "program/syntax_tree.h"

namespace bitqueens {

// The teacher's notation. Like the language, it holds for every sentence and picture, on any
// thread.

void useNotation(const Notation& notation);
Notation currentNotation();

QString variableName(Variable variable);

/// Code that is held in the taught names, as the user reads it.
QString shownCode(std::string_view code);

/// Puts each `{pos}` or `{(ld | p) << 1}` into the notation, and takes its braces off. Other braces
/// stay. `Tr::tr` does this before `arg`, so what a user has typed stays as it is.
QString withNames(const QString& sentence);

/// One translation context for the whole program, so that moving code loses no translation.
struct Tr {
#ifdef ONLY_FOR_LUPDATE
    // lupdate reads past the #ifdef, and takes the name of the context from here.
    Q_DECLARE_TR_FUNCTIONS(Tr)
#endif
    /// Code in braces, such as `{pos}`, comes out in the teacher's names.
    static QString tr(const char* text) {
        const char* const context = "Tr";
        return withNames(QCoreApplication::translate(context, text));
    }
};

inline QString toQString(const std::string& text) {
    return QString::fromStdString(text);
}

/// "en" and "zh_CN".
QStringList languages();

/// Switches every later tr() to that language, or to the system's if it is empty.
void useLanguage(const QString& language);

/// The one in use, as lessons name it.
std::string currentLanguage();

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

// A lesson's words in the window's language.

/// More than fits on a card in the smallest type. Laying out the rest would only hold the window
/// up.
inline constexpr int kLongestShownWords = 3000;

/// In the language that the lesson falls back on, if it lacks the window's. A longer text is cut.
QString shownWords(const LocalizedText& words);
/// Empty if there are none in the window's language.
QString ownWords(const LocalizedText& words);
/// Other languages are kept.
LocalizedText withOwnWords(LocalizedText words, const QString& text);

}  // namespace bitqueens
