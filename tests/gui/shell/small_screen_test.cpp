// 900×430 is what is left of 1366×768 at 150%, or of 1920×1080 at 200%.
#include <QAbstractButton>
#include <QScrollArea>
#include <QScrollBar>

#include "gui/common/text.h"
#include "gui/window_fixture.h"

namespace bitqueens::test {
namespace {

constexpr QSize kSmallScreen(900, 430);

class SmallScreen : public Window, public testing::WithParamInterface<const char*> {
protected:
    void SetUp() override {
        Window::SetUp();
        rewordWith(GetParam());
        window->resize(kSmallScreen);
    }
    void TearDown() override { useLanguage("en"); }

    /// Every button is whole and wide enough for its words, or can be scrolled down to.
    static void expectWhole(QWidget& top) {
        QTest::qWait(1);
        for (const auto* button : top.findChildren<QAbstractButton*>()) {
            if (!button->isVisible() || button->window() != &top || button->text().isEmpty())
                continue;
            EXPECT_GE(button->width(),
                      button->fontMetrics().size(Qt::TextShowMnemonic, button->text()).width())
                << qPrintable(button->text());
            bool scrolls = false;
            for (const QWidget* above = button; above != nullptr; above = above->parentWidget())
                scrolls = scrolls || qobject_cast<const QScrollArea*>(above) != nullptr;
            EXPECT_TRUE(scrolls ||
                        top.rect().contains(QRect(button->mapTo(&top, QPoint()), button->size())))
                << qPrintable(button->text());
        }
        for (const auto* area : top.findChildren<QScrollArea*>())
            EXPECT_FALSE(area->horizontalScrollBar()->isVisible())
                << qPrintable(area->objectName());
    }
};
INSTANTIATE_TEST_SUITE_P(BothLanguages, SmallScreen, testing::Values("english", "chinese"));

TEST_P(SmallScreen, HoldsEveryActivity) {
    for (Mode* mode : session->modes.all()) {
        session->modes.switchTo(*mode);
        expectWhole(*window);
        EXPECT_EQ(window->size(), kSmallScreen);
    }
}

TEST_P(SmallScreen, TheTabsPresentAndExportNeverMove) {
    const auto places = [this] {
        QTest::qWait(1);
        QList<QRect> found;
        for (const char* name :
             {"watch", "explore", "bits", "write", "lessons", "present", "export"}) {
            const auto* button = child("topBar").findChild<QPushButton*>(name);
            EXPECT_TRUE(button->isVisible()) << name;
            found << QRect(button->mapTo(window.get(), QPoint()), button->size());
        }
        return found;
    };
    for (const QSize size : {kSmallScreen, QSize(900, 700), QSize(1024, 768)}) {
        window->resize(size);
        const QList<QRect> first = places();
        for (Mode* mode : session->modes.all()) {
            session->modes.switchTo(*mode);
            EXPECT_EQ(places(), first);
            // The count comes later, and the bar then fits itself again.
            EXPECT_TRUE(
                eventually([&] { return child("topBar").sizeHint().width() <= size.width(); }));
        }
    }
}

TEST_P(SmallScreen, HoldsEveryDialog) {
    for (const char* action : {"export", "exportPicture", "worksheet", "randomBlocks", "density",
                               "race", "names", "checkProgram", "keys", "glossary", "about"}) {
        SCOPED_TRACE(action);
        trigger(action);
        // Mark a Class is not modal.
        QWidget& shown =
            QApplication::activeModalWidget() != nullptr ? dialog() : child("checkDialog");
        shown.resize(shown.size().boundedTo(kSmallScreen));
        expectWhole(shown);
        EXPECT_EQ(shown.size().expandedTo(kSmallScreen), kSmallScreen);
        shown.close();
    }
}

TEST_P(SmallScreen, DocksTheTableAndTheEditorBesideTheBoardAndItsSentence) {
    open({"4..6"});
    ASSERT_TRUE(eventually([&] { return list().boards().size() == 3; }));
    for (const char* action : {"table", "editLesson"}) {
        trigger(action);
        expectWhole(*window);
        for (const char* name : {"stage", "sentence"}) {
            EXPECT_TRUE(child(name).isVisible());
            EXPECT_LE(child(name).mapTo(window.get(), child(name).rect().topRight()).x(),
                      child("sidePanels").x());
        }
    }
}

}  // namespace
}  // namespace bitqueens::test
