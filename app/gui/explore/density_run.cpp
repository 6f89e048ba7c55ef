#include "density_run.h"

#include <QDeadlineTimer>

#include "files.h"

namespace bitqueens {
namespace {

/// Small boards finish rounds far faster than a chart can be drawn.
constexpr std::chrono::milliseconds kBetweenUpdates{50};

}  // namespace

void DensityRun::start(const DensityPlan& plan) {
    plan_ = plan;
    clock_ = {};
    counting_.start([this, plan](const Job::Run& run) {
        QDeadlineTimer quiet;
        const auto report = [&](const DensityCurve& curve) {
            if (!quiet.hasExpired()) return;
            quiet.setRemainingTime(kBetweenUpdates);
            run.post([this, curve] { show(curve, true); });
        };
        const DensityCurve curve = measureDensity(plan, {.stop = run.stop(), .onRound = report});
        run.post([this, curve] { show(curve, false); });
    });
    show({.size = plan.size}, true);
}

void DensityRun::stop() {
    counting_.cancel();
    running_ = false;
    emit changed();
}

void DensityRun::save(const File& file, const std::function<bool(std::ostream&)>& write) {
    saving_.start([this, file, write](const Job::Run& run) {
        const std::error_code error = writeWholeFile(file, write);
        run.post([this, file, error] { emit saved(file, error); });
    });
}

void DensityRun::show(const DensityCurve& curve, bool running) {
    curve_ = curve;
    running_ = running;
    emit changed();
}

}  // namespace bitqueens
