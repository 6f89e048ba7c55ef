#pragma once

#include <QDialog>

#include "opener.h"
#include "stage.h"

class QLineEdit;
class QListWidget;

namespace bitqueens {

class SceneForm;

/// Where a teacher writes a lesson, beside the window. Closing it only hides it.
class LessonEditor : public QDialog {
public:
    /// `play` gets the scene to start from.
    LessonEditor(Document& draft, const Stage& stage, Opener& opener, Saver& saver,
                 std::function<void(int)> play, QWidget* parent);

    void present();
    /// Appends what the window shows as a scene, ready for its text.
    void addMoment();

protected:
    void changeEvent(QEvent* event) override;

private:
    void build();
    QLayout* makeSceneButtons();
    QLayout* makeFileButtons();
    QPushButton* button(const char* name, const QString& text, std::function<void()> run,
                        std::function<bool()> enabled = {});
    void refresh();
    void select(int scene);
    int sceneCount() const { return static_cast<int>(draft_.lesson().scenes.size()); }
    void editScenes(const std::function<void(std::vector<LessonScene>&)>& change, int thenSelect);
    void moveScene(int by);

    Document& draft_;
    const Stage& stage_;
    Opener& opener_;
    Saver& saver_;
    std::function<void(int)> play_;
    bool typingName_ = false;
    int selected_ = -1;

    QWidget* body_ = nullptr;
    QLineEdit* name_ = nullptr;
    QListWidget* scenes_ = nullptr;
    SceneForm* form_ = nullptr;
    std::vector<std::pair<QPushButton*, std::function<bool()>>> enabledWhen_;
};

}  // namespace bitqueens
