#pragma once

#include <QCheckBox>
#include <QLineEdit>
#include <QPlainTextEdit>

#include "controls.h"
#include "document.h"
#include "stage.h"

namespace bitqueens {

/// The fields of one scene of the draft.
class SceneForm : public QWidget {
public:
    SceneForm(Document& draft, const Stage& stage);

    /// Follows the draft's scene of that index; -1 for none.
    void showScene(int index);
    void focusText() { text_->setFocus(); }

private:
    QLayout* makePanelBoxes();
    QLayout* makeHoleBoxes();
    QLayout* makeStepControls();
    void showWords(const LessonScene& scene);
    void showQuestions(const LessonScene& scene);
    /// Typing on in one `field` is one step of undo.
    void edit(const std::function<void(LessonScene&)>& change, const QWidget* field = nullptr);
    void stepUntilNow();

    Document& draft_;
    const Stage& stage_;
    const QWidget* typedIn_ = nullptr;
    int index_ = -1;
    QLineEdit* title_ = new QLineEdit;
    QPlainTextEdit* text_;
    QLabel* summary_ = plainLabel({}, "muted");
    ChoiceBox* stepSize_ = new ChoiceBox;
    ChoiceBox* question_ = new ChoiceBox;
    QPushButton* noSteps_ = nullptr;
    std::map<Hole, QCheckBox*> holes_;
    std::map<Panel, QCheckBox*> panels_;
};

}  // namespace bitqueens
