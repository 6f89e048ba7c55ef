#pragma once

#include <QImage>
#include <cstdint>
#include <unordered_map>
#include <vector>

namespace bitqueens {

/// How many pixels have each colour.
using Histogram = std::unordered_map<QRgb, std::int64_t>;

/// Images here have 32 bits a pixel, and are opaque.
void addColors(Histogram& histogram, const QImage& image);

/// Colours taken as they are from the pictures, so that flat areas stay exact with no dithering.
class Palette {
public:
    /// One of a GIF's 256 is kept for "as in the frame before".
    static constexpr std::size_t kMostColors = 255;

    explicit Palette(const Histogram& histogram);

    const std::vector<QRgb>& colors() const { return colors_; }
    /// Row by row, the nearest colour to each pixel.
    std::vector<std::uint8_t> indicesOf(const QImage& image);

private:
    std::uint8_t nearest(QRgb color);

    std::vector<QRgb> colors_;
    std::unordered_map<QRgb, std::uint8_t> known_;
};

}  // namespace bitqueens
