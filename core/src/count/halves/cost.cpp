// Predicts the method's time from the number of open squares in each row of each lattice.
#include <algorithm>
#include <cmath>

#include "count/halves/cuts.h"
#include "count/halves/halves.h"

namespace bitqueens::counting {
namespace halves {
namespace {

// Nanoseconds, fitted to boards from 12×12 to 20×20 on a processor with AVX2.
constexpr double kToStart = 30'000;
constexpr double kPerRowSet = 6000;
constexpr double kPerPlacement = 20;
constexpr double kPerTwoRowSets = 700;
constexpr double kPerCell = 0.4;
constexpr double kPerTest = 0.004;

/// Two queens of a lattice share a diagonal with about this chance, over the board's size.
constexpr double kClash = 3.2;
/// What padding adds to a group of even placements, and of odd ones.
constexpr std::array<double, 2> kPaddingOfAGroup{8, 2};

/// The sets of rows of one parity in which both colours have open squares.
struct RowSets {
    double count = 0;
    /// The mean number of placements of each colour.
    std::array<double, 2> placements{};
};

/// The sum, over the sets of that many rows, of the product of `in` for its rows and `out` for the
/// others.
double sumOverSets(int rows, std::span<const double> in, std::span<const double> out) {
    std::array<double, kMaxHalvesSize> sums{1};
    for (std::size_t row = 0; row < in.size(); ++row) {
        for (int k = rows; k >= 0; --k) {
            sums[k] = sums[k] * out[row] + (k > 0 ? sums[k - 1] * in[row] : 0);
        }
    }
    return sums[rows];
}

RowSets rowSetsOf(const OpenSquares& open, Parity parity, int blackEvenRows) {
    constexpr Mask kEvenColumns = 0x5555'5555;
    const int n = open.size();
    std::array<std::vector<double>, 2> squares, any;
    for (int row = parity; row < n; row += 2) {
        for (const int colour : {Black, White}) {
            const int count = std::popcount(open.inRow(row) & kEvenColumns << (row + colour) % 2);
            squares[colour].push_back(count);
            any[colour].push_back(count > 0 ? 1 : 0);
        }
    }
    RowSets sets{sumOverSets(queensOn(Black, parity, blackEvenRows, n), any[Black], any[White])};
    for (const Colour colour : {Black, White}) {
        const int queens = queensOn(colour, parity, blackEvenRows, n);
        const double columns = linesOf((colour + int{parity}) % 2 == 0 ? Even : Odd, n);
        double ways = sumOverSets(queens, squares[colour], any[1 - colour]);
        for (int i = 0; i < queens; ++i) ways *= (1 - i / columns) * std::exp(-kClash * i / n);
        sets.placements[colour] = ways / std::max(sets.count, 1.0);
    }
    return sets;
}

}  // namespace

double costOfCuts(const OpenSquares& open, int blackEvenRows) {
    const int n = open.size();
    const RowSets even = rowSetsOf(open, Even, blackEvenRows);
    const RowSets odd = rowSetsOf(open, Odd, blackEvenRows);
    std::array<double, 2> groups{};
    for (const Parity parity : {Even, Odd}) {
        const std::vector<double> ones(linesOf(parity, n), 1);
        groups[parity] = sumOverSets(queensOn(Black, parity, blackEvenRows, n), ones, ones);
    }
    double pairing = kPerTwoRowSets + kPerCell * groups[Even] * groups[Odd];
    for (const Colour colour : {Black, White}) {
        const auto padded = [](double placements, double most, Parity rows) {
            return placements + kPaddingOfAGroup[rows] * std::min(placements, most);
        };
        pairing += kPerTest * padded(even.placements[colour], groups[colour], Even) *
                   padded(odd.placements[colour], groups[1 - colour], Odd);
    }
    double listing = 0;
    for (const RowSets& sets : {even, odd}) {
        listing += sets.count *
                   (kPerRowSet + kPerPlacement * (sets.placements[Black] + sets.placements[White]));
    }
    return kToStart + listing + even.count * odd.count * pairing;
}

}  // namespace halves

double halvesCost(const OpenSquares& open) {
    constexpr double kMostLostBySymmetry = 400;
    double cost = 0;
    for (const int blackEvenRows : halves::possibleBlackEvenRows(open.size())) {
        cost += halves::costOfCuts(open, blackEvenRows);
    }
    // Symmetry saves less than it might on short lists, whose cells and blocks are part empty.
    const auto symmetries = static_cast<double>(open.symmetries().size());
    return cost / symmetries +
           std::min(cost, kMostLostBySymmetry * std::sqrt(cost)) * (1 - 1 / symmetries);
}

}  // namespace bitqueens::counting
