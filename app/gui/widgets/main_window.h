#pragma once

#include <QMainWindow>

#include "appearance.h"
#include "board_files.h"
#include "session.h"

namespace bitqueens {

/// Wires the parts together.
class MainWindow : public QMainWindow {
public:
    explicit MainWindow(Session& session);
    ~MainWindow() override;

    /// A size, or a file's name.
    void openArgument(const QString& argument);

protected:
    void closeEvent(QCloseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void showTitle();

    Session& session_;
    Appearance appearance_;
    BoardFiles files_;
};

}  // namespace bitqueens
