#pragma once

#include <atomic>

namespace bitqueens::check {

/// Set it from any thread to end the work early. May be null.
using StopFlag = const std::atomic<bool>*;

/// Unwinds the work, so that destructors end its processes and remove its files. The functions
/// that this layer offers catch it.
struct Stopped {};

inline void throwIfStopped(StopFlag stop) {
    if (stop != nullptr && *stop) throw Stopped();
}

}  // namespace bitqueens::check
