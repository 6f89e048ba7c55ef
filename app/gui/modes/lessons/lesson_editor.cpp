#include "gui/modes/lessons/lesson_editor.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QPlainTextEdit>
#include <algorithm>

#include "gui/common/controls.h"
#include "gui/common/dialogs.h"
#include "gui/common/error_sentences.h"
#include "gui/common/teaching_sentences.h"
#include "gui/common/text.h"
#include "gui/documents/document.h"
#include "gui/state/workspace.h"
#include "program/diagnosis_sentences.h"
#include "program/step_sentences.h"

namespace bitqueens {

/// The fields of one scene of the draft.
class SceneForm : public QWidget {
public:
    SceneForm(Document& draft, const Workspace& workspace);

    /// Follows the draft's scene of that index; -1 for none.
    void showScene(int index);
    void focusText() { text_->setFocus(); }

private:
    QLayout* makePanelBoxes();
    QLayout* makeBoxBoxes();
    QLayout* makeStepControls();
    void showWords(const LessonScene& scene);
    void showQuestions(const LessonScene& scene);
    /// Typing on in one `field` is one step of undo.
    void edit(const std::function<void(LessonScene&)>& change, const QWidget* field = nullptr);
    void stepUntilNow();

    Document& draft_;
    const Workspace& workspace_;
    const QWidget* typedIn_ = nullptr;
    int index_ = -1;
    QLineEdit* title_ = new QLineEdit;
    QPlainTextEdit* text_;
    QLabel* summary_ = plainLabel({}, "muted");
    ChoiceBox* stepSize_ = new ChoiceBox;
    ChoiceBox* question_ = new ChoiceBox;
    QCheckBox* challenge_ = new QCheckBox(Tr::tr("A challenge: the student types it"));
    QPushButton* noSteps_ = nullptr;
    std::map<CodeBox, QCheckBox*> boxes_;
    std::map<Panel, QCheckBox*> panels_;
};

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
        case Asked::Result: return Tr::tr("The trick’s result");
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

/// The trick's code becomes what an answer has to match, with no more operators; or the reverse.
void toggleChallenge(LessonScene& scene) {
    Trick& trick = scene.trick;
    if (trick.goal) {
        trick.code = std::exchange(trick.goal, {})->reference;
        return;
    }
    trick.goal = {.reference = std::exchange(trick.code, {})};
    trick.switches = 0;
    scene.until.reset();
    scene.question.reset();
    if (!isWellFormed(*trick.goal, trick.type)) return;
    const auto tree = std::get<SyntaxTree>(parseTrick(trick.goal->reference, trick.type));
    trick.goal->mostOperators =
        std::clamp(judgeAnswer(tree, *trick.goal, trick.type).operators, 1, Goal::kMostOperators);
}

QString summaryOf(const LessonScene& scene) {
    if (scene.showsTrick()) {
        const std::optional<Goal>& goal = scene.trick.goal;
        const QString code =
            toQString(goal ? goal->reference : scene.trick.code).simplified().left(60);
        if (goal) return Tr::tr("A challenge, to match %1").arg(code);
        return (scene.stepsThroughTrick() ? Tr::tr("Step by step: %1") : Tr::tr("Worked out: %1"))
            .arg(code);
    }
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

SceneForm::SceneForm(Document& draft, const Workspace& workspace)
    : draft_(draft), workspace_(workspace), text_(new SceneTextEdit) {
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
    form->addRow(makeBoxBoxes());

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
    const QStringList names = {Tr::tr("Bit Rows"), Tr::tr("Workbench"),  Tr::tr("Code"),
                               Tr::tr("Sentence"), Tr::tr("Call Stack"), Tr::tr("Search Tree")};
    auto* grid = new QGridLayout;
    for (int i = 0; i < names.size(); ++i) {
        const auto panel = static_cast<Panel>(i);
        auto* check = panels_[panel] = new QCheckBox(names[i]);
        check->setObjectName(QString("scenePanel%1").arg(i));
        check->setAccessibleName(names[i]);
        grid->addWidget(check, i / kColumns, i % kColumns);
        connect(check, &QCheckBox::clicked, this, [this, panel] {
            edit([&](LessonScene& scene) {
                if (scene.panels.erase(panel) == 0) scene.panels.insert(panel);
            });
        });
    }
    challenge_->setObjectName("sceneChallenge");
    challenge_->setAccessibleName(challenge_->text());
    grid->addWidget(challenge_, grid->rowCount(), 0, 1, kColumns);
    connect(challenge_, &QCheckBox::clicked, this, [this] {
        edit(toggleChallenge);
        showScene(index_);
    });
    return grid;
}

QLayout* SceneForm::makeBoxBoxes() {
    auto* grid = new QGridLayout;
    for (const CodeBox box : kBoxes) {
        const int i = static_cast<int>(box);
        auto* check = boxes_[box] = new QCheckBox(toQString(boxName(box, currentNotation())));
        check->setObjectName(QString("sceneHole%1").arg(i));
        check->setAccessibleName(check->text());
        grid->addWidget(check, i % 4, i / 4);
        connect(check, &QCheckBox::clicked, this, [this, box] {
            edit([&](LessonScene& scene) {
                Writing writing = scene.writing.value_or(Writing{});
                if (writing.boxes.erase(box) == 0) writing.boxes.insert(box);
                writing.start.erase(box);
                scene.writing = writing.boxes.empty() ? std::nullopt : std::optional(writing);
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
    for (const auto& [panel, check] : panels_) {
        check->setChecked(scene.panels.contains(panel));
        check->setHidden(scene.showsTrick());
    }
    challenge_->setVisible(scene.showsTrick());
    challenge_->setEnabled(scene.showsTrick());
    challenge_->setChecked(scene.trick.goal.has_value());
    for (const auto& [box, check] : boxes_)
        check->setChecked(scene.writing && scene.writing->boxes.contains(box));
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
    const LessonScene now = workspace_.moment();
    const LessonScene& present = draft_.lesson().scenes.at(index_);
    if (present.showsTrick()) {
        edit([](LessonScene& scene) { scene.until = kEndOfTrick; });
    } else if (now.showsTrick() || now.board != present.board || now.rules != present.rules) {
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

namespace {

constexpr int kSceneListHeight = 96;
constexpr int kButtonsInRow = 3;

QString captionOf(const LessonScene& scene, int index) {
    QString words = shownWords(scene.title);
    if (words.isEmpty()) words = shownWords(scene.text).left(80);
    if (words.isEmpty()) words = Tr::tr("Untitled");
    return QString("%1. %2").arg(index + 1).arg(words.simplified());
}

}  // namespace

LessonEditor::LessonEditor(Document& draft, const Workspace& workspace, Opener& opener,
                           Saver& saver, std::function<void(int)> play)
    : draft_(draft),
      workspace_(workspace),
      opener_(opener),
      saver_(saver),
      play_(std::move(play)),
      name_(new QLineEdit),
      scenes_(new QListWidget),
      form_(new SceneForm(draft, workspace)) {
    scenes_->setObjectName("lessonScenes");
    scenes_->setAccessibleName(Tr::tr("Scenes"));
    scenes_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scenes_->setFixedHeight(kSceneListHeight);
    auto* heading = new QFormLayout;
    addField(*heading, "lessonName", Tr::tr("Lesson name"), name_);
    auto* body = new QWidget;
    auto* column = new QVBoxLayout(body);
    column->setContentsMargins(0, 0, 4, 0);
    column->addLayout(makeFileButtons());
    column->addLayout(heading);
    column->addWidget(scenes_);
    column->addLayout(makeSceneButtons());
    column->addWidget(form_, 1);
    setWidget(body);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    for (QWidget* control : body->findChildren<QWidget*>()) control->installEventFilter(this);

    connect(name_, &QLineEdit::textEdited, this, [this](const QString& name) {
        Lesson lesson = draft_.lesson();
        lesson.title = withOwnWords(lesson.title, name);
        draft_.edit(lesson, typingName_);
        typingName_ = true;
    });
    connect(scenes_, &QListWidget::currentRowChanged, this, &LessonEditor::select);
    connect(&draft, &Document::changed, this, &LessonEditor::refresh);
    connect(&draft, &Document::contentChanged, this, [this](Document::Change change) {
        typingName_ = false;
        if (change == Document::Change::Open) select(0);
    });
    refresh();
}

void LessonEditor::addMoment() {
    const QString refusal = Tr::tr("No scene was added.");
    if (!workspace_.view.flags().showsSearch)
        return showError(window(), refusal,
                         Tr::tr("A scene records the search, which is not on show. Go to Watch, "
                                "and set it up there."));
    if (sceneCount() >= kMostScenes)
        return showError(window(), refusal,
                         describeError(LessonError{.cause = LessonError::Cause::TooManyScenes}));
    editScenes([this](auto& scenes) { scenes.push_back(workspace_.moment()); }, sceneCount());
    form_->focusText();
    ensureWidgetVisible(focusWidget());
}

bool LessonEditor::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress) {
        const auto found = keys_.find(static_cast<QKeyEvent*>(event)->keyCombination());
        if (found != keys_.end()) {
            event->accept();
            if (event->type() == QEvent::KeyPress) found->second->click();
            return true;
        }
    }
    return QScrollArea::eventFilter(watched, event);
}

QLayout* LessonEditor::makeSceneButtons() {
    const auto hasScene = [this] { return selected_ >= 0; };
    const auto play = [this] {
        // The clicker's keys must reach the lesson.
        if (QWidget* focused = focusWidget()) focused->clearFocus();
        play_(selected_);
    };
    const auto remove = [this] {
        editScenes([this](auto& scenes) { scenes.erase(scenes.begin() + selected_); }, selected_);
    };
    auto* grid = new QGridLayout;
    grid->setSpacing(6);
    for (QPushButton* made : {button("sceneAdd", Tr::tr("Add Scene"), [this] { addMoment(); }),
                              button("scenePlay", Tr::tr("Play It"), play, hasScene),
                              button(
                                  "sceneUp", Tr::tr("Move Up"), [this] { moveScene(-1); },
                                  [this] { return selected_ > 0; }),
                              button(
                                  "sceneDown", Tr::tr("Move Down"), [this] { moveScene(+1); },
                                  [this] { return selected_ + 1 < sceneCount(); }),
                              button("sceneDelete", Tr::tr("Delete"), remove, hasScene)}) {
        grid->addWidget(made, grid->count() / kButtonsInRow, grid->count() % kButtonsInRow);
    }
    return grid;
}

QLayout* LessonEditor::makeFileButtons() {
    const auto hasScene = [this] { return sceneCount() > 0; };
    const auto startAnew = [this] {
        saver_.offerToSave(draft_, [this] { draft_.open({Lesson()}); });
    };
    auto* grid = new QGridLayout;
    grid->setSpacing(6);
    const auto add = [this, grid](QPushButton* made, const QKeySequence& keys) {
        grid->addWidget(made, grid->count() / kButtonsInRow, grid->count() % kButtonsInRow);
        made->setToolTip(keys.toString(QKeySequence::NativeText));
        keys_[keys] = made;
    };
    add(button("lessonNew", Tr::tr("New Lesson"), startAnew), QKeySequence::New);
    add(button("lessonOpen", Tr::tr("Open…"), [this] { opener_.chooseAndOpen(true); }),
        QKeySequence::Open);
    add(button(
            "lessonSave", Tr::tr("Save"), [this] { saver_.save(draft_); }, hasScene),
        QKeySequence::Save);
    add(button(
            "lessonSaveAs", Tr::tr("Save As…"), [this] { saver_.saveAs(draft_); }, hasScene),
        QKeySequence("Ctrl+Shift+S"));
    QUndoStack& history = draft_.history();
    add(button(
            "lessonUndo", Tr::tr("Undo"), [&history] { history.undo(); },
            [&history] { return history.canUndo(); }),
        QKeySequence::Undo);
    add(button(
            "lessonRedo", Tr::tr("Redo"), [&history] { history.redo(); },
            [&history] { return history.canRedo(); }),
        QKeySequence("Ctrl+Y"));
    return grid;
}

QPushButton* LessonEditor::button(const char* name, const QString& text, std::function<void()> run,
                                  std::function<bool()> enabled) {
    QPushButton* made = namedButton(name, text);
    connect(made, &QPushButton::clicked, this, std::move(run));
    if (enabled) enabledWhen_.emplace_back(made, std::move(enabled));
    return made;
}

void LessonEditor::refresh() {
    const Lesson& lesson = draft_.lesson();
    const int count = sceneCount();
    selected_ = std::min(std::max(selected_, 0), count - 1);

    const QString file = draft_.origin().name.isEmpty() ? Tr::tr("Untitled") : draft_.origin().name;
    setWindowTitle(Tr::tr("%1 – Lesson Editor").arg(draft_.isModified() ? file + '*' : file));
    if (name_->text() != ownWords(lesson.title)) name_->setText(ownWords(lesson.title));
    name_->setPlaceholderText(shownWords(lesson.title));

    const QSignalBlocker quiet(scenes_);
    while (scenes_->count() > count) delete scenes_->takeItem(count);
    while (scenes_->count() < count) scenes_->addItem(QString());
    for (int i = 0; i < count; ++i) scenes_->item(i)->setText(captionOf(lesson.scenes[i], i));
    scenes_->setCurrentRow(selected_);
    form_->showScene(selected_);
    for (const auto& [control, enabled] : enabledWhen_) control->setEnabled(enabled());
}

void LessonEditor::select(int scene) {
    selected_ = scene;
    refresh();
}

void LessonEditor::editScenes(const std::function<void(std::vector<LessonScene>&)>& change,
                              int thenSelect) {
    Lesson lesson = draft_.lesson();
    change(lesson.scenes);
    draft_.edit(lesson);
    select(thenSelect);
}

void LessonEditor::moveScene(int by) {
    editScenes(
        [this, by](auto& scenes) { std::swap(scenes.at(selected_), scenes.at(selected_ + by)); },
        selected_ + by);
}

}  // namespace bitqueens
