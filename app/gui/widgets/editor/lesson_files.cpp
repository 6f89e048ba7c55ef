#include "lesson_files.h"

#include <QFileDialog>
#include <QFileInfo>

#include "common/dialogs.h"
#include "error_sentences.h"
#include "lesson_errors.h"
#include "tr.h"

namespace bitqueens {
namespace {

QString lessonFilter() {
    return Tr::tr("Lessons (*.bqlesson);;All files (*)");
}

}  // namespace

LessonFiles::LessonFiles(LessonDraft& draft, QWidget& editor) : draft_(draft), editor_(editor) {
    const auto refuse = [this](const QString& file, const auto& error) {
        showError(dialogParent(), Tr::tr("Cannot open “%1”.").arg(QFileInfo(file).fileName()),
                  describeError(error));
    };
    connect(&draft, &LessonDraft::unreadable, this,
            [refuse](const QString& file, std::error_code error) { refuse(file, error); });
    connect(&draft, &LessonDraft::malformed, this,
            [refuse](const QString& file, const LessonError& error) { refuse(file, error); });
    connect(&draft, &LessonDraft::wasRead, this, [this](const QString& file, const Lesson& lesson) {
        const bool wasUnsaved = draft_.hasUnsavedWork();
        if (!mayDiscard()) return;
        // That save may have gone to this very file, so what was read is out of date.
        if (wasUnsaved && !draft_.hasUnsavedWork()) return open(file);
        draft_.reset(lesson, file);
        emit opened();
    });
}

void LessonFiles::chooseAndOpen() {
    const QString file = QFileDialog::getOpenFileName(
        dialogParent(), Tr::tr("Open a Lesson"), QFileInfo(draft_.file()).path(), lessonFilter());
    if (!file.isEmpty()) open(file);
}

void LessonFiles::open(const QString& file) {
    draft_.read(QFileInfo(file).absoluteFilePath());
}

bool LessonFiles::save() {
    return draft_.file().isEmpty() ? saveAs() : saveTo(draft_.file());
}

bool LessonFiles::saveAs() {
    const QString file = askWhereToSave(dialogParent(), Tr::tr("Save the Lesson"),
                                        draft_.file().isEmpty() ? "lesson.bqlesson" : draft_.file(),
                                        lessonFilter(), "bqlesson");
    return !file.isEmpty() && saveTo(file);
}

bool LessonFiles::saveTo(const QString& file) {
    const auto failure = draft_.save(file);
    if (!failure) return true;
    showError(dialogParent(), Tr::tr("Cannot save “%1”.").arg(QFileInfo(file).fileName()),
              std::visit([](const auto& error) { return describeError(error); }, *failure));
    return false;
}

bool LessonFiles::mayDiscard() {
    if (!draft_.hasUnsavedWork()) return true;
    return offerToSave(dialogParent(), Tr::tr("Save the changes to your lesson?"),
                       [this] { return save(); });
}

QWidget* LessonFiles::dialogParent() const {
    return editor_.isVisible() ? &editor_ : editor_.parentWidget();
}

}  // namespace bitqueens
