// Stopping a count and following its progress. A count of these boards that failed to stop would
// never end, so no test needs a clock.
#include <gtest/gtest.h>

#include <bitqueens/count.h>

#include <algorithm>
#include <chrono>
#include <future>
#include <stdexcept>
#include <thread>
#include <vector>

namespace bitqueens {
namespace {

/// The first `reports` shares that a count reports, or fewer if it ends before.
std::vector<double> firstShares(const Board& board, CountOptions options, std::size_t reports) {
    std::atomic<bool> stop = false;
    std::vector<double> shares;
    options.stop = &stop;
    options.onProgress = [&](double share) {
        shares.push_back(share);
        if (shares.size() == reports) stop = true;
    };
    countSolutions(board, options);
    return shares;
}

TEST(CountStop, SetBeforehandGivesNothing) {
    const std::atomic<bool> stop = true;
    for (const int n : {1, 8, 24, 64}) EXPECT_FALSE(countSolutions(Board(n), {.stop = &stop}));
}

TEST(CountStop, NeverSetChangesNothing) {
    const std::atomic<bool> stop = false;
    EXPECT_EQ(countSolutions(Board(12), {.stop = &stop}), Count{14200});
}

TEST(CountStop, EndsEveryKernelFromAnotherThread) {
    for (const int n : {24, 32, 64}) {
        for (const Method method : {Method::Plain, Method::Batch, Method::Tightest}) {
            std::atomic<bool> stop = false;
            std::atomic<bool> running = false;
            const CountOptions options{method, 3, &stop, [&](double) { running = true; }};
            auto count =
                std::async(std::launch::async, [&] { return countSolutions(Board(n), options); });
            while (!running) std::this_thread::sleep_for(std::chrono::milliseconds(1));
            stop = true;
            EXPECT_FALSE(count.get()) << n;
        }
    }
}

TEST(CountProgress, RisesFromTheStartOnBoardsThatNeverEnd) {
    for (const int n : {24, 64}) {
        const std::vector<double> shares = firstShares(Board(n), {.threads = 1}, 3);
        ASSERT_EQ(shares.size(), 3U);
        EXPECT_GT(shares[0], 0);
        EXPECT_GT(shares[1], shares[0]);
        EXPECT_GT(shares[2], shares[1]);
        EXPECT_LT(shares[2], 1e-3);
    }
}

TEST(CountProgress, NeverFallsAsTasksFinish) {
    const std::vector<double> shares = firstShares(Board(20), {.threads = 3}, 5);
    ASSERT_EQ(shares.size(), 5U);
    EXPECT_TRUE(std::ranges::is_sorted(shares));
    EXPECT_GT(shares.front(), 0);
    EXPECT_LT(shares.back(), 1);
}

TEST(CountProgress, ReportsNeverOverlap) {
    std::atomic<bool> stop = false;
    std::atomic<int> inside = 0;
    std::atomic<int> reports = 0;
    const auto slowReport = [&](double) {
        EXPECT_EQ(++inside, 1);
        std::this_thread::sleep_for(std::chrono::milliseconds(150));
        --inside;
        if (++reports == 2) stop = true;
    };
    EXPECT_FALSE(countSolutions(Board(24), {Method::Auto, 4, &stop, slowReport}));
    EXPECT_GE(reports, 2);
}

TEST(CountProgress, AnExceptionFromItEndsTheCountAndReachesTheCaller) {
    std::atomic<bool> thrown = false;
    const auto failOnce = [&](double) {
        if (!thrown.exchange(true)) throw std::runtime_error("no room for the report");
    };
    EXPECT_THROW(countSolutions(Board(24), {.threads = 4, .onProgress = failOnce}),
                 std::runtime_error);
}

}  // namespace
}  // namespace bitqueens
