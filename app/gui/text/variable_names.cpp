#include "variable_names.h"

#include <mutex>

namespace bitqueens {
namespace {

std::mutex notationMutex;
Notation notationInUse;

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

}  // namespace bitqueens
