#pragma once

#include <QPainter>
#include <array>
#include <atomic>
#include <functional>
#include <optional>
#include <span>

namespace bitqueens {

enum class PictureFormat { Png, Svg, Pdf, Gif };
/// In the order of PictureFormat.
inline constexpr std::array kPictureSuffixes = {"png", "svg", "pdf", "gif"};

/// By the extension, in either case.
std::optional<PictureFormat> pictureFormatOf(const QString& file);

/// Anything that can be copied or saved as a still. It holds copies, so any thread may paint it.
struct Drawing {
    QString title;
    /// In pixels at 96 to the inch.
    QSize size;
    QColor background;
    std::function<void(QPainter&)> paint;
};

QImage imageOf(const Drawing& drawing, double pixelRatio = 2);

/// A page for each, all of the first one’s size. Empty if it is stopped.
QByteArray pdfOf(std::span<const Drawing> pages, const std::atomic<bool>* stop = nullptr);

/// Empty if there is too little memory.
QByteArray bytesOf(const Drawing& drawing, PictureFormat format);

}  // namespace bitqueens
