// The views draw an execution that they know nothing of.
#include <gmock/gmock.h>

#include "gui/export/picture_file.h"
#include "gui/shell/menus.h"
#include "gui/window_fixture.h"
#include "gui/written_text.h"

namespace bitqueens::test {
namespace {

/// Puts down the four queens of a known solution, one to a line.
class Dealer : public Recording::Steps {
public:
    int size() const override { return 5; }
    StepInfo info(int step, StepSize /*size*/) const override { return {.solution = step == 4}; }

    Snapshot snapshot(int step, const SnapshotOptions& /*options*/) const override {
        constexpr std::array<Mask, 4> kQueens = {0b0010, 0b1000, 0b0001, 0b0100};
        BoardState state{
            .board = Board(4),
            .phase = step == 4 ? BoardState::Phase::Counted : BoardState::Phase::Searching};
        state.masks = {{{"cols"}, {"up", {1, 1}}, {"down", {-1, -1}}}};
        for (int row = 0; row < step; ++row) {
            const Mask p = kQueens.at(row);
            const auto [cols, up, down] = state.rows.back().masks;
            state.rows.back().p = p;
            state.rows.push_back({{{cols | p, (up | p) << 1, (down | p) >> 1}}});
        }
        return {.source = {{"begin", "deal(2)", "deal(8)", "deal(1)", "deal(4)"}, Span{step, 0, 4}},
                .sentence = {"Dealt " + std::to_string(step)},
                .stack = {{{"cols", Role::Row}}, {{"main", {state.rows.back().masks.row}}}},
                .board = state};
    }
};

class AnyExecution : public Window {
protected:
    void SetUp() override {
        Window::SetUp();
        session->workspace.viewState.show(
            {.board = Board(4),
             .recording = std::make_shared<Recording>(std::make_shared<Dealer>())});
        awaitIndex();
    }

    QStringList wordsOn(const char* view) const {
        QStringList words;
        for (const WrittenText& written : textWrittenBy(child(view))) words << written.text;
        return words;
    }
};

TEST_F(AnyExecution, IsSteppedAndDrawnByEveryView) {
    type("Right Right Right Left");
    ASSERT_TRUE(eventually([&] { return playback().phase() == 1; }));
    EXPECT_EQ(boardView().scene().pose.queens, (std::vector{1, 3}));
    EXPECT_THAT(wordsOn("stage"), testing::IsSupersetOf({"cols", "up", "down"}));
    EXPECT_FALSE(wordsOn("stage").contains("pos"));
    EXPECT_TRUE(wordsOn("code").join("").contains("deal(8)"));
    EXPECT_THAT(wordsOn("stack"), testing::IsSupersetOf({"main", "1010"}));
    EXPECT_EQ(child("sentence").accessibleDescription(), "Dealt 2 ");

    QTest::mouseClick(&child("timeline"), Qt::LeftButton, {},
                      child("timeline").rect().bottomRight());
    EXPECT_EQ(playback().tally(), (Tally{4, 1}));
    EXPECT_TRUE(wordsOn("stage").join("").contains("Solution"));
}

TEST_F(AnyExecution, IsExportedAsAStillAndAsAnAnimation) {
    type("Right");
    const std::atomic<bool> stop = false;
    PictureOrder order{pictureOnShow(session->workspace, session->watch, Theme::light()),
                       PictureFormat::Svg};
    ASSERT_FALSE(writePicture(order, toPath(folder.filePath("a.svg")), {stop}));
    EXPECT_TRUE(readFile(folder.filePath("a.svg")).contains("Dealt"));

    order.format = PictureFormat::Gif;
    order.moments = std::get<std::vector<Moment>>(momentsOf(order.picture.moment, {}, stop));
    EXPECT_EQ(order.moments.size(), 4U);
    ASSERT_FALSE(writePicture(order, toPath(folder.filePath("a.gif")), {stop}));
    EXPECT_TRUE(readFile(folder.filePath("a.gif")).startsWith("GIF89a"));
}

}  // namespace
}  // namespace bitqueens::test
