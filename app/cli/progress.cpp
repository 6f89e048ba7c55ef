#include "cli/progress.h"

#include <algorithm>

#include "io/tables.h"

namespace bitqueens::cli {
namespace {

/// A line that wraps cannot be rewritten.
constexpr std::size_t kLongestName = 36;

}  // namespace

std::string describeProgress(double share, std::chrono::duration<double> elapsed) {
    std::string text = std::to_string(static_cast<int>(share * 100)) + '%';
    if (share > 0) text += ", " + describeTime(elapsed.count() * (1 - share) / share) + " left";
    return text;
}

void ProgressLine::show(const std::string& name, const std::string& state) {
    if (!console_.errIsTerminal || Clock::now() < nextShown_) return;
    nextShown_ = Clock::now() + std::chrono::milliseconds(200);
    if (!deferral_) deferral_.emplace(console_.interrupt);

    std::string line = (name.size() > kLongestName ? "Board" : "Board " + name) + ": " + state;
    width_ = std::max(width_, line.size());
    line.resize(width_, ' ');
    console_.err << '\r' + line << std::flush;
}

void ProgressLine::clear() {
    if (width_ == 0) return;
    // Two more for the ^C that a terminal echoes.
    console_.err << '\r' + std::string(width_ + 2, ' ') + '\r' << std::flush;
    width_ = 0;
    deferral_.reset();
}

}  // namespace bitqueens::cli
