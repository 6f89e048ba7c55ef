#include "count/halves/list_store.h"

#ifdef __linux__
#include <sys/mman.h>

#include <memory>
#endif

namespace bitqueens::counting::halves {

void preferHugePages([[maybe_unused]] std::span<std::byte> memory) {
#ifdef __linux__
    constexpr std::size_t kHugePageBytes = std::size_t{2} << 20;
    void* start = memory.data();
    std::size_t size = memory.size();
    if (std::align(kHugePageBytes, kHugePageBytes, start, size) == nullptr) return;
    // It is only a hint, so a refusal changes nothing.
    madvise(start, size / kHugePageBytes * kHugePageBytes, MADV_HUGEPAGE);
#endif
}

}  // namespace bitqueens::counting::halves
