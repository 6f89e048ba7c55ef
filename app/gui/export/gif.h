#pragma once

#include <QByteArray>
#include <functional>

#include "gui/export/picture.h"

namespace bitqueens {

/// The stop flag and the progress callback of a long export.
struct ProgressObserver {
    const std::atomic<bool>& stop;
    /// The share that is done, from any thread.
    std::function<void(double)> onProgress = [](double) {};
};

/// A looping animation through `moments`. Empty if stopped, or if memory ran out.
QByteArray animatedGif(Picture picture, const std::vector<Moment>& moments,
                       const ProgressObserver& observer);

/// How long one loop of it lasts.
double gifSeconds(const std::vector<Moment>& moments, StepSize stepSize);

QByteArray stillGif(const QImage& image);

}  // namespace bitqueens
