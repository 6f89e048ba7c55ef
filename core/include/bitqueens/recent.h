// Internal: not installed.
#pragma once

#include <algorithm>
#include <list>
#include <utility>

namespace bitqueens {

/// The last `most` results that were kept, the latest first.
template <class Key, class Value, std::size_t most>
class Recent {
public:
    using Entry = std::pair<Key, Value>;

    /// Null if it is not among them.
    const Value* find(const Key& key) const {
        const auto found = std::ranges::find(entries_, key, &Entry::first);
        return found == entries_.end() ? nullptr : &found->second;
    }

    void keep(Key key, Value value) {
        entries_.remove_if([&](const Entry& entry) { return entry.first == key; });
        entries_.emplace_front(std::move(key), std::move(value));
        if (entries_.size() > most) entries_.pop_back();
    }

    const std::list<Entry>& entries() const { return entries_; }

private:
    std::list<Entry> entries_;
};

}  // namespace bitqueens
