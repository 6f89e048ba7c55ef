// Predicts the method's time from a sample of each half.
#include <cmath>
#include <random>

#include "count/halves/halves.h"
#include "count/halves/lists.h"

namespace bitqueens::counting {
namespace {

using namespace halves;

Mask anyBitOf(Mask mask, std::minstd_rand& random) {
    for (auto skip = random() % std::popcount(mask); skip > 0; --skip) mask &= mask - 1;
    return lowestBit(mask);
}

/// The ways to fill a half beside an average middle queen. This is Knuth's estimate: a random
/// descent stands for the product of the choices that it had.
double waysToFill(const CutBoard& board, const HalfRows& open) {
    const int rows = board.rowsInHalf();
    const int descents = 2 * rows * rows + 1;
    std::minstd_rand random;
    double total = 0;
    for (int descent = 0; descent < descents; ++descent) {
        const Mask middle = board.middle() == 0 ? 0 : anyBitOf(board.middle(), random);
        Mask row = 0;
        Mask ld = 0;
        Mask rd = 0;
        double ways = 1;
        for (int depth = 0; depth < rows; ++depth) {
            const Mask pos = open[depth] & ~(row | ld | rd | attackedBy(middle, rows - depth));
            ways *= std::popcount(pos);
            if (pos == 0) break;
            const Mask p = anyBitOf(pos, random);
            row |= p;
            ld = (ld | p) << 1;
            rd = (rd | p) >> 1;
        }
        total += ways;
    }
    return total / descents;
}

double choose(int n, int k) {
    if (k < 0 || k > n) return 0;
    double ways = 1;
    for (int i = 1; i <= k; ++i) ways = ways * (n - k + i) / i;
    return ways;
}

/// The ways to share the columns that are left beside a middle queen, or 0 for none.
double splitsBeside(const CutBoard& board, Mask middle) {
    const Mask shared = board.topReach() & board.bottomReach() & ~middle;
    const Mask topOnly = board.topReach() & ~board.bottomReach() & ~middle;
    return choose(std::popcount(shared), board.rowsInHalf() - std::popcount(topOnly));
}

/// The shorter lists that go into one list of a half, down to those that are kept.
double listsPerHalf(const OpenSquares& open) {
    const int n = open.size();
    double density = 0;
    for (int row = 0; row < n; ++row) density += std::popcount(open.inRow(row)) / (1.0 * n * n);
    double lists = 0;
    double inRow = 1;
    for (int rows = n / 2; rows > keptRows(n); --rows) {
        inRow *= rows * density;
        lists += inRow;
    }
    return lists;
}

// Nanoseconds, fitted to a hundred boards from 8×8 to 20×20 on a processor with AVX2. Nearly all
// came within a factor of 1.5.
constexpr double kToStart = 4000;
constexpr double kPerMask = 25;
constexpr double kPerStoredSet = 230;
constexpr double kPerShorterList = 25;
constexpr double kPerNarrowWord = 3.2;
constexpr double kPerWideWordAndRow = 0.65;
/// Splitting turns away more of the pairs the longer the lists are, hence the power.
constexpr double kPerPair = 0.16;
constexpr double kPowerOfPairs = 0.75;

}  // namespace

double halvesCost(const OpenSquares& open) {
    const CutBoard board(open);
    const int n = board.size();
    double splits = board.hasMiddleRow() ? 0 : splitsBeside(board, 0);
    for (Mask rest = board.middle(); rest != 0; rest &= rest - 1) {
        splits += splitsBeside(board, lowestBit(rest));
    }
    const double sets = std::max(1.0, splits / std::max(1, std::popcount(board.middle())));
    const double tops = waysToFill(board, board.top()) / sets;
    const double bottoms = waysToFill(board, board.bottom()) / sets;

    const double perWord = fitsNarrowWord(n)
                               ? kPerNarrowWord
                               : kPerWideWordAndRow * (board.rowsInHalf() - keptRows(n));
    // With a middle row, one list of tops serves many splits.
    const double halvesListed = board.hasMiddleRow() ? 1 : 2;
    const double perSplit =
        halvesListed * (kPerShorterList * listsPerHalf(open) + perWord * (tops + bottoms)) +
        kPerPair * std::pow(tops * bottoms, kPowerOfPairs);
    const double stores = board.top() == board.bottom() ? 1 : 2;
    return kToStart + std::ldexp(kPerMask, n) + kPerStoredSet * stores * sets +
           perSplit * splits / board.symmetries();
}

}  // namespace bitqueens::counting
