#pragma once

#include <atomic>
#include <mutex>
#include <vector>

#include "count/halves/huge_pages.h"
#include "count/halves/set_numbers.h"
#include "count/halves/words.h"

namespace bitqueens::counting::halves {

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
