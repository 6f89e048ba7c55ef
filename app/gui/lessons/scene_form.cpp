#include "scene_form.h"

#include <QGridLayout>
#include <QMimeData>

#include "controls.h"
#include "dialogs.h"
#include "forms.h"
#include "lesson_errors.h"
#include "lesson_words.h"
#include "numbers.h"
#include "step_sentences.h"
#include "syntax_sentences.h"
#include "teaching_sentences.h"
#include "tr.h"

namespace bitqueens {
namespace {

/// A text box takes seconds over a much longer text.
constexpr int kLongestEditedText = 20'000;

class SceneTextEdit : public QPlainTextEdit {
protected:
    void insertFromMimeData(const QMimeData* source) override {
        const qsizetype kept = toPlainText().size() - textCursor().selectedText().size();
        if (kept + source->text().size() <= kLongestShownWords)
            return QPlainTextEdit::insertFromMimeData(source);
        showError(window(), Tr::tr("The scene stays as it was."),
                  Tr::tr("A scene shows up to %1 characters. Share a longer text among several.")
                      .arg(countText(kLongestShownWords)));
    }
};

QString choiceFor(Asked asked) {
    switch (asked) {
        case Asked::Pos: return Tr::tr("The next {pos}");
        case Asked::P: return Tr::tr("The next {p}");
        case Asked::Ld: return Tr::tr("The next {ld}");
        case Asked::Rd: return Tr::tr("The next {rd}");
        case Asked::Result: return Tr::tr("The sandbox’s result");
    }
    return {};
}

/// The questions that have an answer in this scene.
std::vector<Asked> questionsFor(LessonScene scene) {
    std::vector<Asked> questions;
    for (const Asked asked : {Asked::Pos, Asked::P, Asked::Ld, Asked::Rd, Asked::Result}) {
        scene.question = asked;
        if (!checkScene(scene)) questions.push_back(asked);
    }
    return questions;
}

QString summaryOf(const LessonScene& scene) {
    if (scene.panels.contains(Panel::Sandbox))
        return Tr::tr("The sandbox, on %1.").arg(expressionOf(scene.sandbox.trick));
    const auto queensAt = [&](const Position& place) {
        Search search(scene.board, scene.rules);
        search.jumpTo(place);
        return search.depth();
    };
    const QString start = scene.until ? Tr::tr("%1×%1 board. Steps from {k} = %2 to {k} = %3.")
                                      : Tr::tr("%1×%1 board, at {k} = %2. No steps.");
    const QString text = start.arg(scene.board.size()).arg(queensAt(scene.place));
    return scene.until ? text.arg(queensAt(*scene.until)) : text;
}

}  // namespace

SceneForm::SceneForm(Document& draft, const Stage& stage)
    : draft_(draft), stage_(stage), text_(new SceneTextEdit) {
    connect(&draft, &Document::contentChanged, this, [this] { typedIn_ = nullptr; });
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form->setRowWrapPolicy(QFormLayout::WrapLongRows);
    text_->setTabChangesFocus(true);
    summary_->setWordWrap(true);
    QLabel* advice =
        plainLabel(Tr::tr("For steps, move the search on, then end the scene there."), "muted");
    advice->setWordWrap(true);
    summary_->setObjectName("sceneSummary");
    stepSize_->addItems(stepSizeNames());
    addField(*form, "sceneTitle", Tr::tr("Title"), title_);
    addField(*form, "sceneText", Tr::tr("Text"), text_);
    form->addRow(Tr::tr("Panels"), makePanelBoxes());
    form->addRow(Tr::tr("Search"), summary_);
    form->addRow(makeStepControls());
    form->addRow(advice);
    addField(*form, "sceneStepSize", Tr::tr("Step by"), stepSize_);
    addField(*form, "sceneQuestion", Tr::tr("Question"), question_);
    form->addRow(plainLabel(Tr::tr("Or have the student write:")));
    form->addRow(makeHoleBoxes());

    connect(title_, &QLineEdit::textEdited, this, [this](const QString& title) {
        edit([&](LessonScene& scene) { scene.title = withOwnWords(scene.title, title); }, title_);
    });
    connect(text_, &QPlainTextEdit::textChanged, this, [this] {
        edit(
            [this](LessonScene& scene) {
                scene.text = withOwnWords(scene.text, text_->toPlainText());
            },
            text_);
    });
    connect(stepSize_, &QComboBox::activated, this, [this](int choice) {
        edit([&](LessonScene& scene) { scene.stepSize = static_cast<StepSize>(choice); });
    });
    connect(question_, &QComboBox::activated, this, [this](int choice) {
        edit([&](LessonScene& scene) {
            scene.question.reset();
            if (choice > 0) scene.question = questionsFor(scene).at(choice - 1);
        });
    });
}

QLayout* SceneForm::makePanelBoxes() {
    constexpr int kColumns = 2;
    // In the order of Panel.
    const QStringList names = {Tr::tr("Bits"),     Tr::tr("Workbench"),  Tr::tr("Code"),
                               Tr::tr("Sentence"), Tr::tr("Call Stack"), Tr::tr("Search Tree"),
                               Tr::tr("Sandbox")};
    auto* grid = new QGridLayout;
    for (int i = 0; i < names.size(); ++i) {
        const auto panel = static_cast<Panel>(i);
        auto* box = panels_[panel] = new QCheckBox(names[i]);
        box->setObjectName(QString("scenePanel%1").arg(i));
        box->setAccessibleName(names[i]);
        grid->addWidget(box, i / kColumns, i % kColumns);
        connect(box, &QCheckBox::clicked, this, [this, panel] {
            edit([&](LessonScene& scene) {
                if (scene.panels.erase(panel) == 0) scene.panels.insert(panel);
                // The sandbox and the board have no question in common.
                if (panel == Panel::Sandbox) scene.question.reset();
            });
        });
    }
    return grid;
}

QLayout* SceneForm::makeHoleBoxes() {
    auto* grid = new QGridLayout;
    for (const Hole hole : kHoles) {
        const int i = static_cast<int>(hole);
        auto* box = holes_[hole] = new QCheckBox(toQString(holeName(hole, currentNotation())));
        box->setObjectName(QString("sceneHole%1").arg(i));
        box->setAccessibleName(box->text());
        grid->addWidget(box, i % 4, i / 4);
        connect(box, &QCheckBox::clicked, this, [this, hole] {
            edit([&](LessonScene& scene) {
                Writing writing = scene.writing.value_or(Writing{});
                if (writing.holes.erase(hole) == 0) writing.holes.insert(hole);
                writing.start.erase(hole);
                scene.writing = writing.holes.empty() ? std::nullopt : std::optional(writing);
                // The listing would give the answer away.
                if (scene.writing) scene.panels.erase(Panel::Code);
            });
            showScene(index_);
        });
    }
    return grid;
}

QLayout* SceneForm::makeStepControls() {
    QPushButton* untilNow = namedButton("sceneUntilNow", Tr::tr("End at the Present Moment"));
    noSteps_ = namedButton("sceneNoSteps", Tr::tr("Remove the Steps"));
    connect(untilNow, &QPushButton::clicked, this, &SceneForm::stepUntilNow);
    connect(noSteps_, &QPushButton::clicked, this,
            [this] { edit([](LessonScene& scene) { scene.until.reset(); }); });
    auto* column = new QVBoxLayout;
    column->addWidget(untilNow);
    column->addWidget(noSteps_);
    return column;
}

void SceneForm::showScene(int index) {
    if (std::exchange(index_, index) != index) typedIn_ = nullptr;
    setEnabled(index >= 0);
    const LessonScene scene = index >= 0 ? draft_.lesson().scenes.at(index) : LessonScene();
    showWords(scene);
    showQuestions(scene);
    for (const auto& [panel, box] : panels_) box->setChecked(scene.panels.contains(panel));
    for (const auto& [hole, box] : holes_)
        box->setChecked(scene.writing && scene.writing->holes.contains(hole));
    summary_->setText(index >= 0 ? summaryOf(scene) : QString());
    stepSize_->setCurrentIndex(static_cast<int>(scene.stepSize));
    noSteps_->setEnabled(scene.until.has_value());
}

void SceneForm::showWords(const LessonScene& scene) {
    // Setting the same text again would move the cursor of someone who is typing.
    const QSignalBlocker quiet(text_);
    if (title_->text() != ownWords(scene.title)) title_->setText(ownWords(scene.title));
    QString text = ownWords(scene.text);
    text_->setReadOnly(text.size() > kLongestEditedText);
    if (text_->isReadOnly())
        text = Tr::tr("This text is too long to edit here. It is kept as it is, and begins:") +
               "\n\n" + shownWords(scene.text);
    if (text_->toPlainText() != text) text_->setPlainText(text);
    title_->setPlaceholderText(shownWords(scene.title));
    text_->setPlaceholderText(
        index_ >= 0 ? shownWords(scene.text)
                    : Tr::tr("Set up the board and the search in the window, then add a scene."));
}

void SceneForm::showQuestions(const LessonScene& scene) {
    question_->clear();
    question_->addItem(Tr::tr("No question"));
    for (const Asked asked : questionsFor(scene)) {
        question_->addItem(choiceFor(asked));
        if (scene.question == asked) question_->setCurrentIndex(question_->count() - 1);
    }
}

void SceneForm::edit(const std::function<void(LessonScene&)>& change, const QWidget* field) {
    if (index_ < 0) return;
    Lesson lesson = draft_.lesson();
    change(lesson.scenes.at(index_));
    if (auto error = checkScene(lesson.scenes[index_])) {
        // The name of the file's field would mean nothing here.
        error->field.clear();
        return showError(window(), Tr::tr("The scene stays as it was."), describeError(*error));
    }
    draft_.edit(lesson, field != nullptr && field == typedIn_);
    typedIn_ = field;
}

void SceneForm::stepUntilNow() {
    const LessonScene now = stage_.moment();
    const LessonScene& present = draft_.lesson().scenes.at(index_);
    if (now.board != present.board || now.rules != present.rules) {
        showError(window(), Tr::tr("The scene stays as it was."),
                  Tr::tr("The window shows another board or other rules. Play from this scene, "
                         "move the search on, and try again."));
    } else if (now.place == present.place) {
        showError(window(), Tr::tr("The scene stays as it was."),
                  Tr::tr("First move the search in the window to where the steps should end."));
    } else {
        edit([&](LessonScene& scene) { scene.until = now.place; });
    }
}

}  // namespace bitqueens
