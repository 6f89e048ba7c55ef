#pragma once

#include <system_error>

#include "job.h"
#include "lesson_file.h"

namespace bitqueens {

/// The lesson that a teacher is writing, and its file. Every scene of it can be played.
class LessonDraft : public QObject {
    Q_OBJECT

public:
    const Lesson& lesson() const { return lesson_; }
    int sceneCount() const { return static_cast<int>(lesson_.scenes.size()); }
    const QString& file() const { return file_; }
    /// A lesson with no scenes cannot be saved, and holds nothing worth asking about.
    bool hasUnsavedWork() const { return sceneCount() > 0 && lesson_ != stored_; }

    void reset(Lesson lesson = {}, const QString& file = {});
    void setTitle(Words title);
    void append(LessonScene scene);
    /// Refuses a scene that could not be played, and says why.
    std::optional<LessonError> replace(int index, LessonScene scene);
    void swap(int first, int second);
    void remove(int index);
    bool canRestore() const { return !removed_.empty(); }
    /// Brings back the scene that was removed last, and returns its index.
    int restore();

    /// Reads in the background, and answers with a signal. The draft stays as it is.
    void read(const QString& file);
    /// Whole or not at all, and never a file that could not be opened again.
    std::optional<std::variant<LessonError, std::error_code>> save(const QString& file);

signals:
    void changed();
    void wasRead(const QString& file, const bitqueens::Lesson& lesson);
    void unreadable(const QString& file, std::error_code error);
    void malformed(const QString& file, const bitqueens::LessonError& error);

private:
    Lesson lesson_;
    Lesson stored_;
    QString file_;
    std::vector<std::pair<int, LessonScene>> removed_;
    Job reading_;
};

/// The questions that have an answer in this scene.
std::vector<Asked> questionsFor(LessonScene scene);

}  // namespace bitqueens
