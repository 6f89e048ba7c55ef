#pragma once

#include <chrono>
#include <functional>
#include <thread>

namespace bitqueens::test {

/// How long a test waits for another process.
inline constexpr int kPatienceMs = 30'000;

inline bool eventually(const std::function<bool()>& condition) {
    for (int waited = 0; waited < kPatienceMs; waited += 5) {
        if (condition()) return true;
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    return false;
}

}  // namespace bitqueens::test
