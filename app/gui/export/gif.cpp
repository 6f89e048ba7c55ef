#include "gif.h"

#include <cgif.h>

#include <algorithm>
#include <memory>

#include "palette.h"

namespace bitqueens {
namespace {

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
                       const Watcher& watcher) {
    picture.asked.reset();
    picture.moment = moments.front();
    const QImage first = frameOf(picture, *picture.moment.execution, 1);
    Encoder encoder(first.size(), sampleColors(picture, moments), true);
    encoder.add(first, restTicks(moments, 0, picture.stepSize));
    for (std::size_t i = 1; i < moments.size(); ++i) {
        picture.moment = moments[i];
        for (int frame = 1; frame <= kMotionFrames; ++frame) {
            if (watcher.stop) return {};
            const double t = static_cast<double>(frame) / kMotionFrames;
            encoder.add(frameOf(picture, *moments[i - 1].execution, t),
                        t < 1 ? kFrameTicks : restTicks(moments, i, picture.stepSize));
        }
        watcher.onProgress(static_cast<double>(i) / static_cast<double>(moments.size() - 1));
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
