#pragma once

#include <bitqueens/density.h>

#include <system_error>

#include "format.h"
#include "job.h"
#include "paths.h"

namespace bitqueens {

/// The density experiment, in the background.
class DensityRun : public QObject {
    Q_OBJECT

public:
    void start(const DensityPlan& plan);
    /// The curve stays as it was last shown.
    void stop();
    /// Writes the curve as it stands now.
    void save(const File& file, Format format);

    bool running() const { return running_; }
    const DensityPlan& plan() const { return plan_; }
    const DensityCurve& curve() const { return curve_; }

signals:
    void changed();
    void saved(const File& file, std::error_code error);

private:
    void show(const DensityCurve& curve, bool running);

    DensityPlan plan_;
    DensityCurve curve_;
    bool running_ = false;
    Job counting_{[this] { stop(); }};
    Job saving_;
};

}  // namespace bitqueens
