// The judge against functions that stand in for programs.
#include <gmock/gmock.h>

#include "grader/judge.h"
#include "grader/test_set.h"
#include "grader/wrong_searches.h"
#include "support/oracle.h"

namespace bitqueens::check {
namespace {

Report judged(Task task, int maxSize, const std::function<Answer(const Test&)>& answer) {
    const Runner run = [&](const Test& test) { return Outcome{{std::to_string(answer(test))}}; };
    return findSmallestFailure(run, task, trialBoards(task, maxSize, nullptr), nullptr);
}

TEST(TrialBoards, GrowAndMostlyHaveSolutions) {
    const auto tests = trialBoards(Task::Blocked, 7, nullptr);
    EXPECT_TRUE(std::ranges::is_sorted(tests, {}, [](const auto& t) { return t.board.size(); }));
    int solvable = 0;
    int fromFour = 0;
    for (const auto& each : tests) {
        EXPECT_EQ(each.expected, test::solveBySquares(each.board).size());
        fromFour += each.board.size() >= 4;
        solvable += each.board.size() >= 4 && each.expected > 0;
    }
    EXPECT_GT(solvable, fromFour / 2);
}

TEST(Judge, NamesEveryKnownMistakeAndNeverAnother) {
    for (const Task task : {Task::Blocked, Task::Open}) {
        for (const WrongSearch* search : wrongSearchesOf(task)) {
            // No blocked board that is tried has that many solutions.
            if (task == Task::Blocked && search->mistake == Mistake::TotalInSixteenBits) continue;
            SCOPED_TRACE(static_cast<int>(search->mistake));
            const Report report = judged(task, defaultMaxSize(task), [&](const auto& each) {
                return search->answer(each, nullptr).value();
            });
            EXPECT_EQ(report.cause.kind, Cause::Kind::KnownMistake);
            EXPECT_EQ(report.cause.mistake, search->mistake);
        }
    }
}

TEST(Judge, OneBoardThatDisagreesClearsAMistake) {
    const Report report = judged(Task::Blocked, 8, [](const auto& each) {
        return each.board == Board(7) ? each.expected : 2 * each.expected;
    });
    EXPECT_EQ(report.cause.kind, Cause::Kind::Unexplained);
}

TEST(Judge, OneSmallWrongAnswerNamesNoMistake) {
    const Report report = judged(Task::Open, 1, [](const auto&) { return 7; });
    EXPECT_EQ(report.cause.kind, Cause::Kind::Unexplained);
}

TEST(Judge, ShrinksAFailureToTheSquaresThatMatter) {
    const Report report = judged(Task::Blocked, 8, [](const auto& each) {
        return each.board.size() >= 6 ? 0 : each.expected;
    });
    EXPECT_EQ(report.failure->board.size(), 6);
    EXPECT_EQ(report.failure->board.countOf(Cell::Open), 6);
    EXPECT_EQ(report.failure->expected, 1);
    EXPECT_EQ(report.failure->got, "0");
}

TEST(TestSet, HasSolutionsAndCatchesEveryKnownMistake) {
    const TestSet set = *makeTests(Task::Blocked, {});
    ASSERT_EQ(set.tests.size(), 20);
    EXPECT_EQ(set.tests.front().board.size(), 4);
    EXPECT_EQ(set.tests.back().board.size(), 13);
    EXPECT_THAT(set.missed, testing::IsEmpty());
    for (const auto& each : set.tests) EXPECT_GT(each.expected, 0);
    for (const WrongSearch* search : wrongSearchesOf(Task::Blocked)) {
        EXPECT_TRUE(std::ranges::any_of(set.tests, [&](const auto& each) {
            const std::optional<Answer> answer = search->answer(each, nullptr);
            return answer && *answer != static_cast<Answer>(each.expected);
        })) << static_cast<int>(search->mistake);
    }
}

}  // namespace
}  // namespace bitqueens::check
