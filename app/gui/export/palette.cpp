#include "palette.h"

#include <algorithm>

namespace bitqueens {
namespace {

constexpr int kFartherThanAny = 1 << 20;

/// The eye is keenest for green.
int distance(QRgb a, QRgb b) {
    const int red = qRed(a) - qRed(b);
    const int green = qGreen(a) - qGreen(b);
    const int blue = qBlue(a) - qBlue(b);
    return 3 * red * red + 4 * green * green + 2 * blue * blue;
}

/// Nearly all of a picture is long runs of one colour.
template <class Visit>
void forEachRun(const QImage& image, Visit visit) {
    const auto* pixel = reinterpret_cast<const QRgb*>(image.constBits());
    const QRgb* end = pixel + qsizetype{image.width()} * image.height();
    while (pixel != end) {
        const QRgb color = *pixel;
        const QRgb* next = std::find_if(pixel, end, [color](QRgb other) { return other != color; });
        visit(color, next - pixel);
        pixel = next;
    }
}

}  // namespace

void addColors(Histogram& histogram, const QImage& image) {
    forEachRun(image, [&](QRgb color, std::ptrdiff_t length) { histogram[color] += length; });
}

Palette::Palette(const Histogram& histogram) {
    struct Candidate {
        QRgb color;
        std::int64_t pixels;
        int gap = kFartherThanAny;
    };
    std::vector<Candidate> candidates;
    candidates.reserve(histogram.size());
    for (const auto& [color, pixels] : histogram) candidates.push_back({color, pixels});
    // Each time, the colour that is served worst by those chosen so far.
    while (colors_.size() < std::min(kMostColors, candidates.size())) {
        const QRgb chosen = std::ranges::max(candidates, {}, [](const Candidate& each) {
                                return std::pair(each.pixels * each.gap, each.color);
                            }).color;
        colors_.push_back(chosen);
        for (Candidate& each : candidates)
            each.gap = std::min(each.gap, distance(each.color, chosen));
    }
}

std::uint8_t Palette::nearest(QRgb color) {
    const auto [entry, isNew] = known_.try_emplace(color);
    if (isNew) {
        const auto best = std::ranges::min_element(
            colors_, {}, [color](QRgb other) { return distance(color, other); });
        entry->second = static_cast<std::uint8_t>(best - colors_.begin());
    }
    return entry->second;
}

std::vector<std::uint8_t> Palette::indicesOf(const QImage& image) {
    std::vector<std::uint8_t> indices(qsizetype{image.width()} * image.height());
    auto next = indices.begin();
    forEachRun(image, [&](QRgb color, std::ptrdiff_t length) {
        next = std::fill_n(next, length, nearest(color));
    });
    return indices;
}

}  // namespace bitqueens
