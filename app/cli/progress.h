#pragma once

#include <bitqueens/bits.h>

#include <chrono>
#include <optional>
#include <string>

#include "console.h"

namespace bitqueens::cli {

/// "about 3 min".
std::string describeTime(double seconds);

/// "42%, about 3 min left".
std::string describeProgress(double share, std::chrono::duration<double> elapsed);

/// One line that rewrites itself: on a terminal only, and only once the work proves slow.
class ProgressLine {
public:
    explicit ProgressLine(const Console& console) : console_(console) {}
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine() { clear(); }

    void showShare(const std::string& name, double share);
    void showCalls(const std::string& name, Count calls);
    /// Call it before anything else is printed.
    void clear();

private:
    using Clock = std::chrono::steady_clock;

    void show(const std::string& name, const std::string& state);

    const Console& console_;
    Clock::time_point start_ = Clock::now();
    Clock::time_point nextShown_ = start_ + std::chrono::milliseconds(500);
    std::size_t width_ = 0;
    /// While the line stands, Ctrl-C waits for it to be wiped.
    std::optional<DeferInterrupt> deferral_;
};

}  // namespace bitqueens::cli
