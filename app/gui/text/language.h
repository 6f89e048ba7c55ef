#pragma once

#include <QString>
#include <QStringList>

namespace bitqueens {

/// "en" and "zh_CN".
QStringList languages();

/// Switches every later tr() to that language, or to the system's if it is empty.
void useLanguage(const QString& language);

/// The one in use, as lessons name it.
std::string currentLanguage();

}  // namespace bitqueens
