#pragma once

#include <QBoxLayout>
#include <QMainWindow>

#include "gui/shell/session.h"

namespace bitqueens {

/// Wires the parts together.
class MainWindow : public QMainWindow {
public:
    explicit MainWindow(Session& session);
    ~MainWindow() override;

    /// Opens the program's arguments, and offers any work that an earlier run left unsaved.
    void start(const QStringList& arguments);
    const Appearance& appearance() const { return appearance_; }
    Opener& opener() { return opener_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void restoreSizeAndPlace();
    /// One is a student's own file, and several are a class. False if none is a program.
    bool openPrograms(std::vector<File> files);
    void reword();
    /// Makes every part anew. All state is in the models, so this is how the language changes.
    void build();
    void addPages(QBoxLayout& column, const WindowParts& parts);
    void followPresenting();
    void showTitle();

    Session& session_;
    Appearance appearance_;
    Saver saver_;
    Opener opener_;
    bool mayClose_ = false;
    bool languageChosen_ = false;
};

}  // namespace bitqueens
