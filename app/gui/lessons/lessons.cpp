#include "lessons.h"

#include "course.h"
#include "lesson_editor.h"
#include "lesson_words.h"
#include "tr.h"
#include "worksheet_dialog.h"

namespace bitqueens {

Lessons::Lessons(Stage& stage, Document& lesson, Preferences& preferences)
    : Activity(stage),
      player(stage.playback, stage.quiz),
      lesson_(lesson),
      preferences_(preferences) {
    connect(&player, &LessonPlayer::sceneOpened, this, &Lessons::showScene);
    connect(&player, &LessonPlayer::changed, this, &Lessons::changed);
    connect(&player, &LessonPlayer::finished, this, &Lessons::done);
    // The lesson that was being played is no longer the one that Save would write.
    connect(&lesson, &Document::contentChanged, this, [this](Document::Change change) {
        if (change != Document::Change::Open || !std::exchange(playsOwn_, false)) return;
        emit done();
        player.load({});
    });
}

std::optional<Commands::Spec> Lessons::tab() const {
    return {{"lessons", Tr::tr("Take the &Lessons"), {}, Tr::tr("Lessons")}};
}

void Lessons::enter() {
    before_ = stage().moment();
    if (player.course().empty()) {
        const Bookmark mark = preferences_.bookmark();
        player.load(shippedCourse(), mark.lesson, mark.scene);
    }
    stage().quiz.resetScore();
    player.goTo(player.lessonIndex(), player.sceneIndex());
}

void Lessons::leave() {
    stage().showScene(std::exchange(before_, {}).value());
}

void Lessons::play(std::vector<Lesson> course, int lesson, int scene) {
    playsOwn_ = false;
    player.load(std::move(course), lesson, scene);
    before_ ? player.goTo(lesson, scene) : emit wanted();
}

void Lessons::playOwn(int scene) {
    play({lesson_.lesson()}, 0, scene);
    playsOwn_ = true;
    emit changed();
}

void Lessons::showScene() {
    stage().view.setManner({.asks = player.scene().question.has_value(), .scripted = true});
    stage().showScene(player.scene());
    if (player.course() == shippedCourse())
        preferences_.setBookmark({player.lessonIndex(), player.sceneIndex()});
}

Guide Lessons::guide(const Theme& theme) {
    Prose prose = {{shownWords(player.scene().title), true},
                   {.text = shownWords(player.scene().text), .marksCode = true}};
    std::ranges::copy(questionProse(stage(), theme), std::back_inserter(prose));
    const bool steps = !player.showsScore() && player.hasStepsLeft();
    return {
        Tr::tr("Scene %1 of %2").arg(player.sceneIndex() + 1).arg(player.lesson().scenes.size()),
        player.showsScore() ? endOfLesson(theme) : prose,
        checkOr(stage().quiz, {steps ? Tr::tr("Step") : Tr::tr("Next"), [this] { next(); }}),
        {Tr::tr("Back"), [this] { previous(); }}};
}

Prose Lessons::endOfLesson(const Theme& theme) const {
    Prose prose = {
        {Tr::tr("That is the end of “%1”.").arg(shownWords(player.lesson().title)), true}};
    if (const Quiz::Score score = stage().quiz.score(); score.answered > 0)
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
    auto* box = new ChoiceBox("lesson", Tr::tr("Lesson"));
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    followAll(
        box,
        [this, box] {
            box->clear();
            for (const Lesson& lesson : player.course())
                box->addItem(
                    QString("%1. %2").arg(box->count() + 1).arg(shownWords(lesson.title).left(40)));
            box->setCurrentIndex(player.lessonIndex());
        },
        player);
    // Later, since going there refills the list that is being clicked.
    connect(
        box, &QComboBox::activated, this,
        [this](int lesson) {
            if (before_ && lesson < std::ssize(player.course())) player.goTo(lesson);
        },
        Qt::QueuedConnection);
    return box;
}

void Lessons::addCommands(const WindowParts& parts) {
    Commands& commands = parts.commands;
    QMenu* menu = commands.menu("lessonsMenu");
    QWidget* window = commands.window();
    const auto editor = [this, window, &opener = parts.opener,
                         &saver = parts.saver]() -> LessonEditor& {
        if (editor_.isNull())
            editor_ = new LessonEditor(
                lesson_, stage(), opener, saver, [this](int scene) { playOwn(scene); }, window);
        return *editor_;
    };
    commands.add(menu, {"course", Tr::tr("Start the Built-in &Course")},
                 [this] { play(shippedCourse()); });
    menu->addSeparator();
    commands.add(menu, {"addScene", Tr::tr("&Add This Moment to My Lesson…"), {{"Ctrl+M"}}},
                 [editor] { editor().addMoment(); });
    QAction* edit = commands.add(menu, {"editLesson", Tr::tr("&Edit My Lesson…")},
                                 [editor] { editor().present(); });
    commands.add(menu, {"openLesson", Tr::tr("&Open a Lesson…")},
                 [&opener = parts.opener] { opener.chooseAndOpen(true); });
    connect(&parts.opener, &Opener::lessonOpened, edit, [this] { playOwn(0); });
    // Work that is brought back must be seen, and may have no scene to play.
    connect(&lesson_, &Document::contentChanged, edit, [this, edit](Document::Change change) {
        if (change == Document::Change::Open && lesson_.work().content != lesson_.work().stored)
            edit->trigger();
    });
    menu->addSeparator();
    commands.add(menu, {"worksheet", Tr::tr("Make a Work&sheet…")},
                 [this, window, &chooser = parts.saver.chooser] {
                     (new WorksheetDialog(before_ ? player.course() : shippedCourse(),
                                          before_ ? player.lessonIndex() : -1,
                                          stage().onShow->rules.bit0, chooser, window))
                         ->open();
                 });
}

}  // namespace bitqueens
