#include "variable_names.h"

namespace bitqueens {

QString variableName(Variable variable) {
    return QString::fromStdString(std::string(nameOf(variable)));
}

QString withNames(QString sentence) {
    for (std::size_t i = 0; i < kVariableNames.size(); ++i) {
        const QString blank = QString::fromStdString('{' + std::string(kVariableNames[i]) + '}');
        sentence.replace(blank, variableName(static_cast<Variable>(i)));
    }
    return sentence;
}

}  // namespace bitqueens
