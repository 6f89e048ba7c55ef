// Every count and export belongs to the board and rules on show.
#include "gui/window_fixture.h"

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
    for (Mode* from : session->modes.all()) {
        for (Mode* to : session->modes.all()) {
            for (Mode* step : {from, to}) session->modes.switchTo(*step);
            press("watch");
            EXPECT_EQ(session->workspace.viewState->board, mine);
            EXPECT_TRUE(session->workspace.view.editable());
            EXPECT_TRUE(boardView().isVisible());
            EXPECT_FALSE(quiz().question());
        }
    }
}

}  // namespace
}  // namespace bitqueens::test
