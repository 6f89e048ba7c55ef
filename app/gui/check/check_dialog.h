#pragma once

#include <QDialog>
#include <QTreeWidget>

#include "gui/check/check_run.h"
#include "gui/check/report_view.h"
#include "gui/common/appearance.h"
#include "gui/common/commands.h"
#include "gui/documents/file_chooser.h"
#include "gui/documents/opener.h"

namespace bitqueens {

/// Asks where to write marks or a judge's tests, and writes them in the background.
class CheckFiles {
public:
    CheckFiles(const CheckRun& run, FileChooser& chooser, QWidget& dialog)
        : run_(run), chooser_(chooser), dialog_(dialog) {}

    void exportMarks();
    void writeTests();

private:
    void makeTestsFor(const File& folder);
    void writeTestsIn(const File& folder, check::Task task, const std::vector<check::Test>& tests);

    const CheckRun& run_;
    FileChooser& chooser_;
    QWidget& dialog_;
    Job marks_;
    Job tests_;
};

/// A row for each program, whose verdict fills in as the check goes on.
class VerdictList : public QTreeWidget {
public:
    VerdictList(const CheckRun& run, Appearance& appearance);

    /// Of the current row. Null if that has none yet.
    const check::Report* currentReport() const;

private:
    void refresh(const Theme& theme);

    const CheckRun& run_;
};

/// Check My Program. What it shows is in the CheckRun, and so is still there when it is next
/// opened.
class CheckDialog : public QDialog {
public:
    struct Needs {
        CheckRun& run;
        Preferences& preferences;
        Appearance& appearance;
        FileChooser& chooser;
        /// Opens a board, given as text, where the window will show it.
        std::function<void(const QMimeData&)> openBoard;
    };

    CheckDialog(const Needs& needs, QWidget* parent);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QLayout* optionsRow();
    QMenu* moreMenu();
    QLayout* buttonRow();
    void chooseFiles();
    void chooseCompiler();
    void useTests(const File& folder);
    void showFindings();
    QString statusText() const;
    QString failingInput() const;

    Needs needs_;
    CheckRun& run_;
    CheckFiles files_;
    VerdictList* list_;
    ReportView* report_;
    /// They need a failing board.
    QList<QWidget*> boardButtons_;
};

/// Adds the action "checkProgram" to `menu`. It opens the dialog, or raises it.
/// "checkOpenBoardProgram", in no menu, does so for a program that reads n alone.
void addCheckCommand(Commands& commands, QMenu* menu, const CheckDialog::Needs& needs);

}  // namespace bitqueens
