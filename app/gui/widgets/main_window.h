#pragma once

#include <QMainWindow>

#include "common/appearance.h"
#include "files/board_files.h"
#include "session.h"

namespace bitqueens {

class LessonEditor;

/// Wires the parts together.
class MainWindow : public QMainWindow {
public:
    explicit MainWindow(Session& session);
    ~MainWindow() override;

    /// A size, a range of sizes, a folder, or a board or lesson file.
    void openArgument(const QString& argument);
    /// Several are all sizes and ranges, or else all files and folders.
    void openArguments(const QStringList& arguments);

protected:
    void closeEvent(QCloseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// Makes every part anew. All state is in the models, so this is how the language changes.
    void build();
    void switchLanguage(const QString& language);
    void followPresenting();
    void showTitle();
    LessonEditor& editor();

    Session& session_;
    Appearance appearance_;
    BoardFiles files_;
    LessonEditor* editor_ = nullptr;
    bool presenting_ = false;
};

}  // namespace bitqueens
