#pragma once

#include <ctime>

namespace bitqueens::bench {

/// The processor time of one call, which other programs disturb far less than the wall clock.
/// A quick call is repeated until `atLeast` seconds have passed, and the mean is given.
template <class Function>
double cpuSeconds(const Function& function, double atLeast = 0) {
    const std::clock_t start = std::clock();
    double spent = 0;
    int calls = 0;
    do {
        function();
        ++calls;
        spent = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    } while (spent < atLeast);
    return spent / calls;
}

}  // namespace bitqueens::bench
