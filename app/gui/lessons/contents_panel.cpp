#include "contents_panel.h"

#include "dialogs.h"
#include "follow.h"
#include "forms.h"
#include "lesson_words.h"
#include "tr.h"

namespace bitqueens {
namespace {

QString entryFor(bool done, int number, const Words& title) {
    constexpr int kLongestTitle = 80;
    return QString("%1 %2. %3")
        .arg(done ? "✓" : "○")
        .arg(number)
        .arg(shownWords(title).left(kLongestTitle).simplified());
}

}  // namespace

ContentsPanel::ContentsPanel(LessonPlayer& player) : player_(player) {
    setWindowTitle(Tr::tr("Contents"));
    tree_->setObjectName("sceneList");
    tree_->setAccessibleName(windowTitle());
    tree_->setHeaderHidden(true);
    // A click must leave the keyboard with the scene that it opens.
    tree_->setFocusPolicy(Qt::TabFocus);
    const auto open = [this](QTreeWidgetItem* item) {
        QTreeWidgetItem* lesson = item->parent() != nullptr ? item->parent() : item;
        player_.goTo(tree_->indexOfTopLevelItem(lesson), std::max(lesson->indexOfChild(item), 0));
    };
    connect(tree_, &QTreeWidget::itemClicked, this, open);
    connect(tree_, &QTreeWidget::itemActivated, this, open);

    QPushButton* startOver = namedButton("startOver", Tr::tr("Start Over…"));
    startOver->setFocusPolicy(Qt::TabFocus);
    connect(startOver, &QPushButton::clicked, this, [this] {
        ask(this,
            Tr::tr("Start over for the next student? The ticks, the scores and the lines that were "
                   "written in the lessons will go."),
            {{QMessageBox::Cancel}, {Tr::tr("&Start Over"), [this] {
                                         if (isVisible()) player_.startOver();
                                     }}});
    });
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(tree_);
    column->addWidget(startOver);
    followAll(
        this, [this] { refresh(); }, player);
}

void ContentsPanel::fill() {
    listed_ = player_.course();
    tree_->clear();
    for (const Lesson& lesson : listed_) {
        QList<QTreeWidgetItem*> scenes(std::ssize(lesson.scenes));
        for (QTreeWidgetItem*& scene : scenes) scene = new QTreeWidgetItem;
        (new QTreeWidgetItem(tree_))->addChildren(scenes);
    }
}

void ContentsPanel::refresh() {
    if (listed_ != player_.course()) fill();
    const auto& marks = player_.progress().marks;
    for (int lesson = 0; lesson < std::ssize(listed_); ++lesson) {
        QTreeWidgetItem* item = tree_->topLevelItem(lesson);
        bool allDone = true;
        for (int scene = 0; scene < item->childCount(); ++scene) {
            const auto mark = marks.find({lesson, scene});
            const bool done = mark != marks.end() && mark->second != Mark::Wrong;
            item->child(scene)->setText(
                0, entryFor(done, scene + 1, listed_[lesson].scenes[scene].title));
            allDone = allDone && done;
        }
        item->setText(0, entryFor(allDone, lesson + 1, listed_[lesson].title));
        if (lesson == player_.lessonIndex())
            tree_->setCurrentItem(item->child(player_.sceneIndex()));
    }
}

}  // namespace bitqueens
