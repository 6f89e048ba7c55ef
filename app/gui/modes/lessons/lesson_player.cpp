#include "gui/modes/lessons/lesson_player.h"

#include <QCryptographicHash>
#include <algorithm>

#include "course/lesson_file.h"
#include "gui/common/text.h"
#include "gui/modes/mode.h"
#include "program/diagnosis_sentences.h"

namespace bitqueens {

const std::vector<Lesson>& shippedCourse() {
    static const std::vector<Lesson> kCourse = builtInLessons("lessons");
    return kCourse;
}

namespace {

/// As the listing in use writes them, but in the taught names, as a draft holds them.
BoxTexts ourLinesFor(const Board& board) {
    const Notation notation = currentNotation();
    BoxTexts texts = rightTexts(board != Board(board.size()));
    for (std::string& text : texts.values) text = notation.inTaughtNames(notation.styled(text));
    return texts;
}

}  // namespace

LineChallenge::LineChallenge(Workspace& workspace) : workspace_(workspace) {
    connect(&workspace.draft, &Draft::verdictCame, this, &LineChallenge::takeVerdict);
    connect(&workspace.draft, &Draft::edited, this, [this] {
        checking_ = false;
        if (state_ == State::Right || state_ == State::Slip) state_ = State::Untried;
    });
}

void LineChallenge::open(const LessonScene& scene, const BoxTexts& own,
                         const std::map<CodeBox, std::string>& typed) {
    const Writing& writing = scene.writing.value();
    BoxTexts texts = textsAtStart(writing, own, ourLinesFor(scene.board));
    for (const auto& [box, text] : typed) {
        if (writing.boxes.contains(box)) texts[box] = text;
    }
    if (writing.boxes.empty()) {
        const auto parsed = SearchProgram::parse(texts);
        const auto* program = std::get_if<SearchProgram>(&parsed);
        return workspace_.showScene(scene,
                                    program != nullptr ? std::optional(*program) : std::nullopt);
    }
    scene_ = scene;
    workspace_.showScene(scene);
    workspace_.draft.setBoard(scene.board, scene.rules.bit0);
    workspace_.draft.start(texts, writing.boxes);
}

void LineChallenge::withdraw() {
    scene_.reset();
    wrong_.reset();
    state_ = State::Untried;
    checking_ = false;
    tries_ = 0;
}

void LineChallenge::check() {
    if (!awaitsAnswer()) return;
    checking_ = !workspace_.draft.boxInError();
    if (!checking_) state_ = State::Slip;
    if (workspace_.draft.isJudged()) takeVerdict();
    emit changed();
}

void LineChallenge::takeVerdict() {
    if (!awaitsAnswer()) return;
    const Draft& draft = workspace_.draft;
    if (!std::exchange(checking_, false)) {
        // A program to mend starts with its mistake on the board.
        const bool isAsGiven = std::ranges::all_of(scene_->writing->start, [&](const auto& line) {
            return draft.texts()[line.first] == line.second;
        });
        if (isAsGiven && !scene_->writing->start.empty()) showMistake();
        return;
    }
    ++tries_;
    emit tried(draft.isRight());
    if (draft.isRight()) {
        remark_ = toQString(noteOnSwap(draft.judged()->program, currentNotation()));
        return close(State::Right);
    }
    state_ = State::Wrong;
    wrong_ = draft.judged();
    showMistake();
    emit changed();
}

void LineChallenge::showMistake() {
    const ViewState shown = workspace_.draft.atMistake();
    if (!shown.comparison) return;
    workspace_.view.showPanel(Panel::Bits, true);
    workspace_.viewState.show(shown, shown.comparison->place);
}

void LineChallenge::reveal() {
    if (!awaitsAnswer()) return;
    close(State::Revealed);
    workspace_.draft.start(ourLinesFor(scene_->board), scene_->writing->boxes);
}

void LineChallenge::close(State state) {
    state_ = state;
    workspace_.showScene(*scene_);
    emit closed();
    emit changed();
}

Prose LineChallenge::prose(const Theme& theme) const {
    if (!scene_) return {};
    const Draft& draft = workspace_.draft;
    if (state_ == State::Right) {
        Prose right = {{"✓ " + Tr::tr("Right!"), true, theme.rd, true}};
        if (!remark_.isEmpty()) right.push_back({remark_});
        return right;
    }
    if (state_ == State::Revealed)
        return {{Tr::tr("There is the answer."), true, theme.solution, true}};
    if (const auto box = draft.boxInError(); box && state_ == State::Slip) {
        const SyntaxError& error = draft.errors()[*box].value();
        const Sentence slip = describeSyntaxError(error, *box, currentNotation());
        return {
            {toQString(slip.headline), true, theme.deadEnd, true},
            {toQString(error.cause == SyntaxError::Cause::Empty ? purposeOf(*box, currentNotation())
                                                                : slip.detail)}};
    }
    const QString keys = scene_->writing->boxes == everyBox()
                             ? Tr::tr("Tab goes to the next box. Then press Enter.")
                             : Tr::tr("Then press Enter.");
    if (state_ != State::Wrong) return {{keys, false, theme.muted, true}};
    const Sentence mistake =
        describeMistake(wrong_->comparison->diagnosis, wrong_->program, currentNotation());
    return {{"✕ " + toQString(mistake.headline), true, theme.deadEnd, true},
            {.text = tries_ > 1 ? toQString(mistake.detail)
                                : Tr::tr("The board shows where. Try again."),
             .marksCode = true}};
}

namespace {

/// A teacher's lesson is known by what it holds, wherever its file is.
QString idOf(const std::vector<Lesson>& course) {
    if (course == shippedCourse()) return {};
    QCryptographicHash hash(QCryptographicHash::Sha1);
    for (const Lesson& lesson : course)
        hash.addData(QByteArray::fromStdString(writeLesson(lesson)));
    return hash.result().toHex().left(16);
}

}  // namespace

LessonPlayer::LessonPlayer(Workspace& workspace, Preferences& preferences)
    : lines(workspace),
      workspace_(workspace),
      playback_(workspace.playback),
      quiz_(workspace.quiz),
      preferences_(preferences) {
    connect(&workspace.draft, &Draft::edited, this, &LessonPlayer::noteTyped);
    connect(&workspace.trick, &TrickEditor::typed, this, [this] {
        if (!workspace_.view.flags().scripted || !scene().trick.goal) return;
        changeProgress([this](CourseProgress& progress) {
            progress.typed[{lesson_, scene_}][CodeBox::All] = workspace_.trick.trick().code;
        });
    });
    for (const Challenge* each : std::array<Challenge*, 3>{&quiz_, &lines, &workspace.trick}) {
        connect(each, &Challenge::tried, this, &LessonPlayer::noteTry);
        connect(each, &Challenge::closed, this, &LessonPlayer::noteClosed);
    }
    connect(&lines, &Challenge::changed, this, &LessonPlayer::changed);
}

void LessonPlayer::noteTry(bool right) {
    // The quiz also serves other modes.
    if (!workspace_.view.flags().scripted) return;
    changeProgress([&](CourseProgress& progress) {
        progress.marks.try_emplace({lesson_, scene_}, right ? Mark::Right : Mark::Wrong);
        // A mended program is someone else's.
        if (!right || !scene().writing || !scene().writing->start.empty()) return;
        for (const CodeBox box : scene().writing->boxes)
            progress.program[box] = workspace_.draft.texts()[box];
    });
    emit changed();
}

void LessonPlayer::noteClosed() {
    if (!workspace_.view.flags().scripted) return;
    questionDone_ = true;
    changeProgress([this](CourseProgress& progress) {
        Mark& mark = progress.marks.try_emplace({lesson_, scene_}, Mark::Seen).first->second;
        if (mark == Mark::Wrong) mark = Mark::Corrected;
    });
    emit changed();
}

void LessonPlayer::noteTyped(CodeBox box) {
    changeProgress([&](CourseProgress& progress) {
        progress.typed[{lesson_, scene_}][box] = workspace_.draft.texts()[box];
    });
}

void LessonPlayer::changeProgress(const std::function<void(CourseProgress&)>& change) {
    progress_ = preferences_.changeCourseProgress(courseId_, change);
}

Quiz::Score LessonPlayer::score() const {
    Quiz::Score score;
    for (const auto& [place, mark] : progress_.marks) {
        score.answered += place.first == lesson_ && mark != Mark::Seen ? 1 : 0;
        score.right += place.first == lesson_ && mark == Mark::Right ? 1 : 0;
    }
    return score;
}

Challenge& LessonPlayer::challenge() {
    if (scene().showsTrick() && scene().trick.goal && !showsScore_) return workspace_.trick;
    return scene().writing ? static_cast<Challenge&>(lines) : quiz_;
}

void LessonPlayer::startOver() {
    changeProgress([](CourseProgress& progress) { progress = {}; });
    goTo(0);
}

void LessonPlayer::showScene() {
    lines.withdraw();
    workspace_.view.setFlags({.asks = scene().question.has_value(),
                              .scripted = true,
                              .writes = scene().asksToWrite(),
                              .part = scene().part});
    std::map<CodeBox, std::string> typed = progress_.typedIn({lesson_, scene_});
    if (scene().writing) return lines.open(scene(), progress_.program, typed);
    LessonScene shown = scene();
    if (shown.trick.goal && typed.contains(CodeBox::All)) shown.trick.code = typed[CodeBox::All];
    workspace_.showScene(shown);
}

void LessonPlayer::load(std::vector<Lesson> course, int lesson, int scene) {
    course_ = std::move(course);
    courseId_ = idOf(course_);
    progress_ = preferences_.courseProgress(courseId_);
    if (course_.empty()) return;
    lesson_ = std::clamp(lesson, 0, static_cast<int>(course_.size()) - 1);
    scene_ = std::clamp(scene, 0, static_cast<int>(course_[lesson_].scenes.size()) - 1);
}

void LessonPlayer::goTo(int lesson, int scene) {
    lesson_ = lesson;
    scene_ = scene;
    showsScore_ = false;
    questionDone_ = false;
    showScene();
    if (!hasStepsLeft()) askQuestion();
    emit changed();
}

void LessonPlayer::next() {
    if (showsScore_) return lesson_ + 1 < std::ssize(course_) ? goTo(lesson_ + 1) : emit finished();
    if (challenge().awaitsAnswer()) return challenge().reveal();
    if (hasStepsLeft()) return playback_.stepTowards(*scene().until);
    if (askQuestion()) return;
    changeProgress([this](CourseProgress& progress) {
        progress.marks.try_emplace({lesson_, scene_}, Mark::Seen);
    });
    if (scene_ + 1 < std::ssize(lesson().scenes)) return goTo(lesson_, scene_ + 1);
    showsScore_ = true;
    lines.withdraw();
    workspace_.view.setFlags({.scripted = true});
    quiz_.withdraw();
    emit changed();
}

void LessonPlayer::previous() {
    if (showsScore_) return goToEndOf(lesson_, scene_);
    const Position start = scene().showsTrick() ? Position{} : scene().place;
    const bool hasSteps =
        scene().showsTrick() ? scene().stepsThroughTrick() : scene().until.has_value();
    if (hasSteps && std::is_gt(compareWith(start))) return playback_.stepTowards(start);
    if (scene_ > 0) return goToEndOf(lesson_, scene_ - 1);
    if (lesson_ > 0)
        goToEndOf(lesson_ - 1, static_cast<int>(course_[lesson_ - 1].scenes.size()) - 1);
}

void LessonPlayer::goToEndOf(int lesson, int scene) {
    goTo(lesson, scene);
    if (!hasStepsLeft()) return;
    playback_.jumpTo(*this->scene().until);
    askQuestion();
    emit changed();
}

bool LessonPlayer::hasStepsLeft() const {
    return scene().until && scene().showsTrick() == scene().stepsThroughTrick() &&
           std::is_lt(compareWith(*scene().until));
}

std::partial_ordering LessonPlayer::compareWith(const Position& place) const {
    const Execution& now = playback_.execution();
    const std::unique_ptr<Execution> there = now.clone();
    if (!there->jumpTo(place)) return std::partial_ordering::unordered;
    return there->isBefore(now) <=> now.isBefore(*there);
}

bool LessonPlayer::askQuestion() {
    if (questionDone_ || !scene().question) return false;
    LessonScene shown = scene();
    // The student may have flipped its switches.
    shown.trick = workspace_.trick.trick();
    const std::optional<Question> question = questionOf(shown);
    if (question) quiz_.ask(*question);
    return question.has_value();
}

}  // namespace bitqueens
