#include <gmock/gmock.h>

#include <QClipboard>
#include <QComboBox>
#include <QImageReader>
#include <QLabel>
#include <QPointer>
#include <QSpinBox>

#include "gui/export/picture_file.h"
#include "gui/shell/menus.h"
#include "gui/window_fixture.h"

namespace bitqueens::test {
namespace {

using testing::HasSubstr;

const std::atomic<bool> kNeverStop = false;

Moment callOf(const Board& board, Count call) {
    return std::get<Moment>(
        reachCall({std::make_shared<TaughtExecution>(board)}, call, kNeverStop));
}

TEST(PictureStretch, ReachesEachCallWithTheTallyOfTheIndex) {
    const Board board(6);
    ExecutionIndex index{TaughtExecution(board)};
    index.extend(kFarthestCall);
    for (Count call = 1; call <= index.known().ticks; ++call) {
        const Moment moment = callOf(board, call);
        EXPECT_EQ(moment.execution->position().path, index.atTick(call)->position().path);
        EXPECT_EQ(moment.tally, index.tallyAt(*moment.execution));
    }
}

TEST(PictureStretch, EndsAtTheNextSolutionOrWithItsLastCall) {
    const auto lastOf = [](const AnimationRange& stretch) {
        const auto moments = momentsOf(callOf(Board(4), 2), stretch, kNeverStop);
        return std::get<std::vector<Moment>>(moments).back();
    };
    EXPECT_EQ(lastOf({}).execution->position().path, (Path{2, 0, 3, 1}));
    EXPECT_EQ(lastOf({.calls = 3}).tally->ticks, 4);
    EXPECT_EQ(lastOf({.calls = 1000}).tally, (Tally{17, 2}));
}

class Pictures : public Window {
protected:
    Picture viewState(const Theme& theme) const {
        return pictureOnShow(session->workspace, session->modes.current(), theme);
    }
    void open() {
        trigger("exportPicture");
        dialog = &Window::dialog();
    }
    void choose(const char* box, auto choice) {
        child<QComboBox>(box).setCurrentIndex(static_cast<int>(choice));
    }
    bool ready() {
        return eventually([this] { return child("pictureSave").isEnabled(); });
    }
    void save(const QString& file) {
        ASSERT_TRUE(ready());
        press("pictureSave");
        chooseFile(file);
    }

    QPointer<QWidget> dialog;
};

TEST_F(Pictures, CopiesWhatIsOnShow) {
    type("Right Right");
    awaitIndex();
    QGuiApplication::clipboard()->clear();
    type("Ctrl+C");
    ASSERT_TRUE(eventually([] { return !QGuiApplication::clipboard()->image().isNull(); }));
    const Theme theme = boardView().scene().theme;
    EXPECT_TRUE(QGuiApplication::clipboard()->image() == imageOf(drawingOf(viewState(theme))));
}

TEST_F(Pictures, ShowTheFinding) {
    press("explore");
    Gallery& gallery = session->explore.gallery;
    ASSERT_TRUE(eventually([&] { return gallery.entry(2) != nullptr; }));
    const QImage bare = imageOf(drawingOf(viewState(Theme::light())), 0.5);
    gallery.select(2);
    EXPECT_EQ(viewState({}).analysis.solution, gallery.entry(2)->queens);
    EXPECT_NE(imageOf(drawingOf(viewState(Theme::light())), 0.5), bare);

    document().edit(Board(3));
    ASSERT_TRUE(eventually([this] { return viewState({}).analysis.explains(); }));
    EXPECT_THAT(spokenText(viewState({}).caption).toStdString(),
                HasSubstr("No board of this size"));
}

TEST_F(Pictures, ExportsALoopingGifWhoseQueenMoves) {
    open();
    choose("pictureFormat", PictureFormat::Gif);
    choose("pictureStepSize", StepSize::Queen);
    child<QSpinBox>("pictureFirstCall").setValue(2);
    child<QSpinBox>("pictureCalls").setValue(2);
    ASSERT_TRUE(ready());
    EXPECT_THAT(label("pictureStatus").toStdString(), HasSubstr("Steps: 1."));
    EXPECT_TRUE(QRect(0, 0, 1024, 700).contains(dialog->rect()));
    save(folder.filePath("a.gif"));
    ASSERT_TRUE(eventually([this] { return dialog.isNull(); }));
    const QImageReader gif(folder.filePath("a.gif"));
    EXPECT_GT(gif.imageCount(), 4);
    EXPECT_EQ(gif.loopCount(), -1);
}

TEST_F(Pictures, SaysThatAStretchIsTooLongBeforeAskingForAFile) {
    open();
    choose("pictureFormat", PictureFormat::Gif);
    child<QSpinBox>("pictureCalls").setValue(2000);
    EXPECT_TRUE(eventually([this] { return label("pictureStatus").contains("at most 600"); }));
    EXPECT_FALSE(child("pictureSave").isEnabled());
}

TEST_F(Pictures, StopWritesNothing) {
    chooseSize(24);
    open();
    choose("pictureView", PictureView::Heat);
    save(folder.filePath("heat.png"));
    ASSERT_TRUE(child("pictureStop").isVisible());
    press("pictureStop");
    EXPECT_TRUE(ready());
    EXPECT_FALSE(QFile::exists(folder.filePath("heat.png")));
}

TEST_F(Pictures, FollowsTheModeButKeepsAPuzzlesSecret) {
    EXPECT_EQ(viewState({}).view, PictureView::Search);
    press("explore");
    ASSERT_TRUE(
        eventually([this] { return session->explore.explorer.analysis().heat.has_value(); }));
    EXPECT_EQ(viewState({}).view, PictureView::Heat);

    session->explore.startPuzzle(board());
    EXPECT_EQ(viewState({}).view, PictureView::Board);
    open();
    ASSERT_TRUE(ready());
    EXPECT_FALSE(child<QLabel>("picturePreview").pixmap().isNull());
    choose("pictureView", PictureView::Heat);
    ASSERT_TRUE(ready());
    EXPECT_TRUE(child<QLabel>("picturePreview").pixmap().isNull());
}

}  // namespace
}  // namespace bitqueens::test
