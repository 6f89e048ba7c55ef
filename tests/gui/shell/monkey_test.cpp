#include <QAbstractButton>
#include <QClipboard>
#include <QFileDialog>

#include "generate/generate.h"
#include "gui/common/drive.h"
#include "gui/common/text.h"
#include "gui/modes/lessons/lesson_player.h"
#include "gui/shell/monkey_checks.h"
#include "program/presets.h"

namespace bitqueens::test {
namespace {

/// Does at random all that a user and other programs can do. BITQUEENS_MONKEY_EVENTS makes a longer
/// run, and BITQUEENS_MONKEY_SEED another one.
class Monkey : public CheckedWindow {
protected:
    void SetUp() override {
        Window::SetUp();
        for (const char* name : kFiles) rewrite(name);
        watchTyping();
    }
    void TearDown() override { useLanguage("en"); }

    void doSomething() {
        using Move = void (Monkey::*)();
        static constexpr std::pair<int, Move> kMoves[] = {{18, &Monkey::clickSomewhere},
                                                          {12, &Monkey::pressSomeKey},
                                                          {8, &Monkey::typeInABox},
                                                          {20, &Monkey::triggerAnyAction},
                                                          {22, &Monkey::triggerACommonAction},
                                                          {4, &Monkey::holdOrRelease},
                                                          {4, &Monkey::dropAFile},
                                                          {2, &Monkey::pasteABoard},
                                                          {4, &Monkey::changeAFile},
                                                          {1, &Monkey::exportTheCount},
                                                          {1, &Monkey::resize},
                                                          {4, &Monkey::letJobsEnd}};
        if (QApplication::activeModalWidget() != nullptr) return actUnderADialog();
        int left = pick(random_, 0, 99);
        for (const auto& [percent, move] : kMoves) {
            left -= percent;
            if (left < 0) return (this->*move)();
        }
    }

    void settle() {
        constexpr int kLargestBoard = 8;
        QApplication::processEvents();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        if (QWidget* popup = QApplication::activePopupWidget()) popup->close();
        if (board().size() > kLargestBoard && session->workspace.view.flags().editsBoard)
            document().edit(board().resized(pick(random_, 1, kLargestBoard)));
    }

private:
    static constexpr std::array kFiles{"a.in", "b.in", "three.in", "one.bqlesson", "bad.txt"};

    template <class Items>
    auto anyOf(const Items& items) {
        return *std::next(std::begin(items), pick(random_, 0, int(std::size(items)) - 1));
    }
    std::string someBoard() {
        return writeBoard(randomlyBlocked(pick(random_, 4, 7), pick(random_, 0, 20), random_()));
    }
    void rewrite(const QString& name) {
        std::string bytes = someBoard();
        if (name == "three.in") bytes += someBoard() + someBoard();
        if (name == "one.bqlesson") bytes = writeLesson(anyOf(shippedCourse()));
        if (name == "bad.txt") bytes += "**";
        writeFile(name, QByteArray::fromStdString(bytes));
    }

