#pragma once

#include <bitqueens/bits.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace bitqueens::counting::halves {

/// Numbers the sets of up to `most` of n columns without gaps. A table indexed by the masks
/// themselves would be nearly empty, and slow to clear.
class SetNumbers {
public:
    SetNumbers(int n, int most) : firstWithHighBits_((lowBits(n) >> kLowBits) + 1) {
        // Small sets come first, so those that fit beside any high bits are an unbroken run.
        std::array<std::uint32_t, kLowBits + 1> upToSize{};
        std::uint32_t next = 0;
        for (int size = 0; size <= kLowBits; ++size) {
            for (Mask low = 0; low < ofLowBits_.size(); ++low) {
                if (std::popcount(low) == size) ofLowBits_[low] = static_cast<std::uint8_t>(next++);
            }
            upToSize[size] = next;
        }
        for (Mask high = 0; high < firstWithHighBits_.size(); ++high) {
            firstWithHighBits_[high] = count_;
            const int room = most - std::popcount(high);
            if (room >= 0) count_ += upToSize[std::min(room, kLowBits)];
        }
    }

    std::size_t count() const { return count_; }

    std::size_t of(Mask columns) const {
        return firstWithHighBits_[columns >> kLowBits] + ofLowBits_[columns & lowBits(kLowBits)];
    }

private:
    static constexpr int kLowBits = 6;

    std::array<std::uint8_t, 1 << kLowBits> ofLowBits_{};
    std::vector<std::uint32_t> firstWithHighBits_;
    std::uint32_t count_ = 0;
};

}  // namespace bitqueens::counting::halves
