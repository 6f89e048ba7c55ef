#include "gui/modes/lessons/lessons.h"

#include <QCheckBox>
#include <QTreeWidget>

#include "gui/common/controls.h"
#include "gui/common/dialogs.h"
#include "gui/common/follow.h"
#include "gui/common/text.h"
#include "gui/documents/job_dialog.h"
#include "gui/export/picture_file.h"
#include "gui/export/worksheet.h"
#include "gui/modes/lessons/lesson_editor.h"
#include "gui/modes/lessons/lesson_player.h"

namespace bitqueens {
namespace {

QString entryFor(bool done, int number, const LocalizedText& title) {
    constexpr int kLongestTitle = 80;
    return QString("%1 %2. %3")
        .arg(done ? "✓" : "○")
        .arg(number)
        .arg(shownWords(title).left(kLongestTitle).simplified());
}

/// The side panel that lists the lessons and their scenes, with a tick for each that is done.
class ContentsPanel : public QWidget {
public:
    static constexpr const char* kName = "contents";

    ContentsPanel(LessonPlayer& player, ViewOptions& view, const Callback& playCourse)
        : player_(player),
          toCourse_(barButton("toCourse", Tr::tr("Back to the Course"), playCourse)) {
        setWindowTitle(Tr::tr("Contents"));
        tree_->setObjectName("sceneList");
        tree_->setAccessibleName(windowTitle());
        tree_->setHeaderHidden(true);
        // A click must leave the keyboard with the scene that it opens.
        tree_->setFocusPolicy(Qt::TabFocus);
        const auto open = [this, &view](QTreeWidgetItem* item) {
            QTreeWidgetItem* lesson = item->parent() != nullptr ? item->parent() : item;
            player_.goTo(tree_->indexOfTopLevelItem(lesson),
                         std::max(lesson->indexOfChild(item), 0));
            // On a small screen the scene's code would be too small to read beside it.
            if (item != lesson && window()->width() < 3.5 * width()) view.showSidePanel({});
        };
        connect(tree_, &QTreeWidget::itemClicked, this, open);
        connect(tree_, &QTreeWidget::itemActivated, this, open);

        QPushButton* startOver = barButton("startOver", Tr::tr("Start Over…"), [this] {
            ask(this,
                Tr::tr("Start over for the next student? The ticks, the scores and the lines that "
                       "were "
                       "written in the lessons will go."),
                {{QMessageBox::Cancel}, {Tr::tr("&Start Over"), [this] {
                                             if (isVisible()) player_.startOver();
                                         }}});
        });
        withLayout(vbox({tree_, toCourse_, startOver}), this);
        observe(this, {player}, [this] { refresh(); });
    }

private:
    void refresh() {
        if (listed_ != player_.course()) fill();
        toCourse_->setVisible(listed_ != shippedCourse());
        const auto& marks = player_.progress().marks;
        for (int lesson = 0; lesson < std::ssize(listed_); ++lesson) {
            QTreeWidgetItem* item = tree_->topLevelItem(lesson);
            bool allDone = true;
            for (int scene = 0; scene < item->childCount(); ++scene) {
                const auto mark = marks.find({lesson, scene});
                const bool done = mark != marks.end() && mark->second != Mark::Wrong;
                const LessonScene& listed = listed_[lesson].scenes[scene];
                item->child(scene)->setText(
                    0, entryFor(done, scene + 1,
                                shownWords(listed.title).isEmpty() ? listed.text : listed.title));
                allDone = allDone && done;
            }
            item->setText(0, entryFor(allDone, lesson + 1, listed_[lesson].title));
            if (lesson == player_.lessonIndex())
                tree_->setCurrentItem(item->child(player_.sceneIndex()));
        }
    }

    void fill() {
        listed_ = player_.course();
        tree_->clear();
        for (const Lesson& lesson : listed_) {
            QList<QTreeWidgetItem*> scenes(std::ssize(lesson.scenes));
            for (QTreeWidgetItem*& scene : scenes) scene = new QTreeWidgetItem;
            (new QTreeWidgetItem(tree_))->addChildren(scenes);
        }
    }

