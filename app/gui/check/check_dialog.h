#pragma once

#include <QDialog>

#include "check_files.h"
#include "commands.h"
#include "opener.h"
#include "report_view.h"
#include "verdict_list.h"

namespace bitqueens {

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
