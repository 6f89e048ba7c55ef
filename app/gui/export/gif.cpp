#include "gui/export/gif.h"

#include <cgif.h>
#include <QImage>
#include <algorithm>
#include <cstdint>
#include <memory>
#include <unordered_map>
#include <vector>

namespace bitqueens {
namespace {

/// How many pixels have each colour.
using Histogram = std::unordered_map<QRgb, std::int64_t>;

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

/// Images here have 32 bits a pixel, and are opaque.
void addColors(Histogram& histogram, const QImage& image) {
    forEachRun(image, [&](QRgb color, std::ptrdiff_t length) { histogram[color] += length; });
}

/// Colours taken as they are from the pictures, so that flat areas stay exact with no dithering.
class Palette {
public:
    /// One of a GIF's 256 is kept for "as in the frame before".
    static constexpr std::size_t kMostColors = 255;

    explicit Palette(const Histogram& histogram) {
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

    const std::vector<QRgb>& colors() const { return colors_; }
    /// Row by row, the nearest colour to each pixel.
    std::vector<std::uint8_t> indicesOf(const QImage& image) {
        std::vector<std::uint8_t> indices(qsizetype{image.width()} * image.height());
        auto next = indices.begin();
        forEachRun(image, [&](QRgb color, std::ptrdiff_t length) {
            next = std::fill_n(next, length, nearest(color));
        });
        return indices;
    }

private:
    std::uint8_t nearest(QRgb color) {
        const auto [entry, isNew] = known_.try_emplace(color);
        if (isNew) {
            const auto best = std::ranges::min_element(
                colors_, {}, [color](QRgb other) { return distance(color, other); });
            entry->second = static_cast<std::uint8_t>(best - colors_.begin());
        }
        return entry->second;
    }

    std::vector<QRgb> colors_;
    std::unordered_map<QRgb, std::uint8_t> known_;
};

// A GIF tells time in hundredths of a second.
constexpr int kTicksPerSecond = 100;
constexpr int kFrameTicks = 5;
constexpr int kMotionFrames = 6;
constexpr std::size_t kPaletteSamples = 8;

/// Stores only the pixels that change, and lengthens a frame rather than repeat it.
class Encoder {
public:
    Encoder(QSize size, const Histogram& histogram, bool animated) : palette_(histogram) {
        std::vector<std::uint8_t> table;
        for (const QRgb color : palette_.colors()) {
            for (const int part : {qRed(color), qGreen(color), qBlue(color)})
                table.push_back(static_cast<std::uint8_t>(part));
        }
        CGIF_Config config{};
        config.pGlobalPalette = table.data();
        config.numGlobalPaletteEntries = static_cast<std::uint16_t>(palette_.colors().size());
        config.attrFlags = animated ? CGIF_ATTR_IS_ANIMATED : 0;
        config.numLoops = CGIF_INFINITE_LOOP;
        config.width = static_cast<std::uint16_t>(size.width());
        config.height = static_cast<std::uint16_t>(size.height());
        config.pContext = &bytes_;
        config.pWriteFn = [](void* bytes, const std::uint8_t* data, std::size_t count) {
            static_cast<QByteArray*>(bytes)->append(QByteArrayView(data, data + count));
            return 0;
        };
        gif_.reset(cgif_newgif(&config));
    }

    void add(const QImage& image, int ticks) {
        std::vector<std::uint8_t> indices = palette_.indicesOf(image);
        if (indices != pending_) {
            flush();
            pending_ = std::move(indices);
        }
        pendingTicks_ += ticks;
    }

    /// Empty if anything failed.
    QByteArray finish() {
        flush();
        return gif_ && cgif_close(gif_.release()) == CGIF_OK ? bytes_ : QByteArray();
    }

private:
    void flush() {
        if (pending_.empty() || !gif_) return;
        CGIF_FrameConfig frame{};
        frame.pImageData = pending_.data();
        frame.genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
        frame.delay = static_cast<std::uint16_t>(std::exchange(pendingTicks_, 0));
        if (cgif_addframe(gif_.get(), &frame) != CGIF_OK) gif_.reset();
    }

    Palette palette_;
    std::vector<std::uint8_t> pending_;
    int pendingTicks_ = 0;
    QByteArray bytes_;
    std::unique_ptr<CGIF, decltype(&cgif_close)> gif_{nullptr, &cgif_close};
};

bool isSolution(const Moment& moment) {
    return moment.execution->info(StepSize::Operator).solution;
}

bool isDeadEnd(const Moment& moment) {
    return moment.execution->info(StepSize::Operator).deadEnd;
}

/// How long the search rests at a moment: longer where there is more to take in.
int restTicks(const std::vector<Moment>& moments, std::size_t i, StepSize stepSize) {
    if (i + 1 == moments.size()) return 250;
    if (i == 0 || isSolution(moments[i])) return 150;
    return stepSize == StepSize::Queen && !isDeadEnd(moments[i]) ? 40 : 80;
}

/// From moments all along the way, and from the two verdicts, which have colours of their own.
Histogram sampleColors(Picture picture, const std::vector<Moment>& moments) {
    Histogram histogram;
    const auto sample = [&](const Moment& moment, const Moment& before, double t) {
        picture.moment = moment;
        addColors(histogram, frameOf(picture, *before.execution, t));
    };
    for (std::size_t i = 1; i < moments.size(); i += 1 + moments.size() / kPaletteSamples) {
        for (const double t : {0.25, 1.0}) sample(moments[i], moments[i - 1], t);
    }
    for (const auto verdict : {isSolution, isDeadEnd}) {
        if (const auto found = std::ranges::find_if(moments, verdict); found != moments.end())
            sample(*found, *found, 1);
    }
    sample(moments.front(), moments.front(), 1);
    return histogram;
}

}  // namespace

QByteArray animatedGif(Picture picture, const std::vector<Moment>& moments,
                       const ProgressObserver& observer) {
    picture.asked.reset();
    picture.moment = moments.front();
    const QImage first = frameOf(picture, *picture.moment.execution, 1);
    Encoder encoder(first.size(), sampleColors(picture, moments), true);
    encoder.add(first, restTicks(moments, 0, picture.stepSize));
    for (std::size_t i = 1; i < moments.size(); ++i) {
        picture.moment = moments[i];
        for (int frame = 1; frame <= kMotionFrames; ++frame) {
            if (observer.stop) return {};
            const double t = static_cast<double>(frame) / kMotionFrames;
            encoder.add(frameOf(picture, *moments[i - 1].execution, t),
                        t < 1 ? kFrameTicks : restTicks(moments, i, picture.stepSize));
        }
        observer.onProgress(static_cast<double>(i) / static_cast<double>(moments.size() - 1));
    }
    return encoder.finish();
}

double gifSeconds(const std::vector<Moment>& moments, StepSize stepSize) {
    int ticks = 0;
    for (std::size_t i = 0; i < moments.size(); ++i)
        ticks += restTicks(moments, i, stepSize) + (i > 0 ? (kMotionFrames - 1) * kFrameTicks : 0);
    return static_cast<double>(ticks) / kTicksPerSecond;
}

QByteArray stillGif(const QImage& image) {
    Histogram histogram;
    addColors(histogram, image);
    Encoder encoder(image.size(), histogram, false);
    encoder.add(image, 0);
    return encoder.finish();
}

}  // namespace bitqueens
