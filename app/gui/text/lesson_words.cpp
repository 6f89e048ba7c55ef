#include "lesson_words.h"

#include "language.h"
#include "variable_names.h"

namespace bitqueens {

QString shownWords(const Words& words) {
    const QString whole = QString::fromStdString(words.in(currentLanguage()));
    return withNames(whole.size() > kLongestShownWords ? whole.left(kLongestShownWords) + u'…'
                                                       : whole);
}

QString ownWords(const Words& words) {
    return words.byLanguage.contains(currentLanguage())
               ? QString::fromStdString(words.in(currentLanguage()))
               : QString();
}

Words withOwnWords(Words words, const QString& text) {
    words.byLanguage.erase(currentLanguage());
    if (!text.isEmpty()) words.byLanguage.emplace(currentLanguage(), text.toStdString());
    return words;
}

}  // namespace bitqueens
