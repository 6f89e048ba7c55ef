#pragma once

#include <QScrollArea>

#include "gui/documents/opener.h"
#include "gui/state/workspace.h"

class QLineEdit;
class QListWidget;

namespace bitqueens {

class SceneForm;

/// The side panel in which a teacher writes a lesson.
class LessonEditor : public QScrollArea {
public:
    static constexpr const char* kName = "lessonEditor";

    /// `play` and `setUp` get the index of a scene.
    LessonEditor(Document& draft, const Workspace& workspace, Opener& opener, Saver& saver,
                 std::function<void(int)> play, const std::function<void(int)>& setUp);

    /// Appends what the window shows as a scene, ready for its text.
    void addMoment();

protected:
    /// While the keyboard is in here, the keys for files and undo mean the lesson.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLayout* makeButtons();
    void refresh();
    void select(int scene);
    int sceneCount() const { return static_cast<int>(draft_.lesson().scenes.size()); }
    void editScenes(const std::function<void(std::vector<LessonScene>&)>& change, int thenSelect);
    void moveScene(int by);

    Document& draft_;
    const Workspace& workspace_;
    Opener& opener_;
    Saver& saver_;
    std::function<void(int)> play_;
    bool typingName_ = false;
    int selected_ = -1;

    struct Command {
        QAction* action;
        QKeySequence keys;
        std::function<bool()> enabled;
    };

    std::vector<Command> commands_;
    QLineEdit* name_ = nullptr;
    QListWidget* scenes_ = nullptr;
    SceneForm* form_ = nullptr;
};

}  // namespace bitqueens
