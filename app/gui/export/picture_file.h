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

/// A slide for each scene, one more where it has steps, and one more for an answer.
std::vector<Picture> slidesOf(const Lesson& lesson);

[[nodiscard]] std::error_code writeSlides(const Lesson& lesson, const std::filesystem::path& file,
                                          const std::atomic<bool>& stop);

}  // namespace bitqueens
