#pragma once

#include <gtest/gtest.h>

#include <QMimeData>
#include <QPlainTextEdit>
#include <QTemporaryDir>
#include <QTest>
#include <memory>

#include "gui/shell/main_window.h"
#include "gui/views/board/search_view.h"
#include "support/random_boards.h"

inline void PrintTo(const QString& text, std::ostream* out) {
    *out << '"' << text.toStdString() << '"';
}

inline void PrintTo(const QByteArray& bytes, std::ostream* out) {
    PrintTo(QString::fromUtf8(bytes), out);
}

namespace bitqueens::test {

/// A real window, driven by mouse and key events.
class Window : public testing::Test {
protected:
    void SetUp() override;
    /// Starts the program again, with the settings that it has stored.
    void relaunch();

    template <class Widget = QWidget>
    Widget& child(const char* name) const {
        auto* widget = window->findChild<Widget*>(name);
        if (widget == nullptr) throw std::invalid_argument(std::string("no widget called ") + name);
        return *widget;
    }
    SearchView& boardView() const { return static_cast<SearchView&>(child("stage")); }
    QPoint centreOf(Square square) const;
    Playback& playback() const { return session->workspace.playback; }
    LiveCount& count() const { return session->workspace.count; }
    Quiz& quiz() const { return session->workspace.quiz; }
    Search search() const { return session->workspace.taughtSearch(); }
    Document& document() const { return session->documents.board; }
    const Board& board() const { return document().board(); }
    BoardList& list() const { return session->documents.list; }
    bool isDoing(const Mode& mode) const { return session->modes.isCurrent(mode); }
    QString label(const char* name) const;

    void click(Square square, Qt::MouseButton button = Qt::LeftButton) const;
    void press(const char* button) const;
    /// As QKeySequence writes them, with spaces between: "Ctrl+Z Right".
    void type(const char* keys) const;
    /// Key by key, by way of the window, whose shortcuts would take most of them.
    void typeText(std::string_view text) const;
    /// The box of that box that is in sight. Null if there is none.
    QPlainTextEdit* boxOnShow(CodeBox box) const;
    void trigger(const char* action) const;
    /// For an action that changes the language or the names: waits until all is made again.
    void rewordWith(const char* action) const;
    void chooseSize(int size) const;
    /// As if from the command line.
    void open(const QStringList& arguments) const { window->opener().openArguments(arguments); }
    /// The same, and waits until it has taken the place of the board or the lesson.
    void openAndWait(const QString& file) const;
    void drop(const QMimeData& data) const;
    void dropFile(const QString& file) const;

    static bool eventually(const std::function<bool()>& condition);
    QString settledCount() const;
    /// What Export writes for the board on show, as text.
    QByteArray exportedCount() const;
    void awaitIndex() const;
    /// Waits for a modal dialog of that class.
    template <class Dialog = QWidget>
    static Dialog& dialog() {
        const auto top = [] { return qobject_cast<Dialog*>(QApplication::activeModalWidget()); };
        if (!eventually([&] { return top() != nullptr; }))
            throw std::runtime_error("no such dialog came up");
        return *top();
    }
    static bool dialogsClose();
    /// A busy machine may be slow to write, and what follows an input counts on its being done.
    static void letDriveAnswer();
    static void chooseFile(const QString& file);
    /// Each waits for a question, presses a button, and returns the question.
    static std::string answer(QMessageBox::StandardButton button);
    static std::string answer(const char* partOfButtonText);
    /// Waits for a message, closes it and returns its text.
    static QString takeMessage();
    QString writeFile(const QString& name, const QByteArray& bytes) const;
    static QByteArray readFile(const QString& file);

    QTemporaryDir folder;
    std::unique_ptr<Session> session;
    std::unique_ptr<MainWindow> window;
};

}  // namespace bitqueens::test
