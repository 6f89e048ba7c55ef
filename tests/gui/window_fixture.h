#pragma once

#include <gtest/gtest.h>

#include <QTemporaryDir>
#include <QTest>
#include <memory>

#include "main_window.h"
#include "random_boards.h"
#include "watch/stage_view.h"

inline void PrintTo(const QString& text, std::ostream* out) {
    *out << '"' << text.toStdString() << '"';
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
    StageView& stage() const { return static_cast<StageView&>(child("stage")); }
    QPoint centreOf(Square square) const;
    const Search& search() const { return session->playback.search(); }
    const Board& board() const { return session->document.board(); }
    QString label(const char* name) const;

    void click(Square square, Qt::MouseButton button = Qt::LeftButton) const;
    void press(const char* button) const;
    /// As QKeySequence writes them, with spaces between: "Ctrl+Z Right".
    void type(const char* keys) const;
    void trigger(const char* action) const;
    void chooseSize(int size) const;

    static bool eventually(const std::function<bool()>& condition);
    QString settledCount() const;
    void awaitIndex() const;
    /// Runs `act` on the next modal dialog, once it is open.
    void onDialog(const std::function<void(QWidget&)>& act) const;
    /// Answers the next file dialog.
    void chooseFile(const QString& file) const;
    /// Waits for a message, closes it and returns its text.
    QString takeMessage() const;
    QString writeFile(const QString& name, const QByteArray& bytes) const;
    static QByteArray readFile(const QString& file);

    QTemporaryDir folder;
    std::unique_ptr<Session> session;
    std::unique_ptr<MainWindow> window;
};

}  // namespace bitqueens::test