    std::pair<QWidget*, QPoint> somePlace() {
        QWidget* page = window->centralWidget();
        const QPoint at(pick(random_, 0, page->width()), pick(random_, 0, page->height()));
        QWidget* target = page->childAt(at);
        return target != nullptr ? std::pair(target, target->mapFrom(page, at))
                                 : std::pair(page, page->rect().center());
    }
    void clickSomewhere() {
        const auto [target, at] = somePlace();
        QTest::mouseClick(target, pick(random_, 0, 4) == 0 ? Qt::RightButton : Qt::LeftButton, {},
                          at);
    }
    void holdOrRelease() {
        if (held_ != nullptr) return QTest::mouseRelease(std::exchange(held_, {}), Qt::LeftButton);
        QList<QWidget*> targets{somePlace().first};
        for (auto* button : window->findChildren<QAbstractButton*>()) {
            const bool comesAndGoes = dynamic_cast<ActionButton*>(button) != nullptr;
            if (button->isVisible()) targets << QList<QWidget*>(comesAndGoes ? 30 : 1, button);
        }
        held_ = anyOf(targets);
        QTest::mousePress(held_, Qt::LeftButton);
    }
    void pressSomeKey() {
        QTest::keyClick(
            window->windowHandle(),
            anyOf(std::array{Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down,
                             Qt::Key_PageDown, Qt::Key_PageUp, Qt::Key_Space, Qt::Key_Return,
                             Qt::Key_Tab, Qt::Key_Escape, Qt::Key_0, Qt::Key_1}));
    }
    /// A job that ends meanwhile may open a dialog, which then keeps it.
    void takeKeyboard() {
        QApplication::processEvents();
        window->activateWindow();
        ASSERT_TRUE(eventually([this] {
            return QApplication::focusWindow() == window->windowHandle() ||
                   QApplication::activeModalWidget() != nullptr;
        }));
        if (QApplication::activeModalWidget() == nullptr)
            QTest::keyClick(window->windowHandle(), Qt::Key_Shift);
    }
    void typeATrick() {
        takeKeyboard();
        const QPointer edit = &child<QPlainTextEdit>("trickCode");
        if (!edit->isVisible() || QApplication::activeModalWidget() != nullptr) return;
        QTest::mouseClick(edit->viewport(), Qt::LeftButton);
        edit->selectAll();
        const std::string text = anyOf(std::array{"x & x - 1", "a / b - p", "while (x) x--;", "7"});
        const Mode& before = session->modes.current();
        for (std::size_t typed = 1; typed <= text.size(); ++typed) {
            typeText(text.substr(typed - 1, 1));
            // A file that was dropped earlier may open now.
            if (edit == nullptr || !isDoing(before) || QApplication::activeModalWidget() != nullptr)
                return;
            ASSERT_EQ(session->workspace.trick.trick().code, text.substr(0, typed));
        }
    }
    void typeInABox() {
        if (held_ != nullptr) return holdOrRelease();
        if (child("trickCode").isVisible()) return typeATrick();
        if (std::ranges::none_of(kBoxes, [this](CodeBox box) { return boxOnShow(box); })) {
            trigger(anyOf(std::array{"bits", "write", "lessons"}));
            LessonPlayer& player = session->lessons.player;
            const auto [lesson, scene] =
                anyOf(std::array{std::pair(3, 1), std::pair(5, 3), std::pair(9, 0)});
            if (isDoing(session->lessons) && player.course() == shippedCourse())
                player.goTo(lesson, scene);
            return;
        }
        const CodeBox box = anyOf(kBoxes);
        const QPointer edit = boxOnShow(box);
        if (edit == nullptr) return;
        takeKeyboard();
        if (edit == nullptr || !edit->isVisible() || QApplication::activeModalWidget() != nullptr)
            return;
        QTest::mouseClick(edit->viewport(), Qt::LeftButton);
        edit->selectAll();
        const std::string text =
            textsOf(anyOf(kCommonMistakes))[box] + anyOf(std::array{"", " ", "+0", " b."});
        for (std::size_t typed = 1; typed <= text.size(); ++typed) {
            typeText(text.substr(typed - 1, 1));
            ASSERT_EQ(edit->toPlainText().toStdString(), text.substr(0, typed));
            const Mode* before = &session->modes.current();
            QTest::qWait(pick(random_, 0, 2));
            // A file that was dropped earlier may open now.
            if (edit == nullptr || !edit->isVisible() || !isDoing(*before) ||
                QApplication::activeModalWidget() != nullptr)
                return;
        }
    }

