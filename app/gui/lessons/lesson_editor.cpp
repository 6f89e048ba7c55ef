#include "lesson_editor.h"

#include <QListWidget>
#include <algorithm>

#include "dialogs.h"
#include "forms.h"
#include "lesson_errors.h"
#include "lesson_words.h"
#include "scene_form.h"
#include "tr.h"

namespace bitqueens {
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

LessonEditor::LessonEditor(Document& draft, const Stage& stage, Opener& opener, Saver& saver,
                           std::function<void(int)> play)
    : draft_(draft),
      stage_(stage),
      opener_(opener),
      saver_(saver),
      play_(std::move(play)),
      name_(new QLineEdit),
      scenes_(new QListWidget),
      form_(new SceneForm(draft, stage)) {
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
    if (!stage_.view.manner().showsSearch)
        return showError(window(), refusal,
                         Tr::tr("A scene records the search, which is not on show. Go to Watch, "
                                "and set it up there."));
    if (sceneCount() >= kMostScenes)
        return showError(window(), refusal,
                         describeError(LessonError{.cause = LessonError::Cause::TooManyScenes}));
    editScenes([this](auto& scenes) { scenes.push_back(stage_.moment()); }, sceneCount());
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
