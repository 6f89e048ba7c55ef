#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QSignalSpy>
#include <QStandardPaths>

#include "gui/window_fixture.h"

namespace bitqueens::test {

void Window::SetUp() {
    QSettings().clear();
    QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation))
        .removeRecursively();
    relaunch();
}

void Window::relaunch() {
    window.reset();
    session.reset();
    session = std::make_unique<Session>();
    window = std::make_unique<MainWindow>(*session);
    window->resize(1366, 768);
    window->show();
    ASSERT_TRUE(QTest::qWaitForWindowActive(window.get()));
}

QPoint Window::centreOf(Square square) const {
    return boardView().boardLayout().square(square.row, square.column).center().toPoint();
}

QString Window::label(const char* name) const {
    return child<QLabel>(name).text();
}

void Window::click(Square square, Qt::MouseButton button) const {
    QTest::mouseClick(&boardView(), button, {}, centreOf(square));
}

void Window::press(const char* button) const {
    QTest::mouseClick(&child<QPushButton>(button), Qt::LeftButton);
    letDriveAnswer();
}

void Window::type(const char* keys) const {
    // With no window manager, nothing hands the keyboard back after a pop-up.
    QApplication::processEvents();
    window->activateWindow();
    ASSERT_TRUE(eventually([&] { return QApplication::focusWindow() == window->windowHandle(); }));
    for (const QString& name : QString(keys).split(' ')) {
        const QKeyCombination key = QKeySequence(name)[0];
        QTest::keyClick(window->windowHandle(), key.key(), key.keyboardModifiers());
        letDriveAnswer();
    }
}

void Window::typeText(std::string_view text) const {
    for (const char key : text) QTest::keyClick(window->windowHandle(), key);
}

QPlainTextEdit* Window::boxOnShow(CodeBox box) const {
    const auto boxes =
        window->findChildren<QPlainTextEdit*>(QString("hole%1").arg(static_cast<int>(box)));
    const auto found = std::ranges::find_if(boxes, &QWidget::isVisible);
    return found != boxes.end() ? *found : nullptr;
}

void Window::trigger(const char* action) const {
    child<QAction>(action).trigger();
    letDriveAnswer();
}

void Window::rewordWith(const char* action) const {
    const QPointer page = window->centralWidget();
    trigger(action);
    ASSERT_TRUE(eventually([&] { return page.isNull() && window->centralWidget()->isVisible(); }));
    QApplication::processEvents();
}

void Window::chooseSize(int size) const {
    auto& box = child<QComboBox>("size");
    QTest::mouseClick(&box, Qt::LeftButton);
    box.view()->setCurrentIndex(box.model()->index(size - 1, 0));
    QTest::keyClick(box.view(), Qt::Key_Return);
}

bool Window::eventually(const std::function<bool()>& condition) {
    return QTest::qWaitFor(condition, 30'000);
}

QString Window::settledCount() const {
    EXPECT_TRUE(eventually([this] { return !count()->running; }));
    return label("count");
}

QByteArray Window::exportedCount() const {
    const QTemporaryDir elsewhere;
    trigger("export");
    const QPointer exporting = &dialog();
    QTest::keyClick(exporting, Qt::Key_Return);
    chooseFile(elsewhere.filePath("count.txt"));
    EXPECT_TRUE(eventually([&] { return exporting.isNull(); }));
    return readFile(elsewhere.filePath("count.txt"));
}

void Window::awaitIndex() const {
    EXPECT_TRUE(eventually([this] { return playback().index() != nullptr; }));
}

bool Window::dialogsClose() {
    return eventually([] { return QApplication::activeModalWidget() == nullptr; });
}

void Window::letDriveAnswer() {
    const auto isWaiting = [] {
        const QWidget* top = QApplication::activeModalWidget();
        return top != nullptr && top->objectName() == "driveMessage";
    };
    EXPECT_TRUE(eventually(std::not_fn(isWaiting)));
}

void Window::chooseFile(const QString& file) {
    // As typing does, this lets go of the suggested file.
    dialog<QFileDialog>().findChild<QAbstractItemView*>("listView")->clearSelection();
    auto* name = dialog().findChild<QLineEdit*>("fileNameEdit");
    name->setText(file);
    QTest::keyClick(name, Qt::Key_Return);
    letDriveAnswer();
}

std::string Window::answer(QMessageBox::StandardButton button) {
    return answer(qUtf8Printable(dialog<QMessageBox>().button(button)->text().remove('&')));
}

std::string Window::answer(const char* partOfButtonText) {
    const auto& box = dialog<QMessageBox>();
    std::string question = box.text().toStdString();
    for (QAbstractButton* button : box.buttons()) {
        if (!button->text().remove('&').contains(partOfButtonText)) continue;
        button->click();
        letDriveAnswer();
        return question;
    }
    throw std::invalid_argument(question + " has no button " + partOfButtonText);
}

QString Window::takeMessage() {
    auto& box = dialog<QMessageBox>();
    QString text = box.text();
    box.close();
    return text;
}

void Window::openAndWait(const QString& file) const {
    const QSignalSpy boards(&list(), &BoardList::replaced);
    const QSignalSpy lessons(&window->opener(), &Opener::lessonOpened);
    open({file});
    ASSERT_TRUE(eventually([&] { return boards.size() + lessons.size() > 0; }));
}

void Window::drop(const QMimeData& data) const {
    QDragEnterEvent enter({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(window.get(), &enter);
    QDropEvent drop({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(window.get(), &drop);
}

void Window::dropFile(const QString& file) const {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(file)});
    drop(data);
}

QString Window::writeFile(const QString& name, const QByteArray& bytes) const {
    QFile file(QDir(folder.path()).filePath(name));
    EXPECT_TRUE(file.open(QIODevice::WriteOnly));
    file.write(bytes);
    return file.fileName();
}

QByteArray Window::readFile(const QString& file) {
    QFile in(file);
    return in.open(QIODevice::ReadOnly) ? in.readAll() : QByteArray();
}

}  // namespace bitqueens::test
