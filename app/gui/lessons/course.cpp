#include "course.h"

#include <QDir>
#include <QFile>

#include "lesson_file.h"

namespace bitqueens {
namespace {

std::vector<Lesson> readCourse() {
    std::vector<Lesson> course;
    for (const QFileInfo& entry : QDir(":/lessons").entryInfoList(QDir::Files, QDir::Name)) {
        QFile file(entry.filePath());
        if (!file.open(QIODevice::ReadOnly)) continue;
        course.push_back(std::get<Lesson>(readLesson(file.readAll().toStdString())));
    }
    return course;
}

}  // namespace

const std::vector<Lesson>& shippedCourse() {
    static const std::vector<Lesson> kCourse = readCourse();
    return kCourse;
}

}  // namespace bitqueens
