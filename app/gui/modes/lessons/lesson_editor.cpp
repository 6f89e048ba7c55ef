#include "gui/modes/lessons/lesson_editor.h"

#include <QCheckBox>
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

/// Opens a menu of things to tick, and names those that are ticked.
class TickBox : public ChoiceBox {
public:
    TickBox(const char* itemName, const QStringList& items,
            const std::function<void(int)>& toggle) {
        setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
        addItem({});
        for (int i = 0; i < items.size(); ++i) {
            QAction* item = menu_->addAction(items[i], this, [toggle, i] { toggle(i); });
            item->setObjectName(itemName + QString::number(i));
            item->setCheckable(true);
        }
    }

    template <class Enum>
    void showTicked(const std::set<Enum>& ticked) {
        QStringList names;
        for (int i = 0; QAction * item : menu_->actions()) {
            item->setChecked(ticked.contains(static_cast<Enum>(i++)));
            if (item->isChecked()) names << item->text();
        }
        setItemText(0, names.isEmpty() ? Tr::tr("Nothing") : names.join(", "));
        setToolTip(itemText(0));
    }

    void showPopup() override { menu_->popup(mapToGlobal(rect().bottomLeft())); }

private:
    QMenu* menu_ = new QMenu(this);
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

QString noSearchOnShow() {
    return Tr::tr(
        "A scene records the search, which is not on show. Go to Watch, and set it up there.");
}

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

void togglePanel(LessonScene& scene, Panel panel) {
    if (scene.panels.erase(panel) == 0) scene.panels.insert(panel);
}

void toggleBox(LessonScene& scene, CodeBox box) {
    Writing writing = scene.writing.value_or(Writing{});
    if (writing.boxes.erase(box) == 0) writing.boxes.insert(box);
    writing.start.erase(box);
    scene.writing = writing.boxes.empty() ? std::nullopt : std::optional(writing);
    // The listing would give the answer away.
    if (scene.writing) scene.panels.erase(Panel::Code);
}

/// The words stay, and so do the steps and the question as far as they hold on the new board.
void takeBoard(LessonScene& scene, LessonScene now) {
    if (scene.showsTrick() || now.showsTrick() || now.writing) {
        now.title = scene.title;
        now.text = scene.text;
        std::swap(scene, now);
        if (!scene.question) scene.question = now.question;
    } else {
        scene.board = now.board;
        scene.rules = now.rules;
        scene.place = now.place;
    }
    const std::optional<Asked> question = std::exchange(scene.question, {});
    if (scene.until == scene.place || checkScene(scene)) scene.until.reset();
    scene.question = question;
    if (checkScene(scene)) scene.question.reset();
}

QString boardSummaryOf(const LessonScene& scene) {
    if (!scene.showsTrick())
        return Tr::tr("%1×%1, %2 blocked")
            .arg(scene.board.size())
            .arg(scene.board.countOf(Cell::Blocked));
    const std::optional<Goal>& goal = scene.trick.goal;
    return toQString(goal ? goal->reference : scene.trick.code).simplified().left(60);
}

QString stepsSummaryOf(const LessonScene& scene) {
    if (scene.showsTrick())
        return scene.stepsThroughTrick() ? Tr::tr("Step by step") : Tr::tr("Shown worked out");
    const auto queensAt = [&](const Position& place) {
        Search search(scene.board, scene.rules);
        search.jumpTo(place);
        return search.depth();
    };
    const int from = queensAt(scene.place);
    return scene.until ? Tr::tr("Queens: %1, then %2").arg(from).arg(queensAt(*scene.until))
                       : Tr::tr("None. Queens: %1").arg(from);
}

/// The first takes the room that the second leaves.
QLayout* pairOf(QWidget* first, QWidget* second) {
    first->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return hbox({{first, 1}, second});
}

}  // namespace

/// The fields of one scene of the draft.
class SceneForm : public QWidget {
public:
    SceneForm(Document& draft, const Workspace& workspace, const std::function<void(int)>& setUp);

    /// Follows the draft's scene of that index; -1 for none.
    void showScene(int index);
    void focusText() { text_->setFocus(); }

private:
    void layOut();
    void showWords(const LessonScene& scene);
    void showQuestions(const LessonScene& scene);
    /// Typing on in one `field` is one step of undo.
    void edit(const std::function<void(LessonScene&)>& change, const QWidget* field = nullptr);
    void refuse(const QString& why);
    void stepUntilNow();

