#pragma once

#include <QDialog>

#include "lesson_draft.h"
#include "lesson_files.h"
#include "session.h"

class QLineEdit;
class QListWidget;

namespace bitqueens {

class SceneForm;

/// Where a teacher writes a lesson, beside the window. Closing it only hides it.
class LessonEditor : public QDialog {
public:
    LessonEditor(Session& session, QWidget* parent);

    /// Appends what the window shows as a scene, ready for its text.
    void addMoment();
    void chooseAndOpen() { files_.chooseAndOpen(); }
    /// A good file starts to play; a bad one gets a message.
    void open(const QString& file) { files_.open(file); }
    /// Offers to save unsaved work; false if the user would rather stay.
    bool mayDiscard() { return files_.mayDiscard(); }

    const LessonDraft& draft() const { return draft_; }

protected:
    void changeEvent(QEvent* event) override;

private:
    using QDialog::open;

    void build();
    QLayout* makeSceneButtons();
    QLayout* makeFileButtons();
    QPushButton* button(const char* name, const QString& text, std::function<void()> run,
                        std::function<bool()> enabled = {});
    void refresh();
    void select(int scene);
    void moveScene(int by);

    Session& session_;
    LessonDraft draft_;
    LessonFiles files_{draft_, *this};
    int selected_ = -1;

    QWidget* body_ = nullptr;
    QLineEdit* name_ = nullptr;
    QListWidget* scenes_ = nullptr;
    SceneForm* form_ = nullptr;
    std::vector<std::pair<QPushButton*, std::function<bool()>>> enabledWhen_;
};

}  // namespace bitqueens
