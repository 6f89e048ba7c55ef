#include "lesson_editor.h"

#include <QFileInfo>
#include <QListWidget>
#include <QShortcut>
#include <algorithm>

#include "common/forms.h"
#include "lesson_words.h"
#include "scene_form.h"
#include "tr.h"

namespace bitqueens {
namespace {

QString captionOf(const LessonScene& scene, int index) {
    QString words = shownWords(scene.title);
    if (words.isEmpty()) words = shownWords(scene.text).left(80);
    if (words.isEmpty()) words = Tr::tr("Untitled");
    return QString("%1. %2").arg(index + 1).arg(words.simplified());
}

}  // namespace

// Not a Qt::Tool: that would leave the window's keys, such as Space and the arrows, live in here.
LessonEditor::LessonEditor(Session& session, QWidget* parent) : QDialog(parent), session_(session) {
    setObjectName("lessonEditor");
    (new QVBoxLayout(this))->setContentsMargins({});
    build();
    connect(&draft_, &LessonDraft::changed, this, &LessonEditor::refresh);
    connect(&draft_, &LessonDraft::changed, this, [this] {
        if (!draft_.file().isEmpty()) session_.preferences.addRecentFile(draft_.file());
    });
    connect(&files_, &LessonFiles::opened, this, [this] {
        select(0);
        session_.lesson.start({draft_.lesson()});
    });
}

void LessonEditor::addMoment() {
    draft_.append(session_.moment());
    select(draft_.sceneCount() - 1);
    show();
    raise();
    activateWindow();
    form_->focusText();
}

void LessonEditor::changeEvent(QEvent* event) {
    QDialog::changeEvent(event);
    if (event->type() == QEvent::LanguageChange) build();
}

void LessonEditor::build() {
    enabledWhen_.clear();
    if (scenes_ != nullptr) scenes_->disconnect(this);
    delete body_;
    body_ = new QWidget;
    name_ = new QLineEdit;
    scenes_ = new QListWidget;
    scenes_->setObjectName("lessonScenes");
    scenes_->setAccessibleName(Tr::tr("Scenes"));
    scenes_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    form_ = new SceneForm(session_, draft_);

    auto* heading = new QFormLayout;
    addField(*heading, "lessonName", Tr::tr("&Lesson name"), name_);
    auto* list = new QVBoxLayout;
    list->addWidget(scenes_);
    list->addLayout(makeSceneButtons());
    auto* halves = new QHBoxLayout;
    halves->setSpacing(16);
    halves->addLayout(list, 2);
    halves->addWidget(form_, 3);
    auto* column = new QVBoxLayout(body_);
    column->setSpacing(12);
    column->addLayout(heading);
    column->addLayout(halves);
    column->addLayout(makeFileButtons());
    layout()->addWidget(body_);
    body_->show();

    connect(name_, &QLineEdit::textEdited, this, [this](const QString& name) {
        draft_.setTitle(withOwnWords(draft_.lesson().title, name));
    });
    connect(scenes_, &QListWidget::currentRowChanged, this, &LessonEditor::select);
    refresh();
}

QLayout* LessonEditor::makeSceneButtons() {
    const auto hasScene = [this] { return selected_ >= 0; };
    const auto play = [this] {
        // The editor would cover the lesson and keep the clicker's keys.
        hide();
        if (parentWidget() != nullptr) parentWidget()->activateWindow();
        session_.lesson.start({draft_.lesson()}, 0, selected_);
    };
    auto* grid = new QGridLayout;
    grid->setSpacing(6);
    for (QPushButton* made :
         {button("sceneAdd", Tr::tr("&Add Scene"), [this] { addMoment(); }),
          button("scenePlay", Tr::tr("&Play from Here"), play, hasScene),
          button(
              "sceneUp", Tr::tr("Move &Up"), [this] { moveScene(-1); },
              [this] { return selected_ > 0; }),
          button(
              "sceneDown", Tr::tr("Move &Down"), [this] { moveScene(+1); },
              [this] { return selected_ + 1 < draft_.sceneCount(); }),
          button(
              "sceneDelete", Tr::tr("D&elete"), [this] { draft_.remove(selected_); }, hasScene),
          button(
              "sceneRestore", Tr::tr("&Restore Deleted"), [this] { select(draft_.restore()); },
              [this] { return draft_.canRestore(); })}) {
        grid->addWidget(made, grid->count() / 2, grid->count() % 2);
    }
    return grid;
}

QLayout* LessonEditor::makeFileButtons() {
    const auto hasScene = [this] { return draft_.sceneCount() > 0; };
    const auto startAnew = [this] {
        if (mayDiscard()) draft_.reset();
    };
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    const auto add = [row](QPushButton* made, const QKeySequence& keys) {
        row->addWidget(made);
        made->setToolTip(keys.toString(QKeySequence::NativeText));
        connect(new QShortcut(keys, made), &QShortcut::activated, made, &QPushButton::click);
    };
    add(button("lessonNew", Tr::tr("New Lesson"), startAnew), QKeySequence::New);
    add(button("lessonOpen", Tr::tr("Open…"), [this] { chooseAndOpen(); }), QKeySequence::Open);
    add(button(
            "lessonSave", Tr::tr("Save"), [this] { files_.save(); }, hasScene),
        QKeySequence::Save);
    add(button(
            "lessonSaveAs", Tr::tr("Save As…"), [this] { files_.saveAs(); }, hasScene),
        QKeySequence("Ctrl+Shift+S"));
    row->addStretch();
    row->addWidget(button("lessonClose", Tr::tr("Close"), [this] { hide(); }));
    return row;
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
    const int count = draft_.sceneCount();
    selected_ = std::min(std::max(selected_, 0), count - 1);

    const QString file =
        draft_.file().isEmpty() ? Tr::tr("Untitled") : QFileInfo(draft_.file()).fileName();
    setWindowTitle(Tr::tr("%1 – Lesson Editor").arg(file + "[*]"));
    setWindowModified(draft_.hasUnsavedWork());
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

void LessonEditor::moveScene(int by) {
    draft_.swap(selected_, selected_ + by);
    select(selected_ + by);
}

}  // namespace bitqueens
