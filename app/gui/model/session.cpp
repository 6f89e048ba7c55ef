#include "session.h"

#include "course.h"

namespace bitqueens {

Session::Session()
    : document(
          [this] { return beforeLesson_ ? beforeLesson_->place : playback.search().position(); }),
      panels_(preferences.panels()) {
    playback.setStepSize(preferences.stepSize());
    playback.setSpeed(preferences.speed());
    show(document.board(), {.bit0 = preferences.bitOrder()}, {});

    connect(&document, &Document::boardChanged, this, &Session::showDocument);
    connect(&lesson, &LessonPlayer::sceneOpened, this, &Session::showScene);
    connect(&lesson, &LessonPlayer::stopped, this, &Session::leaveLesson);
    connect(&preferences, &Preferences::changed, this, &Session::viewChanged);
    connect(&count, &LiveCount::changed, this, &Session::showGallery);
    connect(this, &Session::viewChanged, this, [this] {
        brush.setPinsOnly(inPuzzle() && exploring_);
        showGallery();
    });
    connect(&quiz, &Quiz::changed, this, &Session::viewChanged);
    connect(&playback, &Playback::controlsChanged, this, [this] {
        if (!beforeLesson_) preferences.setStepSize(playback.stepSize());
        preferences.setSpeed(playback.speed());
    });
}

void Session::show(const Board& board, Rules rules, const Position& place) {
    playback.reset(board, rules, place);
    count.setBoard(board, rules.fault,
                   rules.fault == Fault::None ? explorer.foresee(board) : std::nullopt);
    emit viewChanged();
}

Mode Session::mode() const {
    if (lesson.active()) return Mode::Lessons;
    return exploring_ ? Mode::Explore : Mode::Watch;
}

void Session::setMode(Mode mode) {
    if (mode != Mode::Lessons) {
        setExploring(mode == Mode::Explore);
        lesson.stop();
        showPanel(Panel::Sandbox, false);
    } else if (lesson.course().empty()) {
        resumeCourse();
    } else if (!lesson.active()) {
        lesson.goTo(lesson.lessonIndex(), lesson.sceneIndex());
    }
}

void Session::resumeCourse() {
    const std::vector<Lesson>& course = shippedCourse();
    const Bookmark mark = preferences.bookmark();
    // Another release may have had more lessons or scenes.
    const int index = std::clamp(mark.lesson, 0, static_cast<int>(course.size()) - 1);
    const int scenes = static_cast<int>(course[index].scenes.size());
    lesson.start(course, index, std::clamp(mark.scene, 0, scenes - 1));
}

void Session::setRules(Rules rules) {
    if (rules == this->rules()) return;
    if (rules.fault != Fault::None) setExploring(false);
    quiz.endRound();
    show(Board(playback.board()), rules, playback.search().position());
    if (!lesson.active()) preferences.setBitOrder(rules.bit0);
}

const Listing& Session::listing() const {
    return listingOf(preferences.listingStyle(), rules().fault);
}

void Session::showPanel(Panel panel, bool shown) {
    if (shown) {
        panels_.insert(panel);
    } else {
        panels_.erase(panel);
    }
    if (panel == Panel::Sandbox) {
        if (shown) setExploring(false);
        playback.pause();
        quiz.endRound();
    }
    if (!lesson.active()) preferences.setPanels(panels_);
    emit viewChanged();
}

void Session::setSandbox(const Sandbox& sandbox) {
    // An open question is about the switches as they stand.
    if (quiz.awaitsAnswer()) return;
    sandbox_ = sandbox;
    quiz.withdraw();
    emit viewChanged();
}

void Session::setPresenting(bool presenting) {
    presenting_ = presenting;
    setLocked(presenting);
}

void Session::setLocked(bool locked) {
    locked_ = locked;
    emit viewChanged();
}

void Session::next() {
    if (lesson.active()) return lesson.next();
    quiz.inRound() ? quiz.advanceRound() : playback.stepForward();
}

void Session::previous() {
    lesson.active() ? lesson.previous() : playback.stepBack();
}

void Session::startQuiz() {
    setExploring(false);
    lesson.stop();
    showPanel(Panel::Sandbox, false);
    setRules({.bit0 = rules().bit0});
    quiz.startRound();
}

LessonScene Session::moment() const {
    return {.board = playback.board(),
            .rules = rules(),
            .place = playback.search().position(),
            .stepSize = playback.stepSize(),
            .panels = panels_,
            .sandbox = sandbox_,
            .question = quiz.awaitsAnswer() ? std::optional(quiz.question()->asked) : std::nullopt};
}

void Session::showDocument(const Position& place, Document::Kind kind) {
    lesson.stop();
    quiz.endRound();
    panels_.erase(Panel::Sandbox);
    if (puzzle_ &&
        (puzzle_->size() != document.board().size() ||
         puzzle_->squaresWith(Cell::Blocked) != document.board().squaresWith(Cell::Blocked)))
        puzzle_.reset();
    // A whole drag is compared with the count before it began.
    const std::optional<Count> before =
        kind == Document::Kind::Stroke ? count.previous() : count.count();
    const bool comparable =
        kind != Document::Kind::Open && count.board().size() == document.board().size();
    show(document.board(), rules(), place);
    count.setPrevious(comparable ? before : std::nullopt);
}

void Session::setExploring(bool exploring) {
    if (exploring == exploring_) return;
    if (exploring) {
        lesson.stop();
        showPanel(Panel::Sandbox, false);
        setRules({.bit0 = rules().bit0});
    }
    exploring_ = exploring;
    explorer.setActive(exploring);
    playback.setInView(!exploring);
    emit viewChanged();
}

void Session::showGallery() {
    gallery.show(count.board(), rules().bit0, exploring_ ? count.count() : std::nullopt);
}

void Session::watchArrival(const Path& solution) {
    const Position place{solution, Instruction::CountSolution};
    setExploring(false);
    playback.playInto(place);
}

void Session::startPuzzle(const Board& puzzle) {
    document.edit(puzzle);
    count.setPrevious(std::nullopt);
    puzzle_ = puzzle;
    brush.setTool(Tool::Pin);
    setExploring(true);
    emit viewChanged();
}

void Session::endPuzzle() {
    // Wrong pins would hide the answer. Undo brings them back.
    const Board puzzle = std::exchange(puzzle_, {}).value();
    if (count.count() == Count{0}) document.edit(puzzle);
    emit viewChanged();
}

void Session::showScene() {
    setExploring(false);
    if (!beforeLesson_) beforeLesson_ = moment();
    const LessonScene& scene = lesson.scene();
    panels_ = scene.panels;
    sandbox_ = scene.sandbox;
    playback.setStepSize(scene.stepSize);
    show(scene.board, scene.rules, scene.place);
    if (lesson.course() == shippedCourse())
        preferences.setBookmark({lesson.lessonIndex(), lesson.sceneIndex()});
}

void Session::leaveLesson() {
    const LessonScene before = std::exchange(beforeLesson_, {}).value();
    panels_ = before.panels;
    sandbox_ = before.sandbox;
    playback.setStepSize(before.stepSize);
    show(before.board, before.rules, before.place);
}

}  // namespace bitqueens
