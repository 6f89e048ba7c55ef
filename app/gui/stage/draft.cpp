#include "draft.h"

#include <algorithm>

namespace bitqueens {

void Draft::start(const HoleTexts& texts, const Holes& editable) {
    job_.cancel();
    texts_ = texts;
    editable_ = editable;
    current_ = Hole::All;
    program_.reset();
    judged_.reset();
    counts_.clear();
    read();
    emit started();
    emit changed();
}

void Draft::setText(Hole hole, const std::string& text) {
    if (!editable_.contains(hole) || texts_[hole] == text) return;
    texts_[hole] = text;
    current_ = hole;
    read();
    emit edited(hole);
    emit changed();
}

void Draft::setBoard(const Board& board, BitOrder bit0) {
    if (board == board_ && bit0 == bit0_) return;
    board_ = board;
    bit0_ = bit0;
    judgeAnew();
}

void Draft::setCurrentHole(Hole hole) {
    if (std::exchange(current_, hole) != hole) emit changed();
}

std::optional<Hole> Draft::holeInError() const {
    // A slip matters more than a hole that is still empty, and the current hole more than others.
    const auto urgency = [this](Hole hole) {
        const std::optional<SyntaxError>& error = errors_[hole];
        return std::tuple(error.has_value(), error && error->cause != SyntaxError::Cause::Empty,
                          hole == current_);
    };
    const Hole first = *std::ranges::max_element(kHoles, {}, urgency);
    return errors_[first] ? std::optional(first) : std::nullopt;
}

Shown Draft::atMistake() const {
    if (!judged_ || !judged_->comparison) return onOwnBoard();
    const Failure& failure = judged_->comparison->diagnosis.failure;
    return {failure.board, {failure.bit0}, judged_->program, judged_->comparison};
}

void Draft::read() {
    const auto parsed = SearchProgram::parse(texts_);
    const auto* program = std::get_if<SearchProgram>(&parsed);
    errors_ = program != nullptr ? HoleErrors{} : std::get<HoleErrors>(parsed);
    if (program == nullptr) return;
    program_ = *program;
    judgeAnew();
}

void Draft::judgeAnew() {
    if (!program_) return;
    waiting_ = true;
    job_.start([this, program = *program_, board = board_, bit0 = bit0_,
                editable = editable_](const Job::Run& run) {
        Judged judged{program, judge(program, board, bit0, editable)};
        if (const std::optional<Diagnosis>& diagnosis = judged.verdict.diagnosis)
            judged.comparison = std::make_shared<const Comparison>(compare(program, *diagnosis));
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

}  // namespace bitqueens
