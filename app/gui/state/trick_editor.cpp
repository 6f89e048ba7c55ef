#include "gui/state/trick_editor.h"

namespace bitqueens {

void TrickEditor::open(const LessonScene& scene, const Position& place) {
    title_ = scene.title;
    text_ = scene.text;
    trick_ = scene.trick;
    shown_.code = ';';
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
    show(playback_.execution().atEnd() ? kEndOfTrick : playback_.position());
    emit adjusted();
}

void TrickEditor::setType(IntType type) {
    const auto& byWidth = trick_.codeByWidth;
    const auto now = byWidth.find(trick_.type.bits);
    if (now != byWidth.end() && now->second == trick_.code && byWidth.contains(type.bits))
        trick_.code = byWidth.at(type.bits);
    trick_.type = type;
    trick_.switches = std::min(trick_.switches, type.bits);
    const Position place = playback_.execution().atEnd() ? kEndOfTrick : playback_.position();
    read();
    show(place);
    emit adjusted();
}

std::vector<Declaration> TrickEditor::inputs() const {
    std::vector<Declaration> found;
    if (trace_)
        std::ranges::copy_if(trace_->tree.variables(), std::back_inserter(found),
                             &Declaration::isInput);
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

void TrickEditor::read() {
    const auto parsed = parseTrick(trick_.code, trick_.type);
    const auto* tree = std::get_if<SyntaxTree>(&parsed);
    error_ = tree != nullptr ? std::nullopt : std::optional(std::get<SyntaxError>(parsed));
    verdict_.reset();
    std::string code = tree != nullptr ? trick_.code : shown_.code;
    if (error_ && (error_->cause == SyntaxError::Cause::Empty || code == ";"))
        code = trick_.goal ? inputsOnly(*trick_.goal, trick_.type) : ";";
    shown_ = trick_;
    shown_.code = code;
    if (tree == nullptr || !trick_.goal) return;
    verdict_ = judgeAnswer(*tree, *trick_.goal, trick_.type);
    for (const auto& [name, value] : verdict_->inputs) shown_.inputs[name] = value;
}

void TrickEditor::show(const Position& place) {
    trace_ = traceOf(shown_);
    const bool isWrong = verdict_ && verdict_->kind == ChallengeVerdict::Kind::Wrong;
    const auto execution = executionOf(trace_, isWrong ? correctionOf(*trace_) : std::nullopt);
    // With other inputs it may end sooner.
    const bool reaches = execution->clone()->jumpTo(place);
    viewState_.show(
        {.board = viewState_->board, .rules = {viewState_->rules.bit0}, .recording = execution},
        reaches ? place : kEndOfTrick);
    if (trick_.switches > 0 && playback_.execution().atEnd()) playback_.replayStep();
    emit changed();
}

}  // namespace bitqueens
