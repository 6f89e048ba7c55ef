#include "line_challenge.h"

#include "diagnosis_sentences.h"
#include "syntax_sentences.h"
#include "tr.h"

namespace bitqueens {
namespace {

/// As the listing in use writes them, but in the taught names, as a draft holds them.
HoleTexts ourLinesFor(const Board& board) {
    const Notation notation = currentNotation();
    HoleTexts texts = rightTexts(board != Board(board.size()));
    for (std::string& text : texts.values) text = notation.inTaughtNames(notation.styled(text));
    return texts;
}

}  // namespace

LineChallenge::LineChallenge(Stage& stage) : stage_(stage) {
    connect(&stage.draft, &Draft::verdictCame, this, &LineChallenge::takeVerdict);
    connect(&stage.draft, &Draft::edited, this, [this] {
        checking_ = false;
        if (state_ == State::Right || state_ == State::Slip) state_ = State::Untried;
    });
}

void LineChallenge::open(const LessonScene& scene, const HoleTexts& own,
                         const std::map<Hole, std::string>& typed) {
    const Writing& writing = scene.writing.value();
    HoleTexts texts = textsAtStart(writing, own, ourLinesFor(scene.board));
    for (const auto& [hole, text] : typed) {
        if (writing.holes.contains(hole)) texts[hole] = text;
    }
    if (writing.holes.empty()) {
        const auto parsed = SearchProgram::parse(texts);
        const auto* program = std::get_if<SearchProgram>(&parsed);
        return stage_.showScene(scene, program != nullptr ? std::optional(*program) : std::nullopt);
    }
    scene_ = scene;
    stage_.showScene(scene);
    stage_.draft.setBoard(scene.board, scene.rules.bit0);
    stage_.draft.start(texts, writing.holes);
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
    checking_ = !stage_.draft.holeInError();
    if (!checking_) state_ = State::Slip;
    if (stage_.draft.isJudged()) takeVerdict();
    emit changed();
}

void LineChallenge::takeVerdict() {
    if (!awaitsAnswer()) return;
    const Draft& draft = stage_.draft;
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
    const Shown shown = stage_.draft.atMistake();
    if (!shown.comparison) return;
    stage_.view.showPanel(Panel::Bits, true);
    stage_.onShow.show(shown, shown.comparison->place);
}

void LineChallenge::reveal() {
    if (!awaitsAnswer()) return;
    close(State::Revealed);
    stage_.draft.start(ourLinesFor(scene_->board), scene_->writing->holes);
}

void LineChallenge::close(State state) {
    state_ = state;
    stage_.showScene(*scene_);
    emit closed();
    emit changed();
}

Prose LineChallenge::prose(const Theme& theme) const {
    if (!scene_) return {};
    const Draft& draft = stage_.draft;
    if (state_ == State::Right) {
        Prose right = {{"✓ " + Tr::tr("Right!"), true, theme.rd, true}};
        if (!remark_.isEmpty()) right.push_back({remark_});
        return right;
    }
    if (state_ == State::Revealed)
        return {{Tr::tr("There is the answer."), true, theme.solution, true}};
    if (const auto hole = draft.holeInError(); hole && state_ == State::Slip) {
        const SyntaxError& error = draft.errors()[*hole].value();
        const Sentence slip = describeSyntaxError(error, *hole, currentNotation());
        return {{toQString(slip.headline), true, theme.deadEnd, true},
                {toQString(error.cause == SyntaxError::Cause::Empty
                               ? purposeOf(*hole, currentNotation())
                               : slip.detail)}};
    }
    if (state_ != State::Wrong) return {{Tr::tr("Then press Enter."), false, theme.muted, true}};
    const Sentence mistake =
        describeMistake(wrong_->comparison->diagnosis, wrong_->program, currentNotation());
    return {{"✕ " + toQString(mistake.headline), true, theme.deadEnd, true},
            {.text = tries_ > 1 ? toQString(mistake.detail)
                                : Tr::tr("The board shows where. Try again."),
             .marksCode = true}};
}

}  // namespace bitqueens
