#pragma once

#include <filesystem>
#include <system_error>

#include "gui/export/gif.h"

namespace bitqueens {

struct PictureOrder {
    Picture picture;
    PictureFormat format = PictureFormat::Png;
    /// What a GIF of the search moves through. With none, it is a still.
    std::vector<Moment> moments;
};

/// Whole or not at all, on any thread. A heat map that is missing is made first.
[[nodiscard]] std::error_code writePicture(PictureOrder order, const std::filesystem::path& file,
                                           const ProgressObserver& watcher);

}  // namespace bitqueens
