#pragma once

#include <QTreeWidget>

#include "lesson_player.h"

namespace bitqueens {

/// The side panel that lists the lessons and their scenes, with a tick for each that is done.
class ContentsPanel : public QWidget {
public:
    static constexpr const char* kName = "contents";

    explicit ContentsPanel(LessonPlayer& player);

private:
    void refresh();
    void fill();

    LessonPlayer& player_;
    QTreeWidget* tree_ = new QTreeWidget;
    std::vector<Lesson> listed_;
};

}  // namespace bitqueens
