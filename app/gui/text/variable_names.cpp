#include "variable_names.h"

#include <QRegularExpression>
#include <algorithm>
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
    static const QRegularExpression kCode(R"(\{([^\s{}][^{};]*)\})");
    const std::lock_guard lock(notationMutex);
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : kCode.globalMatch(sentence)) {
        const std::string code = match.captured(1).toStdString();
        if (std::ranges::none_of(kTaughtNames, [&](auto name) { return mentions(code, name); }))
            continue;
        result += sentence.mid(copied, match.capturedStart() - copied) +
                  QString::fromStdString(notationInUse.styled(code));
        copied = match.capturedEnd();
    }
    return result + sentence.mid(copied);
}

}  // namespace bitqueens
