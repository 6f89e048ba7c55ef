#pragma once

#include "format.h"
#include "paths.h"

namespace bitqueens {

/// Someone who types "counts.json" means JSON, whatever they had `chosen` from a list.
inline Format tableFormatOf(const QString& file, Format chosen) {
    const Format typed = formatOf(toPath(file));
    const bool namedAsText = file.endsWith(".txt") || file.endsWith(".out");
    return isTable(typed) || (namedAsText && isTable(chosen)) ? typed : chosen;
}

}  // namespace bitqueens
