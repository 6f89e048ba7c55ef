#include "lesson_draft.h"

#include "files.h"
#include "paths.h"

namespace bitqueens {

void LessonDraft::reset(Lesson lesson, const QString& file) {
    lesson_ = std::move(lesson);
    stored_ = lesson_;
    file_ = file;
    removed_.clear();
    emit changed();
}

void LessonDraft::setTitle(Words title) {
    lesson_.title = std::move(title);
    emit changed();
}

void LessonDraft::append(LessonScene scene) {
    lesson_.scenes.push_back(std::move(scene));
    emit changed();
}

std::optional<LessonError> LessonDraft::replace(int index, LessonScene scene) {
    if (auto error = checkScene(scene)) return error;
    lesson_.scenes.at(index) = std::move(scene);
    emit changed();
    return std::nullopt;
}

void LessonDraft::swap(int first, int second) {
    std::swap(lesson_.scenes.at(first), lesson_.scenes.at(second));
    emit changed();
}

void LessonDraft::remove(int index) {
    removed_.emplace_back(index, lesson_.scenes.at(index));
    lesson_.scenes.erase(lesson_.scenes.begin() + index);
    emit changed();
}

int LessonDraft::restore() {
    const int index = removed_.back().first;
    lesson_.scenes.insert(lesson_.scenes.begin() + index, std::move(removed_.back().second));
    removed_.pop_back();
    emit changed();
    return index;
}

void LessonDraft::read(const QString& file) {
    reading_.start([this, file](const Job::Run& run) {
        const auto bytes = readWholeFile(toPath(file));
        if (const auto* error = std::get_if<std::error_code>(&bytes))
            return run.post([this, file, error = *error] { emit unreadable(file, error); });
        const auto result = readLesson(std::get<std::string>(bytes));
        if (const auto* error = std::get_if<LessonError>(&result))
            return run.post([this, file, error = *error] { emit malformed(file, error); });
        run.post([this, file, lesson = std::get<Lesson>(result)] { emit wasRead(file, lesson); });
    });
}

std::optional<std::variant<LessonError, std::error_code>> LessonDraft::save(const QString& file) {
    const std::string bytes = writeLesson(lesson_);
    const auto reread = readLesson(bytes);
    if (const auto* refusal = std::get_if<LessonError>(&reread)) return *refusal;
    const std::error_code error = writeWholeFile(toPath(file), [&](std::ostream& out) {
        out << bytes;
        return true;
    });
    if (error) return error;
    stored_ = lesson_;
    file_ = file;
    emit changed();
    return std::nullopt;
}

std::vector<Asked> questionsFor(LessonScene scene) {
    std::vector<Asked> questions;
    for (const Asked asked : {Asked::Pos, Asked::P, Asked::Ld, Asked::Rd, Asked::Result}) {
        scene.question = asked;
        if (!checkScene(scene)) questions.push_back(asked);
    }
    return questions;
}

}  // namespace bitqueens
