// Every count and export belongs to the board and rules on show.
#include "window_fixture.h"

namespace bitqueens::test {
namespace {

using WhatIsOnShow = Window;

TEST_F(WhatIsOnShow, ABrokenSearchIsCountedAgainWhenBit0ChangesSides) {
    click({0, 0});
    trigger("noRd");
    EXPECT_EQ(settledCount(), "1,708");
    trigger("bit0Left");
    EXPECT_EQ(settledCount(), "2,009");
    EXPECT_EQ(exportedCount(), "2009\n");
}

TEST_F(WhatIsOnShow, ALessonExportsItsOwnBoard) {
    openAndWait(writeFile("my.in", "6\n"));
    session->lessons.play({{.scenes = {{.board = Board(5)}}}});
    EXPECT_EQ(exportedCount(), "10\n");
    press("watch");
    EXPECT_EQ(exportedCount(), "4\n");
}

TEST_F(WhatIsOnShow, AnyActivityCanFollowAnyOther) {
    click({0, 0});
    const Board mine = board();
    for (Activity* from : session->activities.all()) {
        for (Activity* to : session->activities.all()) {
            for (Activity* step : {from, to}) session->activities.switchTo(*step);
            press("watch");
            EXPECT_EQ(session->stage.onShow->board, mine);
            EXPECT_TRUE(session->stage.view.editable());
            EXPECT_TRUE(stage().isVisible());
            EXPECT_FALSE(quiz().question());
        }
    }
}

}  // namespace
}  // namespace bitqueens::test
