#pragma once

#include <atomic>

namespace bitqueens {

/// A caller that will never stop the work passes no flag.
inline bool stopRequested(const std::atomic<bool>* stop) {
    return stop != nullptr && *stop;
}

}  // namespace bitqueens