    Document& draft_;
    const Workspace& workspace_;
    const QWidget* typedIn_ = nullptr;
    int index_ = -1;
    QFormLayout* form_ = new QFormLayout(this);
    QLineEdit* title_ = new QLineEdit;
    QPlainTextEdit* text_ = new SceneTextEdit;
    QLabel* boardLabel_ = plainLabel();
    QLabel* board_ = plainLabel();
    QPushButton* setUp_ = namedButton("sceneSetUp", Tr::tr("Show"));
    QPushButton* replace_ = namedButton("sceneReplaceBoard", Tr::tr("Replace"));
    QLabel* steps_ = plainLabel();
    QPushButton* untilNow_ = namedButton("sceneUntilNow", Tr::tr("End Here"));
    ChoiceBox* stepSize_ = new ChoiceBox("sceneStepSize", Tr::tr("Step by"));
    QPushButton* noSteps_ = namedButton("sceneNoSteps", Tr::tr("No Steps"));
    ChoiceBox* question_ = new ChoiceBox;
    TickBox* boxes_ = nullptr;
    TickBox* panels_ = nullptr;
    QCheckBox* challenge_ = new QCheckBox(Tr::tr("The student types it"));
};

SceneForm::SceneForm(Document& draft, const Workspace& workspace,
                     const std::function<void(int)>& setUp)
    : draft_(draft), workspace_(workspace) {
    QStringList boxNames;
    for (const CodeBox box : kBoxes) boxNames << toQString(boxName(box, currentNotation()));
    boxes_ = new TickBox("sceneHole", boxNames, [this](int box) {
        edit([&](LessonScene& scene) { toggleBox(scene, kBoxes.at(box)); });
    });
    // In the order of Panel.
    const QStringList panelNames = {Tr::tr("Bit Rows"),   Tr::tr("Workbench"),
                                    Tr::tr("Code"),       Tr::tr("Sentence"),
                                    Tr::tr("Call Stack"), Tr::tr("Search Tree")};
    panels_ = new TickBox("scenePanel", panelNames, [this](int panel) {
        edit([&](LessonScene& scene) { togglePanel(scene, static_cast<Panel>(panel)); });
    });
    layOut();

    connect(&draft, &Document::contentChanged, this, [this] { typedIn_ = nullptr; });
    connect(title_, &QLineEdit::textEdited, this, [this](const QString& title) {
        edit([&](LessonScene& scene) { scene.title = withOwnWords(scene.title, title); }, title_);
    });
    connect(text_, &QPlainTextEdit::textChanged, this, [this] {
        const QString text = text_->toPlainText();
        edit([&](LessonScene& scene) { scene.text = withOwnWords(scene.text, text); }, text_);
    });
    connect(replace_, &QPushButton::clicked, this, [this] {
        if (!workspace_.view.flags().showsSearch) return refuse(noSearchOnShow());
        edit([this](LessonScene& scene) { takeBoard(scene, workspace_.moment()); });
    });
    connect(setUp_, &QPushButton::clicked, this, [this, setUp] { setUp(index_); });
    connect(untilNow_, &QPushButton::clicked, this, &SceneForm::stepUntilNow);
    connect(noSteps_, &QPushButton::clicked, this,
            [this] { edit([](LessonScene& scene) { scene.until.reset(); }); });
    connect(stepSize_, &QComboBox::activated, this, [this](int choice) {
        edit([&](LessonScene& scene) { scene.stepSize = static_cast<StepSize>(choice); });
    });
    connect(question_, &QComboBox::activated, this, [this](int choice) {
        edit([&](LessonScene& scene) {
            scene.question.reset();
            if (choice > 0) scene.question = questionsFor(scene).at(choice - 1);
        });
    });
    connect(challenge_, &QCheckBox::clicked, this, [this] { edit(toggleChallenge); });
}

