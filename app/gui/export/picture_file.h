#pragma once

#include <array>
#include <filesystem>
#include <system_error>

#include "gif.h"

namespace bitqueens {

enum class PictureFormat { Png, Svg, Pdf, Gif };
/// In the order of PictureFormat.
inline constexpr std::array kPictureSuffixes = {"png", "svg", "pdf", "gif"};

/// By the extension, in either case.
std::optional<PictureFormat> pictureFormatOf(const QString& file);

struct PictureOrder {
    Picture picture;
    PictureFormat format = PictureFormat::Png;
    /// What a GIF of the search moves through. With none, it is a still.
    std::vector<Moment> moments;
};

/// Whole or not at all, on any thread. A heat map that is missing is made first.
[[nodiscard]] std::error_code writePicture(PictureOrder order, const std::filesystem::path& file,
                                           const Watcher& watcher);

}  // namespace bitqueens
