#pragma once

#include <QPainter>
#include <QPdfWriter>
#include <array>
#include <atomic>
#include <filesystem>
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

/// `paint` gets a painter on the first page, at that many dots to the inch.
QByteArray pdfOf(const QString& title, const QPageLayout& page, int resolution,
                 const std::function<void(QPdfWriter&, QPainter&)>& paint);
/// A page for each, all of the first one’s size. Cut short if it is stopped.
QByteArray pdfOf(std::span<const Drawing> pages, const std::atomic<bool>* stop = nullptr);

/// Empty if there is too little memory.
QByteArray bytesOf(const Drawing& drawing, PictureFormat format);
/// Whole or not at all. No bytes are an error.
[[nodiscard]] std::error_code writeBytes(const QByteArray& bytes, const std::filesystem::path& file,
                                         const std::atomic<bool>& stop);

}  // namespace bitqueens