void SceneForm::layOut() {
    form_->setContentsMargins({});
    form_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    text_->setTabChangesFocus(true);
    text_->setMinimumHeight(4 * fontMetrics().height());
    stepSize_->addItems(stepSizeNames());
    setUp_->setToolTip(Tr::tr("Puts this scene in the window. Undo brings your own board back."));
    replace_->setToolTip(Tr::tr("Takes the board and the place of the search from the window."));
    untilNow_->setToolTip(Tr::tr("For steps, move the search on, then end the scene there."));
    addField(*form_, "sceneTitle", Tr::tr("Title"), title_);
    addField(*form_, "sceneText", Tr::tr("Text"), text_);
    QLayout* boardRow = pairOf(board_, setUp_);
    boardRow->addWidget(replace_);
    form_->addRow(boardLabel_, boardRow);
    form_->addRow(Tr::tr("Steps"), pairOf(steps_, untilNow_));
    form_->addRow(Tr::tr("Step by"), pairOf(stepSize_, noSteps_));
    addField(*form_, "sceneQuestion", Tr::tr("Question"), question_);
    addField(*form_, "sceneHoles", Tr::tr("To write"), boxes_);
    addField(*form_, "scenePanels", Tr::tr("Panels"), panels_);
    addField(*form_, "sceneChallenge", Tr::tr("Challenge"), challenge_);
}

void SceneForm::showScene(int index) {
    if (std::exchange(index_, index) != index) typedIn_ = nullptr;
    setEnabled(index >= 0);
    const LessonScene scene = index >= 0 ? draft_.lesson().scenes.at(index) : LessonScene();
    showWords(scene);
    showQuestions(scene);
    boardLabel_->setText(scene.showsTrick() ? Tr::tr("Bit trick") : Tr::tr("Board"));
    board_->setText(index >= 0 ? boardSummaryOf(scene) : QString());
    steps_->setText(index >= 0 ? stepsSummaryOf(scene) : QString());
    stepSize_->setCurrentIndex(static_cast<int>(scene.stepSize));
    noSteps_->setEnabled(scene.until.has_value());
    boxes_->showTicked(scene.writing.value_or(Writing{}).boxes);
    panels_->showTicked(scene.panels);
    challenge_->setChecked(scene.trick.goal.has_value());
    challenge_->setEnabled(scene.showsTrick());
    for (TickBox* box : {boxes_, panels_}) {
        box->setEnabled(!scene.showsTrick());
        form_->setRowVisible(box, !scene.showsTrick());
    }
    form_->setRowVisible(challenge_, scene.showsTrick());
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
        return refuse(describeError(*error));
    }
    draft_.edit(lesson, field != nullptr && field == typedIn_);
    typedIn_ = field;
}

void SceneForm::refuse(const QString& why) {
    showScene(index_);
    showError(window(), Tr::tr("The scene stays as it was."), why);
}

void SceneForm::stepUntilNow() {
    const LessonScene now = workspace_.moment();
    const LessonScene& present = draft_.lesson().scenes.at(index_);
    if (present.showsTrick()) {
        edit([](LessonScene& scene) { scene.until = kEndOfTrick; });
    } else if (now.showsTrick() || now.board != present.board || now.rules != present.rules) {
        refuse(
            Tr::tr("The window shows another board or other rules. Press Show, "
                   "move the search on, and try again."));
    } else if (now.place == present.place) {
        refuse(Tr::tr("First move the search in the window to where the steps should end."));
    } else {
        edit([&](LessonScene& scene) { scene.until = now.place; });
    }
}

namespace {

QString captionOf(const LessonScene& scene, int index) {
    QString words = shownWords(scene.title);
    if (words.isEmpty()) words = shownWords(scene.text).left(80);
    if (words.isEmpty()) words = Tr::tr("Untitled");
    return QString("%1. %2").arg(index + 1).arg(words.simplified());
}

}  // namespace

LessonEditor::LessonEditor(Document& draft, const Workspace& workspace, Opener& opener,
                           Saver& saver, std::function<void(int)> play,
                           const std::function<void(int)>& setUp)
    : draft_(draft),
      workspace_(workspace),
      opener_(opener),
      saver_(saver),
      play_(std::move(play)),
      name_(new QLineEdit),
      scenes_(new QListWidget),
      form_(new SceneForm(draft, workspace, setUp)) {
    scenes_->setObjectName("lessonScenes");
    scenes_->setAccessibleName(Tr::tr("Scenes"));
    scenes_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scenes_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    scenes_->setMinimumHeight(4 * fontMetrics().height());
    auto* heading = new QFormLayout;
    addField(*heading, "lessonName", Tr::tr("Lesson name"), name_);
    auto* body = new QWidget;
    auto* column = new QVBoxLayout(body);
    column->setContentsMargins(0, 0, 4, 0);
    column->addLayout(heading);
    column->addWidget(scenes_, 1);
    column->addLayout(makeButtons());
    column->addSpacing(8);
    column->addWidget(form_, 3);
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
    if (!workspace_.view.flags().showsSearch) return showError(window(), refusal, noSearchOnShow());
    if (sceneCount() >= kMostScenes)
        return showError(window(), refusal,
                         describeError(LessonError{.cause = LessonError::Cause::TooManyScenes}));
    editScenes([this](auto& scenes) { scenes.push_back(workspace_.moment()); }, sceneCount());
    form_->focusText();
    ensureWidgetVisible(focusWidget());
}

