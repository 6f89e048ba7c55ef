#include <gtest/gtest.h>

#include <QPointer>
#include <QPushButton>
#include <QTest>

#include "gui/modes/watch/race_dialog.h"
#include "gui/shell/session.h"

namespace bitqueens::test {
namespace {

using namespace std::chrono_literals;

void runToTheEnd(Race& race) {
    race.start();
    ASSERT_TRUE(QTest::qWaitFor([&] { return !race.running(); }, 60'000));
}

TEST(Race, EveryRunnerFinishesWithTheSameCount) {
    Race race(Board(8), {1ms, 60s});
    runToTheEnd(race);
    for (const Lane& lane : race.standings()) {
        EXPECT_EQ(lane.state, Lane::State::Finished);
        EXPECT_EQ(lane.lap.solutions, 92);
    }
}

TEST(Race, SlowRunnersAreGivenUp) {
    Race race(Board(64), {1ms, 20ms});
    runToTheEnd(race);
    for (const Lane& lane : race.standings()) EXPECT_EQ(lane.state, Lane::State::GivenUp);
}

TEST(Race, ASpeedAgainstAGivenUpRunnerIsOnlyABound) {
    Standings standings;
    standings[0] = {Runner::Squares, Lane::State::GivenUp, {.seconds = 5}};
    standings[2] = {Runner::Masks, Lane::State::Finished, {92, 0.25, 1}};
    EXPECT_TRUE(raceText(standings).contains("250 ms; over 20 times as fast; solutions: 92"));
    standings[0].state = Lane::State::Finished;
    EXPECT_TRUE(raceText(standings).contains("250 ms; 20 times as fast"));
}

TEST(Race, TheDialogStopsRunsAgainAndClosesInMidRace) {
    Session session;
    QWidget window;
    Appearance appearance(session.preferences, window);
    const QPointer dialog = new RaceDialog(Board(64), appearance, &window);
    dialog->show();
    const auto press = [&](const char* name) {
        QTest::mouseClick(dialog->findChild<QPushButton*>(name), Qt::LeftButton);
    };
    const auto lanesSaying = [&](const char* word) {
        return dialog->findChild<QWidget*>("raceLanes")->accessibleDescription().count(word);
    };
    press("raceStop");
    EXPECT_EQ(lanesSaying("stopped"), 4);
    press("raceAgain");
    EXPECT_EQ(lanesSaying("running"), 1);
    EXPECT_EQ(lanesSaying("waiting"), 3);
    press("raceClose");
    EXPECT_TRUE(QTest::qWaitFor([&] { return dialog.isNull(); }));
}

}  // namespace
}  // namespace bitqueens::test
