// What every speed is a multiple of: the three-mask recursion in 32 bits, on one thread, with no
// symmetry, no pruning and no way to stop it. Each argument is the mask of a row's blocked squares.
#include <array>
#include <cstdint>
#include <cstdlib>
#include <iostream>

namespace {

using Word = std::uint32_t;
constexpr int kMaxSize = 32;

/// A global, as in the contest programs: one more argument would slow the recursion down.
Word all = 0;

std::uint64_t place(Word row, Word ld, Word rd, const Word* blocked) {
    if (row == all) return 1;
    std::uint64_t solutions = 0;
    Word pos = all & ~(row | ld | rd | *blocked);
    while (pos != 0) {
        const Word p = pos & (~pos + 1);
        solutions += place(row | p, (ld | p) << 1, (rd | p) >> 1, blocked + 1);
        pos &= pos - 1;
    }
    return solutions;
}

}  // namespace

int main(int argc, char** argv) {
    const int n = argc - 1;
    if (n < 1 || n > kMaxSize) {
        std::cerr << "bitqueens-yardstick: give a mask for each of 1 to 32 rows\n";
        return 2;
    }
    all = ~Word{0} >> (kMaxSize - n);
    std::array<Word, kMaxSize> blocked{};
    for (int row = 0; row < n; ++row) {
        blocked[row] = static_cast<Word>(std::strtoul(argv[row + 1], nullptr, 10));
    }
    std::cout << place(0, 0, 0, blocked.data()) << '\n';
}
