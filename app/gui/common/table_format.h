#pragma once

#include "gui/common/paths.h"
#include "io/table_writer.h"

namespace bitqueens {

/// What a table's name may end in, with `usual` first.
inline QStringList tableSuffixes(const QString& usual) {
    return {usual, "csv", "json", "md", "tsv", "tex", "txt", "out", "ans"};
}

/// Someone who types "counts.json" means JSON, whatever they had `chosen` from a list.
inline Format tableFormatOf(const File& file, Format chosen) {
    const Format typed = formatOf(file);
    const bool namedAsText = file.extension() == ".txt" || file.extension() == ".out";
    return isTable(typed) || (namedAsText && isTable(chosen)) ? typed : chosen;
}

}  // namespace bitqueens
