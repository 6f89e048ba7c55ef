#include <gtest/gtest.h>

#include <bitqueens/count.h>
#include <bitqueens/search.h>

#include "support/csplib.h"
#include "support/public_data.h"

namespace bitqueens::test {
namespace {

/// Its numbers are n, the number of diagonals, and then each one's index and direction.
Board withoutDiagonals(const std::filesystem::path& file) {
    std::ifstream in(file);
    std::vector<int> numbers;
    while (in.peek() != EOF) {
        if (std::isdigit(in.peek()) != 0) {
            in >> numbers.emplace_back();
        } else {
            in.ignore();
        }
    }
    const int n = numbers.at(0);
    Board board(n);
    for (std::size_t i = 2; i + 1 < numbers.size(); i += 2) {
        for (int row = 0; row < n; ++row) {
            const Square square{row,
                                numbers[i + 1] == 1 ? numbers[i] - row : numbers[i] + row - n + 1};
            if (board.contains(square)) board.set(square, Cell::Blocked);
        }
    }
    return board;
}

class ExcludedDiagonals : public testing::TestWithParam<int> {};

TEST_P(ExcludedDiagonals, TakeThePublishedCalls) {
    if (!publicData()) GTEST_SKIP() << kNoPublicData;
    const std::filesystem::path folder = *publicData() / "csplib-079";
    std::ifstream answers(folder / "answers.tsv");
    std::string name;
    std::getline(answers, name);
    int checked = 0;
    int n = 0;
    Count published = 0;
    for (std::string solvable; answers >> name >> n >> solvable >> published;) {
        if (n != GetParam()) continue;
        Search search(withoutDiagonals(folder / name), {.bit0 = BitOrder::Left});
        Count calls = 0;
        while (search.depth() < n && search.nextCall()) ++calls;
        EXPECT_EQ(search.depth() == n, solvable == "yes") << name;
        EXPECT_EQ(calls, published) << name;
        ++checked;
    }
    EXPECT_GT(checked, 0);
}

INSTANTIATE_TEST_SUITE_P(Sizes, ExcludedDiagonals, testing::Range(10, 22),
                         testing::PrintToStringParamName());

TEST(HoleyQueens, GiveThePublishedCounts) {
    if (!publicData()) GTEST_SKIP() << kNoPublicData;
    std::ifstream answers(*publicData() / "kattis-holey" / "sample.ans");
    std::vector<Count> counts;
    for (const ReadBoard& read : boardsInFile(*publicData() / "kattis-holey" / "sample.in")) {
        counts.push_back(countSolutions(read.board, {}).value());
    }
    EXPECT_EQ(counts, std::vector<Count>(std::istream_iterator<Count>(answers), {}));
}

}  // namespace
}  // namespace bitqueens::test
