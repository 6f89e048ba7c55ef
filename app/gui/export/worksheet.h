#pragma once

#include <QImage>
#include <QPageSize>
#include <QString>
#include <atomic>
#include <filesystem>
#include <system_error>

#include "course/exercise.h"

namespace bitqueens {

struct Worksheet {
    /// Where the exercises come from. It heads every page, so that a key can be matched.
    QString source;
    std::vector<Exercise> exercises;
    QPageSize::PageSizeId paper = QPageSize::A4;
};

/// For a preview, that many pixels high.
QImage firstPageOf(Worksheet sheet, int height);

/// Writes the exercises and then, from a new page, their key as a PDF: whole or not at all.
/// Any thread may call it.
[[nodiscard]] std::error_code writeWorksheet(const Worksheet& sheet,
                                             const std::filesystem::path& file,
                                             const std::atomic<bool>& stop);

}  // namespace bitqueens