bool LessonEditor::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress) {
        const QKeySequence keys = static_cast<QKeyEvent*>(event)->keyCombination();
        const auto found = std::ranges::find(commands_, keys, &Command::keys);
        if (found != commands_.end()) {
            event->accept();
            if (event->type() == QEvent::KeyPress) found->action->trigger();
            return true;
        }
    }
    return QScrollArea::eventFilter(watched, event);
}

QLayout* LessonEditor::makeButtons() {
    auto* row = new QHBoxLayout;
    auto* menu = new QMenu(this);
    const auto add = [&](const char* name, const QString& text, const QKeySequence& keys,
                         const std::function<void()>& run,
                         const std::function<bool()>& enabled = {}) {
        // As a real shortcut, it would clash with the window's own.
        QAction* action =
            menu->addAction(text + '\t' + keys.toString(QKeySequence::NativeText), this, run);
        action->setObjectName(name);
        commands_.push_back({action, keys, enabled});
        return action;
    };
    const auto asButton = [&](QAction* action) {
        menu->removeAction(action);
        QPushButton* button =
            namedButton(qPrintable(action->objectName()), action->text().section('\t', 0, 0),
                        [action] { action->trigger(); });
        connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
        row->addWidget(button);
        return button;
    };
    const auto hasScene = [this] { return selected_ >= 0; };
    const auto play = [this] {
        // The clicker's keys must reach the lesson.
        if (QWidget* focused = focusWidget()) focused->clearFocus();
        play_(selected_);
    };
    const auto remove = [this] {
        editScenes([this](auto& scenes) { scenes.erase(scenes.begin() + selected_); }, selected_);
    };
    const auto startAnew = [this] {
        saver_.offerToSave(draft_, [this] { draft_.open({Lesson()}); });
    };
    QUndoStack* history = &draft_.history();
    asButton(add("sceneAdd", Tr::tr("Add Scene"), {}, [this] {
        addMoment();
    }))->setProperty("role", "primary");
    asButton(add("scenePlay", Tr::tr("Play It"), {}, play, hasScene));
    asButton(add(
        "lessonSave", Tr::tr("Save"), QKeySequence::Save, [this] { saver_.save(draft_); },
        hasScene));
    add(
        "sceneUp", Tr::tr("Move Up"), {}, [this] { moveScene(-1); },
        [this] { return selected_ > 0; });
    add(
        "sceneDown", Tr::tr("Move Down"), {}, [this] { moveScene(+1); },
        [this] { return selected_ + 1 < sceneCount(); });
    add("sceneDelete", Tr::tr("Delete"), {}, remove, hasScene);
    menu->addSeparator();
    add(
        "lessonUndo", Tr::tr("Undo"), QKeySequence::Undo, [=] { history->undo(); },
        [=] { return history->canUndo(); });
    add(
        "lessonRedo", Tr::tr("Redo"), {"Ctrl+Y"}, [=] { history->redo(); },
        [=] { return history->canRedo(); });
    menu->addSeparator();
    add("lessonNew", Tr::tr("New Lesson"), QKeySequence::New, startAnew);
    add("lessonOpen", Tr::tr("Open…"), QKeySequence::Open, [this] { opener_.chooseAndOpen(true); });
    add(
        "lessonSaveAs", Tr::tr("Save As…"), {"Ctrl+Shift+S"}, [this] { saver_.saveAs(draft_); },
        hasScene);
    QPushButton* more = namedButton("lessonMore", Tr::tr("More…"));
    popUpOnClick(more, menu);
    row->addWidget(more);
    return row;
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
    for (const auto& [action, keys, enabled] : commands_) action->setEnabled(!enabled || enabled());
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