    LessonPlayer& player_;
    QPushButton* toCourse_;
    QTreeWidget* tree_ = new QTreeWidget;
    std::vector<Lesson> listed_;
};

constexpr int kSourceLetters = 34;
constexpr double kPreviewShare = 0.8;

/// Asks where the exercises come from and for which paper, then writes them.
class WorksheetDialog : public JobDialog {
public:
    /// `chosen` is the lesson to start with, or -1 for random boards.
    WorksheetDialog(std::vector<Lesson> course, int chosen, BitOrder bit0, FileChooser& chooser,
                    QWidget* parent)
        : JobDialog("worksheet", Tr::tr("Worksheet"), chooser, parent),
          course_(std::move(course)),
          bit0_(bit0) {
        source_->addItem(Tr::tr("Random boards, from a seed"));
        for (const Lesson& lesson : course_) source_->addItem(shownWords(lesson.title));
        source_->setCurrentIndex(chosen + 1);
        source_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        source_->setMinimumContentsLength(kSourceLetters);
        seed_->setRange(1, kLargestTypedSeed);
        seed_->setToolTip(Tr::tr("The same seed gives the same exercises."));
        paper_->addItem("A4", QPageSize::A4);
        paper_->addItem(Tr::tr("US Letter"), QPageSize::Letter);
        paper_->setCurrentIndex(locale().measurementSystem() == QLocale::ImperialUSSystem ? 1 : 0);

        auto* form = new QFormLayout(new QWidget);
        form->setContentsMargins({});
        addField(*form, "worksheetSource", Tr::tr("E&xercises"), source_);
        addField(*form, "worksheetSeed", Tr::tr("See&d"), seed_);
        addField(*form, "worksheetPaper", Tr::tr("&Paper"), paper_);
        writing_->setObjectName("worksheetWriting");
        form->addRow(writing_);
        preview_->setObjectName("worksheetPreview");
        preview_->setAccessibleName(Tr::tr("Preview"));
        preview_->setFrameShape(QFrame::Box);

        layOutForm(form->parentWidget(), Tr::tr("&Save PDF…"), [this] {
            save({windowTitle(), "worksheet.pdf", "PDF", {"pdf"}}, [this](const File& file) {
                return [file, sheet = chosenSheet()](const Job::Run& run) {
                    return writeWorksheet(sheet, file, *run.stop());
                };
            });
        });
        layout()->addWidget(preview_);
        describeChoice();

        for (const QComboBox* box : {source_, paper_})
            connect(box, &QComboBox::currentIndexChanged, this, &WorksheetDialog::describeChoice);
        connect(seed_, &QSpinBox::valueChanged, this, &WorksheetDialog::describeChoice);
        connect(writing_, &QCheckBox::toggled, this, &WorksheetDialog::describeChoice);
    }

private:
    Worksheet chosenSheet() const {
        const auto paper = static_cast<QPageSize::PageSizeId>(paper_->currentData().toInt());
        if (const int lesson = source_->currentIndex() - 1; lesson >= 0)
            return {source_->currentText(), withNoAnswerInSight(exercisesFrom(course_.at(lesson))),
                    paper};
        Worksheet sheet{Tr::tr("Seed %1").arg(seed_->value()), exercisesFrom(seed_->value(), bit0_),
                        paper};
        if (writing_->isChecked()) {
            const std::vector<Exercise> lines = writingExercisesFrom(seed_->value());
            sheet.exercises.insert(sheet.exercises.begin(), lines.begin(), lines.end());
            sheet.exercises = withNoAnswerInSight(std::move(sheet.exercises));
        }
        return sheet;
    }

    void describeChoice() {
        const Worksheet sheet = chosenSheet();
        const std::size_t count = sheet.exercises.size();
        QImage page = firstPageOf(
            sheet, qRound(parentWidget()->height() * kPreviewShare * devicePixelRatioF()));
        page.setDevicePixelRatio(devicePixelRatioF());
        preview_->setPixmap(QPixmap::fromImage(page));
        writing_->setEnabled(source_->currentIndex() == 0);
        seed_->setEnabled(source_->currentIndex() == 0);
        setStatus(count > 0
                      ? Tr::tr("Exercises: %1. The answer key has its own pages.").arg(count)
                      : Tr::tr("This lesson has nothing to trace: no board up to %1×%1, and no "
                               "trick of up to 16 bits and 12 steps.")
                            .arg(kWidestExerciseBoard),
                  count > 0);
    }

