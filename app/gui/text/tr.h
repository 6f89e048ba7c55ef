#pragma once

#include <QCoreApplication>

namespace bitqueens {

/// One translation context for the whole program, so that moving code loses no translation.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Tr)
};

}  // namespace bitqueens
