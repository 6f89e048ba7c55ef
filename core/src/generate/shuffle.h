#pragma once

#include <numeric>
#include <random>
#include <utility>
#include <vector>

namespace bitqueens::making {

/// The standard fixes this engine's output, but neither std::shuffle's nor any distribution's.
using Random = std::mt19937_64;

/// The numbers from 0 to `count - 1`, in a random order.
inline std::vector<int> shuffledNumbers(int count, Random& random) {
    std::vector<int> numbers(count);
    std::iota(numbers.begin(), numbers.end(), 0);
    for (std::size_t left = numbers.size(); left > 1; --left) {
        std::swap(numbers[left - 1], numbers[random() % left]);
    }
    return numbers;
}

}  // namespace bitqueens::making