    std::vector<Lesson> course_;
    BitOrder bit0_;
    /// The seed, and then each lesson.
    QComboBox* source_ = new ChoiceBox;
    QSpinBox* seed_ = new QSpinBox;
    QComboBox* paper_ = new ChoiceBox;
    QCheckBox* writing_ = new QCheckBox(Tr::tr("Also lines to &write, and mistakes to find"));
    QLabel* preview_ = plainLabel();
};

class SlidesDialog : public JobDialog {
public:
    SlidesDialog(const std::vector<Lesson>& course, int chosen, FileChooser& chooser,
                 QWidget* parent)
        : JobDialog("slides", Tr::tr("Slides"), chooser, parent) {
        auto* source = new ChoiceBox;
        for (const Lesson& lesson : course) source->addItem(shownWords(lesson.title).left(80));
        source->setCurrentIndex(std::max(chosen, 0));
        auto* form = new QFormLayout(new QWidget);
        form->setContentsMargins({});
        addField(*form, "slidesSource", Tr::tr("&Lesson"), source);
        layOutForm(form->parentWidget(), Tr::tr("&Save PDF…"), [this, course, source] {
            const Lesson& lesson = course.at(source->currentIndex());
            save({windowTitle(), "slides.pdf", "PDF", {"pdf"}}, [lesson](const File& file) {
                return [file, lesson](const Job::Run& run) {
                    return writeSlides(lesson, file, *run.stop());
                };
            });
        });
        setStatus(
            Tr::tr("Each scene is a slide, and an answer is on the slide after its question."));
    }
};

}  // namespace

Lessons::Lessons(Workspace& workspace, Documents& documents, Preferences& preferences)
    : Mode(workspace),
      player(workspace, preferences),
      board_(documents.board),
      lesson_(documents.lesson),
      preferences_(preferences) {
    connect(&player, &LessonPlayer::changed, this, &Lessons::rememberPlace);
    connect(&player, &LessonPlayer::changed, this, &Lessons::changed);
    connect(&player, &LessonPlayer::finished, this, &Lessons::done);
    // The lesson that was being played is no longer the one that Save would write.
    connect(&lesson_, &Document::contentChanged, this, [this](Document::Change change) {
        if (change != Document::Change::Open || !std::exchange(playsOwn_, false)) return;
        emit done();
        player.load({});
    });
}

std::optional<Commands::Spec> Lessons::tab() const {
    return {{"lessons", Tr::tr("Take the &Lessons"), {}, Tr::tr("Lessons")}};
}

void Lessons::enter() {
    before_ = workspace().moment();
    if (player.course().empty())
        player.load(shippedCourse(), preferences_.lesson(), preferences_.scene());
    player.goTo(player.lessonIndex(), player.sceneIndex());
}

void Lessons::leave() {
    player.lines.withdraw();
    if (workspace().view.sidePanel() == ContentsPanel::kName) workspace().view.showSidePanel({});
    workspace().showScene(std::exchange(before_, {}).value());
}

void Lessons::play(std::vector<Lesson> course, int lesson, int scene) {
    playsOwn_ = false;
    player.load(std::move(course), lesson, scene);
    before_ ? player.goTo(player.lessonIndex(), player.sceneIndex()) : emit wanted();
}

void Lessons::playOwn(int scene) {
    play({lesson_.lesson()}, 0, scene);
    playsOwn_ = true;
    emit changed();
}

void Lessons::setUpScene(int index, QAction& watch) {
    const LessonScene scene = lesson_.lesson().scenes.at(index);
    // Watch has only the right search.
    if (scene.showsTrick() || scene.writing || scene.rules != Rules{scene.rules.bit0})
        return playOwn(index);
    watch.trigger();
    board_.edit(scene.board);
    workspace().setBitOrder(scene.rules.bit0);
    workspace().playback.jumpTo(scene.place);
}

void Lessons::rememberPlace() {
    if (!playsCourse()) return;
    preferences_.lesson.set(player.lessonIndex());
    preferences_.scene.set(player.sceneIndex());
}

Guide Lessons::guide(const Theme& theme) {
    const LessonScene& scene = player.scene();
    Prose prose = {{shownWords(scene.title), true}};
    // Where room is short, the boxes and the words on them need it more.
    if (!player.lines.hasFeedback() || (!theme.presenting && scene.writing->boxes != everyBox()))
        prose.push_back({.text = shownWords(scene.text), .marksCode = true});
    std::ranges::copy(scene.writing ? player.lines.prose(theme) : questionProse(workspace(), theme),
                      std::back_inserter(prose));
    const bool steps = !player.showsScore() && player.hasStepsLeft();
    // What to press is said here, so that a scene's own words also serve on a slide.
    const auto advise = [&](const QString& text) {
        prose.push_back({text, false, theme.muted, true});
    };
    if (steps) {
        advise(Tr::tr("Press Step."));
    } else if (scene.until && !workspace().quiz.question()) {
        advise(Tr::tr("Press Next."));
    } else if (scene.showsTrick() && scene.trick.switches > 0 && !scene.question) {
        advise(Tr::tr("Click the switches, and see what changes."));
    }
    Guide guide{Tr::tr("Lesson %1, scene %2 of %3")
                    .arg(player.lessonIndex() + 1)
                    .arg(player.sceneIndex() + 1)
                    .arg(player.lesson().scenes.size()),
                player.showsScore() ? endOfLesson(theme) : prose,
                {steps ? Tr::tr("Step") : Tr::tr("Next"), [this] { next(); }},
                {Tr::tr("Back"), [this] { previous(); }}};
    if (&scene == &player.course().back().scenes.back() && playsCourse())
        guide.extra = {Tr::tr("Run my file…"), checkOwnProgram_};
    offerChallenge(guide, player.challenge());
    return guide;
}

Prose Lessons::endOfLesson(const Theme& theme) const {
    Prose prose = {
        {Tr::tr("That is the end of “%1”.").arg(shownWords(player.lesson().title)), true}};
    if (const Quiz::Score score = player.score(); score.answered > 0)
        prose.push_back(scoreLine(score, theme));
    const std::size_t following = player.lessonIndex() + 1;
    prose.push_back(
        {.text = following < player.course().size()
                     ? Tr::tr("Next: %1").arg(shownWords(player.course()[following].title))
                     : Tr::tr("Next goes back to your own board."),
         .spaced = true});
    return prose;
}

QWidget* Lessons::makeBarControl() {
    QPushButton* button = barButton("showContents", Tr::tr("Contents"), [&view = workspace().view] {
        view.showSidePanel(view.sidePanel() == ContentsPanel::kName ? "" : ContentsPanel::kName);
    });
    observe(button, {player}, [this, button] {
        if (player.course().empty()) return;
        const QString title =
            shownWords(player.lesson().title).left(32).simplified().replace("&", "&&");
        button->setText(Tr::tr("Contents") + (title.isEmpty() ? "" : " · " + title));
    });
    return button;
}

void Lessons::addCommands(const WindowParts& parts) {
    Commands& commands = parts.commands;
    QMenu* menu = commands.menu("teachMenu");
    QWidget* window = commands.window();
    parts.sidePanels.add(
        LessonEditor::kName, [this, window, &opener = parts.opener, &saver = parts.saver] {
            return new LessonEditor(
                lesson_, workspace(), opener, saver, [this](int scene) { playOwn(scene); },
                [this, window](int scene) {
                    setUpScene(scene, *window->findChild<QAction*>("watch"));
                });
        });
    parts.sidePanels.add(ContentsPanel::kName, [this] {
        return new ContentsPanel(player, workspace().view, [this] {
            play(shippedCourse(), preferences_.lesson(), preferences_.scene());
        });
    });
    checkOwnProgram_ = [window] { window->findChild<QAction*>("ownFileFromCourse")->trigger(); };
    const auto editor = [this, &panels = parts.sidePanels] {
        if (workspace().view.presenting()) workspace().view.setPresenting(false);
        workspace().view.showSidePanel(LessonEditor::kName);
        return static_cast<LessonEditor*>(panels.findChild<QWidget*>(LessonEditor::kName));
    };
    menu->addSeparator();
    commands.add(commands.menu("windowKeys"),
                 {"addScene", Tr::tr("&Add This Moment to My Lesson…"), {{"Ctrl+M"}}},
                 [editor] { editor()->addMoment(); });
    QAction* edit = commands.add(menu, {"editLesson", Tr::tr("&Edit My Lesson…")}, editor);
    connect(&parts.opener, &Opener::lessonOpened, edit, [this] { playOwn(0); });
    // Work that is brought back must be seen, and may have no scene to play.
    connect(&lesson_, &Document::contentChanged, edit, [this, edit](Document::Change change) {
        if (change == Document::Change::Open && lesson_.work().content != lesson_.work().stored)
            edit->trigger();
    });
    FileChooser& chooser = parts.saver.chooser;
    commands.add(menu, {"worksheet", Tr::tr("Make a Wor&ksheet…")}, [this, window, &chooser] {
        auto [lessons, chosen] = lessonsForPaper();
        (new WorksheetDialog(std::move(lessons), chosen, workspace().viewState->rules.bit0, chooser,
                             window))
            ->open();
    });
    commands.add(menu, {"slides", Tr::tr("Make &Slides…")}, [this, window, &chooser] {
        const auto [lessons, chosen] = lessonsForPaper();
        (new SlidesDialog(lessons, chosen, chooser, window))->open();
    });
    menu->addSeparator();
}

std::pair<std::vector<Lesson>, int> Lessons::lessonsForPaper() const {
    if (before_) return {player.course(), player.lessonIndex()};
    std::vector<Lesson> lessons = shippedCourse();
    const auto add = [&](Lesson lesson, const QString& name) {
        if (shownWords(lesson.title).isEmpty()) lesson.title = {{{"en", name.toStdString()}}};
        lessons.push_back(std::move(lesson));
    };
    if (!lesson_.lesson().scenes.empty()) add(lesson_.lesson(), Tr::tr("My lesson"));
    const bool ofTrick = !workspace().view.showsBoard();
    if (ofTrick)
        add({workspace().moment().title, {workspace().moment()}}, Tr::tr("The trick on show"));
    const bool ofOwn = lessons.size() > shippedCourse().size() &&
                       (ofTrick || workspace().view.sidePanel() == LessonEditor::kName);
    return {lessons, ofOwn ? static_cast<int>(lessons.size()) - 1 : -1};
}

}  // namespace bitqueens
