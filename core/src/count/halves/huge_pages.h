#pragma once

#include <cstddef>
#include <span>

namespace bitqueens::counting::halves {

/// Asks the system to back `memory` with huge pages, if it has them. Meeting fresh memory 4 KB at
/// a time can take a fifth of a short count.
void preferHugePages(std::span<std::byte> memory);

}  // namespace bitqueens::counting::halves
