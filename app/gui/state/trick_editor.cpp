#include "gui/state/trick_editor.h"

namespace bitqueens {

void TrickEditor::open(const LessonScene& scene, const Position& place) {
    title_ = scene.title;
    text_ = scene.text;
    trick_ = scene.trick;
    tree_.reset();
    read();
    show(trick_.goal ? kEndOfTrick : place);
    emit opened();
}

void TrickEditor::replaceCode(const std::string& code) {
    trick_.code = code;
    read();
    show(kEndOfTrick);
}

void TrickEditor::typeCode(const std::string& code) {
    if (code == trick_.code) return;
    replaceCode(code);
    emit typed();
    if (!isSolved()) return;
    emit tried(true);
    emit closed();
}

void TrickEditor::setInput(const std::string& name, Mask value) {
    trick_.inputs[name] = shown_.inputs[name] = value;
    show(presentPlace());
    emit adjusted();
}

void TrickEditor::setType(IntType type) {
    if (trick_.code == trick_.codeFor(trick_.type.bits)) trick_.code = trick_.codeFor(type.bits);
    trick_.type = type;
    trick_.switches = std::min(trick_.switches, type.bits);
    read();
    show(presentPlace());
    emit adjusted();
}

std::vector<Declaration> TrickEditor::inputs() const {
    std::vector<Declaration> found;
    if (tree_)
        std::ranges::copy_if(tree_->variables(), std::back_inserter(found), &Declaration::isInput);
    return found;
}

void TrickEditor::check() {
    if (awaitsAnswer() && verdict_) emit tried(false);
}

void TrickEditor::reveal() {
    if (!awaitsAnswer()) return;
    replaceCode(trick_.goal->reference);
    // A teacher's own reference may be over its limit.
    verdict_->kind = ChallengeVerdict::Kind::Right;
    emit closed();
    emit changed();
}

Position TrickEditor::presentPlace() const {
    return playback_.execution().atEnd() ? kEndOfTrick : playback_.position();
}

void TrickEditor::read() {
    auto parsed = parseTrick(trick_.code, trick_.type);
    error_.reset();
    verdict_.reset();
    if (const auto* error = std::get_if<SyntaxError>(&parsed)) {
        error_ = *error;
        // The type may have changed, so the last good code is parsed anew.
        const bool keepsLast = tree_ && error->cause != SyntaxError::Cause::Empty;
        const std::string blank = trick_.goal ? inputsOnly(*trick_.goal, trick_.type) : ";";
        parsed = parseTrick(keepsLast ? tree_->text() : blank, trick_.type);
    }
    tree_ = std::get<SyntaxTree>(std::move(parsed));
    shown_ = trick_;
    if (error_ || !trick_.goal) return;
    verdict_ = judgeAnswer(*tree_, *trick_.goal, trick_.type);
    for (const auto& [name, value] : verdict_->inputs) shown_.inputs[name] = value;
}

void TrickEditor::show(const Position& place) {
    const auto trace = std::make_shared<const Trace>(shown_, *tree_);
    const bool isWrong = verdict_ && verdict_->kind == ChallengeVerdict::Kind::Wrong;
    const auto execution = executionOf(trace, isWrong ? correctionOf(*trace) : std::nullopt);
    // With other inputs it may end sooner.
    const bool reaches = execution->clone()->jumpTo(place);
    viewState_.show(
        {.board = viewState_->board, .rules = {viewState_->rules.bit0}, .recording = execution},
        reaches ? place : kEndOfTrick);
    if (trick_.switches > 0 && playback_.execution().atEnd()) playback_.replayStep();
    emit changed();
}

}  // namespace bitqueens
