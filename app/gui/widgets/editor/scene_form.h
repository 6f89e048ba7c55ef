#pragma once

#include <QCheckBox>
#include <QLineEdit>
#include <QPlainTextEdit>

#include "common/controls.h"
#include "lesson_draft.h"
#include "session.h"

namespace bitqueens {

/// The fields of one scene of the draft.
class SceneForm : public QWidget {
public:
    SceneForm(Session& session, LessonDraft& draft);

    /// Follows the draft's scene of that index; -1 for none.
    void showScene(int index);
    void focusText() { text_->setFocus(); }

private:
    QLayout* makePanelBoxes();
    QLayout* makeStepControls();
    void showWords(const LessonScene& scene);
    void showQuestions(const LessonScene& scene);
    void edit(const std::function<void(LessonScene&)>& change);
    void stepUntilNow();

    Session& session_;
    LessonDraft& draft_;
    int index_ = -1;
    QLineEdit* title_ = new QLineEdit;
    QPlainTextEdit* text_ = new QPlainTextEdit;
    QLabel* summary_ = plainLabel({}, "muted");
    ChoiceBox* stepSize_ = new ChoiceBox;
    ChoiceBox* question_ = new ChoiceBox;
    QPushButton* noSteps_ = nullptr;
    std::map<Panel, QCheckBox*> panels_;
};

}  // namespace bitqueens
