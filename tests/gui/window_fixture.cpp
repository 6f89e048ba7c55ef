#include "window_fixture.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>

namespace bitqueens::test {

void Window::SetUp() {
    QSettings().clear();
    relaunch();
}

void Window::relaunch() {
    window.reset();
    session = std::make_unique<Session>();
    window = std::make_unique<MainWindow>(*session);
    window->resize(1366, 768);
    window->show();
    ASSERT_TRUE(QTest::qWaitForWindowActive(window.get()));
}

QPoint Window::centreOf(Square square) const {
    return stage().stageLayout().square(square.row, square.column).center().toPoint();
}

QString Window::label(const char* name) const {
    return child<QLabel>(name).text();
}

void Window::click(Square square, Qt::MouseButton button) const {
    QTest::mouseClick(&stage(), button, {}, centreOf(square));
}

void Window::press(const char* button) const {
    QTest::mouseClick(&child<QPushButton>(button), Qt::LeftButton);
}

void Window::type(const char* keys) const {
    // With no window manager, nothing hands the keyboard back after a pop-up.
    QApplication::processEvents();
    window->activateWindow();
    ASSERT_TRUE(
        eventually([this] { return QApplication::focusWindow() == window->windowHandle(); }));
    for (const QString& name : QString(keys).split(' ')) {
        const QKeyCombination key = QKeySequence(name)[0];
        QTest::keyClick(window->windowHandle(), key.key(), key.keyboardModifiers());
    }
}

void Window::trigger(const char* action) const {
    child<QAction>(action).trigger();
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
    EXPECT_TRUE(eventually([this] { return !session->count.running(); }));
    return label("count");
}

void Window::awaitIndex() const {
    EXPECT_TRUE(eventually([this] { return session->playback.index() != nullptr; }));
}

void Window::onDialog(const std::function<void(QWidget&)>& act) const {
    auto* poll = new QTimer(window.get());
    QObject::connect(poll, &QTimer::timeout, [poll, act, open = QApplication::activeModalWidget()] {
        QWidget* dialog = QApplication::activeModalWidget();
        if (dialog == nullptr || dialog == open) return;
        poll->stop();
        act(*dialog);
    });
    poll->start(5);
}

void Window::chooseFile(const QString& file) const {
    onDialog([file](QWidget& dialog) {
        auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
        name->setText(file);
        QTest::keyClick(name, Qt::Key_Return);
    });
}

QString Window::takeMessage() const {
    const auto box = [] { return qobject_cast<QMessageBox*>(QApplication::activeModalWidget()); };
    if (!eventually([&] { return box() != nullptr; })) return {};
    QString text = box()->text();
    box()->accept();
    return text;
}

QString Window::writeFile(const QString& name, const QByteArray& bytes) const {
    QFile file(folder.filePath(name));
    EXPECT_TRUE(file.open(QIODevice::WriteOnly));
    file.write(bytes);
    return file.fileName();
}

QByteArray Window::readFile(const QString& file) {
    QFile in(file);
    return in.open(QIODevice::ReadOnly) ? in.readAll() : QByteArray();
}

}  // namespace bitqueens::test
