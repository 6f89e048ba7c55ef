#include "diagnosis_sentences.h"

#include <bit>
#include <utility>

#include "message.h"
#include "step_sentences.h"
#include "syntax_sentences.h"

namespace bitqueens {
namespace {

std::string symptomOf(const Failure& failure) {
    const auto placed = static_cast<int>(failure.queens.size());
    const auto inRow = [&](const std::string& text) {
        return formatted(text, failure.board.size(), placed + 1);
    };
    switch (failure.symptom) {
        case Symptom::MissesSquare:
            return inRow(Msg::tr("On {0}×{0}, your program misses a free square in row {1}."));
        case Symptom::SharesColumn:
            return inRow(
                Msg::tr("On {0}×{0}, your program lets two queens share a column, in row {1}."));
        case Symptom::SharesDiagonal:
            return inRow(
                Msg::tr("On {0}×{0}, your program lets two queens share a diagonal, in row {1}."));
        case Symptom::TakesBlockedSquare:
            return inRow(Msg::tr("On {0}×{0}, your program takes a blocked square in row {1}."));
        case Symptom::CountsTooEarly:
            return inRow(Msg::tr("On {0}×{0}, your program counts before row {1} has a queen."));
        case Symptom::MissesSolution:
            return formatted(
                Msg::tr("On {0}×{0}, your program fills every row, but does not count it."),
                failure.board.size());
        case Symptom::Halts: break;
    }
    const Halt& halt = failure.trace.halt.value();
    if (halt.reason == Halt::Reason::NotOneSquare &&
        std::cmp_greater(std::bit_width(halt.p), failure.board.size()))
        return inRow(
            Msg::tr("On {0}×{0}, your program picks a square beyond the edge, in row {1}."));
    return formatted(Msg::tr("On {0}×{0}, your program has to be stopped."), failure.board.size());
}

std::string causeOf(const Mend& mend, const Notation& names) {
    const auto quote = [&](std::size_t i) { return names.renamed(mend.quotes.at(i)); };
    switch (mend.cause) {
        case Cause::Precedence:
            return formatted(Msg::tr("`{0}` runs before `{1}`, so put brackets round `{2}`."),
                             quote(0), quote(1), quote(2));
        case Cause::MissingShift:
            return Msg::tr("The shift is missing: a diagonal moves one column with each row.");
        case Cause::ReversedShift: return Msg::tr("The shift goes the wrong way.");
        case Cause::NotForInvert:
            return Msg::tr("`!` gives only 0 or 1. To flip every bit, write `~`.");
        case Cause::LogicalForBits:
            return formatted(Msg::tr("`{0}` gives only 0 or 1. To work bit by bit, write `{1}`."),
                             quote(0), quote(1));
        case Cause::NoTrim:
            return names.say(Msg::tr("It has 1s beyond the board. Trim them off with `& {all}`."));
        case Cause::BlocksIgnored:
            return names.say(Msg::tr("It ignores the blocked squares, which are in {blocked[k]}."));
        case Cause::MaskIgnored: return formatted(Msg::tr("It takes no notice of {0}."), quote(0));
        case Cause::QueenLeftOut:
            return names.say(Msg::tr("The new queen is left out: {p} never joins {0}."), quote(0));
        case Cause::EarlierQueensLeftOut:
            return formatted(Msg::tr("The earlier queens are forgotten: {0} is not handed on."),
                             quote(0));
        case Cause::NoMinusOne:
            return names.say(Msg::tr("It is 1 too large: take 1 away to get {n} ones."));
    }
    return {};
}

}  // namespace

Sentence describeMistake(const Diagnosis& diagnosis, const SearchProgram& program,
                         const Notation& names) {
    const auto& [failure, hole, mend, repaired] = diagnosis;
    std::string detail;
    if (failure.symptom == Symptom::Halts) {
        const TypedRun run{failure.board, {program, failure.board, failure.bit0}};
        detail =
            describeHalt(*failure.trace.halt, run, {failure.board, failure.bit0}, names) + '\n';
    }
    if (hole) {
        detail += formatted(Msg::tr("Look at {0}."), holeName(*hole, names)) + '\n' +
                  (mend ? causeOf(*mend, names) : purposeOf(*hole, names));
    } else if (mend) {
        detail += Msg::tr("The same slip is in more than one box.") + '\n' + causeOf(*mend, names);
    } else {
        detail += Msg::tr(
            "No one box was found to blame. Compare this call’s masks with the queens on the "
            "board.");
    }
    return {symptomOf(failure), detail};
}

std::string noteOnSwap(const SearchProgram& program, const Notation& names) {
    const bool swapped =
        driftOf(program, Role::Ld) == Drift{-1, -1} && driftOf(program, Role::Rd) == Drift{1, 1};
    return swapped ? names.say(Msg::tr("{ld} and {rd} have swapped jobs, which changes nothing."))
                   : "";
}

Sentence describeSuccess(const Verdict& verdict, const SearchProgram& program,
                         const Notation& names) {
    std::string detail = noteOnSwap(program, names);
    if (!detail.empty()) detail += ' ';
    detail +=
        formatted(
            verdict.forBlockedBoards
                ? Msg::tr("Every call tries just the free squares, on open and blocked boards up "
                          "to {0}×{0}.")
                : Msg::tr("Every call tries just the free squares, on open boards up to {0}×{0}."),
            kLargestWholeTrial) +
        ' ' +
        formatted(Msg::tr("So do the first calls on larger ones, up to {0}×{0}."), kLargestTrial);
    if (verdict.forBlockedBoards) return {Msg::tr("Your program is right."), detail};
    return {Msg::tr("Your program is right on open boards."),
            detail + ' ' +
                names.say(Msg::tr("It never reads {blocked[k]}, so no blocked board was tried."))};
}

}  // namespace bitqueens
