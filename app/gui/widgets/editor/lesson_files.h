#pragma once

#include <QWidget>

#include "lesson_draft.h"

namespace bitqueens {

/// Opening and saving a lesson, with their dialogs.
class LessonFiles : public QObject {
    Q_OBJECT

public:
    LessonFiles(LessonDraft& draft, QWidget& editor);

    void chooseAndOpen();
    /// A bad file gets a message, and the draft stays.
    void open(const QString& file);
    /// Each returns whether the lesson is now saved.
    bool save();
    bool saveAs();
    /// Offers to save unsaved work; false if the user would rather stay.
    bool mayDiscard();

signals:
    void opened();

private:
    bool saveTo(const QString& file);
    /// The editor, or its window while the editor is hidden.
    QWidget* dialogParent() const;

    LessonDraft& draft_;
    QWidget& editor_;
};

}  // namespace bitqueens
