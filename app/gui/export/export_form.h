#pragma once

#include <QWidget>

#include "gui/documents/file_chooser.h"
#include "gui/export/export_order.h"
#include "gui/state/workspace.h"

class QCheckBox;
class QComboBox;
class QFormLayout;
class QRadioButton;
class QSpinBox;

namespace bitqueens {

enum class ExportBoards { Shown, Opened, Edits };

/// What to export, of which boards, and in which format. It offers only what can be had.
class ExportForm : public QWidget {
public:
    /// With other `boards` than the one on show, their counts are chosen to begin with.
    ExportForm(const Workspace& workspace, const Documents& documents, HeatFilter filter,
               ExportBoards boards, Preferences& preferences);

    /// Calls `update` now, and after each change of a choice.
    void followChoices(const std::function<void()>& update);
    void rememberChoices();
    /// It has no file yet. For answer files it has an item for each opened board.
    ExportOrder order() const;
    Format format() const;
    FileChooser::Target target() const;
    bool wantsSizes() const;
    bool wantsAnswerFiles() const;
    bool leavesOutSlowBoards() const;

    /// The quick counterpart of the chosen kind, if there is one.
    std::optional<ExportKind> estimateInstead() const;
    void choose(ExportKind kind);

private:
    bool usesKnownCounts() const;
    void offerKinds();
    void offerBoards(ExportBoards boards);
    void offerTableChoices();
    void showWhatApplies();
    ExportKind kind() const;
    ExportItem itemOnShow() const;

    const Workspace& workspace_;
    const Documents& documents_;
    Preferences& preferences_;
    HeatFilter filter_;
    QFormLayout* form_;
    QComboBox* kind_;
    QWidget* boards_;
    QRadioButton* thisBoard_;
    QRadioButton* wholeTable_;
    QRadioButton* edits_;
    QSpinBox* first_;
    QSpinBox* last_;
    QSpinBox* mostSolutions_;
    QComboBox* format_;
    QCheckBox* grid_;
    QCheckBox* answerFiles_;
    QCheckBox* onlyCounted_;
};

}  // namespace bitqueens
