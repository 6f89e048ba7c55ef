#pragma once

#include "reference_dialog.h"

namespace bitqueens {

/// The words and symbols that the window uses.
QList<ReferenceColumn> glossary();

}  // namespace bitqueens
