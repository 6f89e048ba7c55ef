// Predicts the method's time from a sample of each half.
#include <cmath>
#include <random>

#include "count/frontier.h"
#include "count/halves/halves.h"
#include "count/halves/lists.h"

namespace bitqueens::counting {
namespace {

using namespace halves;

/// Knuth's estimate: a random descent stands for the product of the choices that it had.
double waysToFill(const HalfRows& open, int rows) {
    constexpr int kDescents = 200;
    std::minstd_rand random;
    double total = 0;
    for (int descent = 0; descent < kDescents; ++descent) {
        Call call{.pos = open[0]};
        double ways = std::popcount(call.pos);
        for (int row = 1; row < rows && call.pos != 0; ++row) {
            Mask pos = call.pos;
            for (auto skip = random() % std::popcount(pos); skip > 0; --skip) pos &= pos - 1;
            call = call.after(lowestBit(pos), open[row]);
            ways *= std::popcount(call.pos);
        }
        total += ways;
    }
    return total / kDescents;
}

double choose(int n, int k) {
    double ways = 1;
    for (int i = 1; i <= k; ++i) ways = ways * (n - k + i) / i;
    return ways;
}

}  // namespace

double halvesCost(const OpenSquares& open) {
    const CutBoard board(open);
    const int n = board.size();
    const int rows = board.rowsInHalf();
    const double sets = choose(n, rows);
    double tops = waysToFill(board.top(), rows) / sets;
    double bottoms = waysToFill(board.bottom(), rows) / sets;
    double splits = sets / board.symmetries();
    if (board.hasMiddleRow()) {
        splits *= std::popcount(board.middle()) * (rows + 1.0) / n;
        tops *= 0.4;
        bottoms *= 0.4;
    }
    return 5000 + splits * (1000 + 3 * (tops + bottoms) + 0.05 * std::pow(tops * bottoms, 0.85));
}

}  // namespace bitqueens::counting
