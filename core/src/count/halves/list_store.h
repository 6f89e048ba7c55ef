#pragma once

#include <bitqueens/bits.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <mutex>
#include <span>
#include <vector>

#include "count/halves/words.h"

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

/// Asks the system to back `memory` with huge pages, if it has them. Meeting fresh memory 4 KB at
/// a time can take a fifth of a short count.
void preferHugePages(std::span<std::byte> memory);

/// Lists kept by their set of columns, for all threads. Nobody waits for a list: a thread that
/// misses one makes it, and now and then two make the same.
template <typename Word>
class ListStore {
public:
    ListStore(int n, int mostRows) : numbers_(n, mostRows), lists_(numbers_.count()) {}

    /// A padded list, or one with null data if none is kept yet.
    std::span<const Word> find(Mask columns) const {
        const Word* const record = lists_[numbers_.of(columns)].load(std::memory_order_acquire);
        if (record == nullptr) return {};
        return {record + 1, static_cast<std::size_t>(record[0])};
    }

    /// Copies a padded list, and returns the copy.
    std::span<const Word> keep(Mask columns, std::span<const Word> list) {
        Word* const record = allocate(1 + list.size() + kPadding);
        record[0] = static_cast<Word>(list.size());
        std::copy_n(list.data(), list.size() + kPadding, record + 1);
        lists_[numbers_.of(columns)].store(record, std::memory_order_release);
        return {record + 1, list.size()};
    }

private:
    /// A small count needs only the first page. The later ones have room for several huge pages.
    static constexpr std::size_t kFirstPageWords = 1 << 18;
    static constexpr std::size_t kLaterPageWords = (std::size_t{32} << 20) / sizeof(Word);

    Word* allocate(std::size_t words) {
        const std::lock_guard lock(allocating_);
        if (unused_.size() < words) {
            const std::size_t usual =
                pages_.empty() ? std::min(kFirstPageWords, lists_.size() * 32) : kLaterPageWords;
            const std::size_t size = std::max(words, usual);
            std::unique_ptr<Word[]> page(new Word[size]);
            pages_.push_back(std::move(page));
            unused_ = {pages_.back().get(), size};
            preferHugePages(std::as_writable_bytes(unused_));
        }
        Word* const start = unused_.data();
        unused_ = unused_.subspan(words);
        return start;
    }

    SetNumbers numbers_;
    /// Each points to a length, which the words follow.
    std::vector<std::atomic<const Word*>> lists_;

    /// Guards the two below.
    std::mutex allocating_;
    std::vector<std::unique_ptr<Word[]>> pages_;
    std::span<Word> unused_;
};

}  // namespace bitqueens::counting::halves
