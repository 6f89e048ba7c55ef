#pragma once

#include <bitqueens/density.h>

#include <system_error>

#include "job.h"
#include "paths.h"
#include "progress.h"

namespace bitqueens {

/// The density experiment, in the background.
class DensityRun : public QObject {
    Q_OBJECT

public:
    void start(const DensityPlan& plan);
    /// The curve stays as it was last shown.
    void stop();
    /// `write` runs on another thread.
    void save(const File& file, const std::function<bool(std::ostream&)>& write);

    bool running() const { return running_; }
    Progress progress() const { return {1.0 * curve_.boards / plan_.boards, clock_.seconds()}; }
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
    Stopwatch clock_;
    Job counting_{[this] { stop(); }};
    Job saving_;
};

}  // namespace bitqueens
