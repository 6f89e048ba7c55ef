#pragma once

#include <QCoreApplication>

#include "variable_names.h"

namespace bitqueens {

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

}  // namespace bitqueens
