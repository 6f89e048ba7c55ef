#include "lesson_words.h"

#include "language.h"

namespace bitqueens {

QString shownWords(const Words& words) {
    return QString::fromStdString(words.in(currentLanguage()));
}

QString ownWords(const Words& words) {
    return words.byLanguage.contains(currentLanguage()) ? shownWords(words) : QString();
}

Words withOwnWords(Words words, const QString& text) {
    words.byLanguage.erase(currentLanguage());
    if (!text.isEmpty()) words.byLanguage.emplace(currentLanguage(), text.toStdString());
    return words;
}

}  // namespace bitqueens
