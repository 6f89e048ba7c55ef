#include "gui/state/draft.h"

#include <algorithm>

#include "gui/common/text.h"
#include "program/diagnosis_sentences.h"

namespace bitqueens {

void Draft::start(const BoxTexts& texts, const CodeBoxes& editable) {
    job_.cancel();
    texts_ = texts;
    editable_ = editable;
    current_ = CodeBox::All;
    program_.reset();
    judged_.reset();
    counts_.clear();
    read();
    emit started();
    emit changed();
}

void Draft::setText(CodeBox box, const std::string& text) {
    if (!editable_.contains(box) || texts_[box] == text) return;
    texts_[box] = text;
    current_ = box;
    read();
    emit edited(box);
    emit changed();
}

void Draft::setBoard(const Board& board, BitOrder bit0) {
    if (board == board_ && bit0 == bit0_) return;
    board_ = board;
    bit0_ = bit0;
    judgeAnew();
}

void Draft::setCurrentBox(CodeBox box) {
    if (std::exchange(current_, box) != box) emit changed();
}

std::optional<CodeBox> Draft::boxInError() const {
    // A slip matters more than a box that is still empty, and the current box more than others.
    const auto urgency = [this](CodeBox box) {
        const std::optional<SyntaxError>& error = errors_[box];
        return std::tuple(error.has_value(), error && error->cause != SyntaxError::Cause::Empty,
                          box == current_);
    };
    const CodeBox first = *std::ranges::max_element(kBoxes, {}, urgency);
    return errors_[first] ? std::optional(first) : std::nullopt;
}

Draft::Judged Draft::Judged::of(const SearchProgram& program, const Board& board, BitOrder bit0,
                                const CodeBoxes& editable) {
    Judged judged{program, judge(program, board, bit0, editable)};
    if (const std::optional<Diagnosis>& diagnosis = judged.verdict.diagnosis)
        judged.comparison = std::make_shared<const Comparison>(compare(program, *diagnosis));
    return judged;
}

std::optional<ViewState> Draft::Judged::atMistake() const {
    if (!comparison) return std::nullopt;
    const Failure& failure = comparison->diagnosis.failure;
    return ViewState{failure.board, {failure.bit0}, program, comparison};
}

ViewState Draft::atMistake() const {
    return judged_ ? judged_->atMistake().value_or(onOwnBoard()) : onOwnBoard();
}

void Draft::read() {
    const auto parsed = SearchProgram::parse(texts_);
    const auto* program = std::get_if<SearchProgram>(&parsed);
    errors_ = program != nullptr ? BoxErrors{} : std::get<BoxErrors>(parsed);
    if (program == nullptr) return;
    program_ = *program;
    judgeAnew();
}

void Draft::judgeAnew() {
    if (!program_) return;
    waiting_ = true;
    job_.start([this, program = *program_, board = board_, bit0 = bit0_,
                editable = editable_](const Job::Run& run) {
        const Judged judged = Judged::of(program, board, bit0, editable);
        run.postAfterDialogs([this, judged] {
            judged_ = judged;
            waiting_ = false;
            emit verdictCame();
            emit changed();
        });
        countSmallBoards(run, program, bit0);
    });
}

void Draft::countSmallBoards(const Job::Run& run, const SearchProgram& program, BitOrder bit0) {
    // Up to here even a program that tries every square is quick, so the table need not flicker.
    constexpr int kFirstShown = 6;
    Counts counts;
    for (int n = 1; n <= kLargestWholeTrial; ++n) {
        counts.push_back(countOf({Board(n), {bit0}, program}, {.stop = run.stop()}));
        if (n < kFirstShown) continue;
        run.post([this, counts] {
            counts_ = counts;
            emit changed();
        });
    }
}

Prose draftProse(const Draft& draft, const Theme& theme) {
    const Notation names = currentNotation();
    if (const std::optional<CodeBox> box = draft.boxInError()) {
        const Sentence slip = describeSyntaxError(*draft.errors()[*box], *box, names);
        return {{toQString(slip.headline), true}, {toQString(slip.detail)}};
    }
    if (!draft.judged()) return {};
    const auto& [program, verdict, comparison] = *draft.judged();
    if (comparison) return proseOf(describeMistake(comparison->diagnosis, program, names));
    const Sentence success = describeSuccess(verdict, program, names);
    return {{"✓ " + toQString(success.headline), true, theme.rd}, {toQString(success.detail)}};
}

}  // namespace bitqueens