    void triggerAnyAction() {
        QAction* action = anyOf(window->findChildren<QAction*>());
        if (!action->objectName().isEmpty() && action->objectName() != "quit") action->trigger();
    }
    void triggerACommonAction() {
        trigger(anyOf(std::array{"save", "save", "save", "undo", "undo", "redo", "invert", "invert",
                                 "watch", "explore", "write", "lessons", "newPuzzle", "noRd",
                                 "bringBack", "bit0Left", "bit0Left", "addScene"}));
    }
    void dropAFile() { dropFile(folder.filePath(anyOf(kFiles))); }
    void pasteABoard() {
        QApplication::clipboard()->setText(QString::fromStdString(someBoard()));
        trigger("paste");
    }
    void changeAFile() {
        expectOnlyKnowingWrites();
        rewrite(anyOf(kFiles));
        rememberFiles();
    }
    void exportTheCount() {
        if (!session->workspace.view.showsBoard()) return;
        const std::optional<Count> fresh = freshCount();
        if (!fresh) return;
        EXPECT_EQ(exportedCount().toStdString(), std::to_string(*fresh) + '\n');
    }
    void resize() { window->resize(pick(random_, 900, 1500), pick(random_, 430, 900)); }
    void letJobsEnd() { QTest::qWait(pick(random_, 1, 10)); }

    void actUnderADialog() {
        switch (pick(random_, 0, 11)) {
            case 0: return changeAFile();
            case 1: return letJobsEnd();
            case 2: return held_ != nullptr ? holdOrRelease() : letJobsEnd();
            // As a slow read would, this one ends while the dialog is up.
            case 3: return open({folder.filePath(anyOf(kFiles))});
            default: consent.answeredADialog = true;
        }
        QWidget* top = QApplication::activeModalWidget();
        if (const auto* box = qobject_cast<QMessageBox*>(top)) return answerSomehow(*box);
        if (auto* chooser = qobject_cast<QFileDialog*>(top)) return chooseSomeFile(*chooser);
        pick(random_, 0, 2) == 0 ? QTest::keyClick(top, Qt::Key_Return) : void(top->close());
    }
    void answerSomehow(const QMessageBox& box) {
        QAbstractButton* button = anyOf(box.buttons());
        if (button->text() == Tr::tr("&Start Over")) forgetTypingInScenes();
        if (button->text() == Tr::tr("&Replace")) {
            for (const QString& name : QDir(folder.path()).entryList(QDir::Files)) {
                if (box.text().contains(name)) consent.replaceableFiles.insert(name);
            }
        }
        button->click();
    }
    void chooseSomeFile(QFileDialog& chooser) {
        if (chooser.fileMode() == QFileDialog::Directory) return chooser.reject();
        const bool isNew = chooser.acceptMode() == QFileDialog::AcceptSave && random_() % 2 == 0;
        const QString name = isNew ? "week1.2" : anyOf(kFiles);
        consent.namedFiles.insert(name);
        chooseFile(folder.filePath(name));
    }

    Random random_{7U +
                   static_cast<unsigned>(qEnvironmentVariableIntValue("BITQUEENS_MONKEY_SEED"))};
    QPointer<QWidget> held_;
};

TEST_F(Monkey, NeverSeesAWrongFigureOrLosesAFile) {
    const int events = std::max(800, qEnvironmentVariableIntValue("BITQUEENS_MONKEY_EVENTS"));
    for (int event = 0; event < events && !HasFailure(); ++event) {
        SCOPED_TRACE("event " + std::to_string(event));
        rememberFiles();
        doSomething();
        expectOnlyKnowingWrites();
        rememberFiles();
        settle();
        expectTrueFigures();
        expectTrueMarks();
        expectTypingKept();
        expectOnlyKnowingWrites();
    }
    endUnwaited();
    const auto unfinished = [&] {
        return QDir(folder.path()).entryList({".bitqueens-*"}, QDir::Files | QDir::Hidden);
    };
    EXPECT_TRUE(eventually([&] { return unfinished().isEmpty(); }));
}

}  // namespace
}  // namespace bitqueens::test
