#include <gtest/gtest.h>

#include <QTest>
#include <future>
#include <numeric>

#include "gui/common/job.h"

namespace bitqueens::test {
namespace {

void runUntilStopped(const Job::Run& run) {
    while (!*run.stop()) std::this_thread::yield();
}

TEST(Job, DeliversInOrderOnTheGuiThread) {
    std::vector<int> expected(500);
    std::iota(expected.begin(), expected.end(), 0);
    std::vector<int> delivered;
    const std::thread::id gui = std::this_thread::get_id();
    Job job;
    job.start([&](const Job::Run& run) {
        EXPECT_NE(std::this_thread::get_id(), gui);
        for (const int number : expected) {
            run.post([&, number] {
                EXPECT_EQ(std::this_thread::get_id(), gui);
                delivered.push_back(number);
            });
        }
    });
    EXPECT_TRUE(QTest::qWaitFor([&] { return delivered == expected; }, 30'000));
}

TEST(Job, DropsWhatAnOlderRunHasPosted) {
    std::vector<std::string> delivered;
    std::promise<void> hasPosted;
    Job job;
    job.start([&](const Job::Run& run) {
        run.post([&] { delivered.emplace_back("old"); });
        hasPosted.set_value();
        runUntilStopped(run);
    });
    hasPosted.get_future().wait();
    job.start([&](const Job::Run& run) { run.post([&] { delivered.emplace_back("new"); }); });
    ASSERT_TRUE(QTest::qWaitFor([&] { return !delivered.empty(); }, 30'000));
    EXPECT_EQ(delivered, std::vector<std::string>{"new"});
}

TEST(Job, StopsItsRunAndWaitsForItWhenDestroyed) {
    std::promise<void> hasStarted;
    bool ended = false;
    {
        Job job;
        job.start([&](const Job::Run& run) {
            hasStarted.set_value();
            runUntilStopped(run);
            run.post([] { ADD_FAILURE() << "delivered after its job had gone"; });
            ended = true;
        });
        hasStarted.get_future().wait();
    }
    QCoreApplication::processEvents();
    EXPECT_TRUE(ended);
}

}  // namespace
}  // namespace bitqueens::test
