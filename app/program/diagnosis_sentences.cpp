#include "program/diagnosis_sentences.h"

#include <fmt/ranges.h>

#include <bit>
#include <utility>

#include "io/message.h"
#include "program/step_sentences.h"
#include "program/syntax_sentences.h"

namespace bitqueens {
namespace {

std::string namesInScope(CodeBox box, const Notation& names) {
    std::vector<std::string> usable;
    usable.reserve(grammarOf(box).inScope);
    for (int i = 0; i < grammarOf(box).inScope; ++i)
        usable.push_back(names.renamed(kVariableNames.at(i)));
    return formatted(Msg::tr("Here you can use: {0}."), fmt::join(usable, ", "));
}

}  // namespace

std::string boxName(CodeBox box, const Notation& names) {
    const std::string argument = Msg::tr("the next call’s {0}");
    switch (box) {
        case CodeBox::All: return names.say(Msg::tr("the mask {all}"));
        case CodeBox::Stop: return Msg::tr("the stop test");
        case CodeBox::Pos: return names.renamed("pos");
        case CodeBox::P: return names.renamed("p");
        case CodeBox::CrossOff: return Msg::tr("the crossing off");
        case CodeBox::Row: return formatted(argument, names.renamed("row"));
        case CodeBox::Ld: return formatted(argument, names.renamed("ld"));
        case CodeBox::Rd: return formatted(argument, names.renamed("rd"));
    }
    return {};
}

std::string purposeOf(CodeBox box, const Notation& names) {
    switch (box) {
        case CodeBox::All:
            return names.say(Msg::tr("It needs a 1 for each of the {n} columns, whatever {n} is."));
        case CodeBox::Stop: return Msg::tr("It must be true just when every row has a queen.");
        case CodeBox::Pos: return Msg::tr("It needs a 1 for each free square of this row.");
        case CodeBox::P: return names.say(Msg::tr("It must pick a single 1 of {pos}."));
        case CodeBox::CrossOff:
            return names.say(Msg::tr("It must take {p} out of {pos}, and nothing else."));
        case CodeBox::Row: return Msg::tr("It needs a 1 for each column that now has a queen.");
        case CodeBox::Ld:
            return Msg::tr(
                "It needs a 1 for each square of the next row that the queens attack along one "
                "diagonal.");
        case CodeBox::Rd:
            return Msg::tr(
                "It needs a 1 for each square of the next row that the queens attack along the "
                "other diagonal.");
    }
    return {};
}

Sentence describeSyntaxError(SyntaxError error, CodeBox box, const Notation& names) {
    using enum SyntaxError::Cause;
    if (error.cause == Empty)
        return {formatted(Msg::tr("Fill in {0}."), boxName(box, names)),
                purposeOf(box, names) + ' ' + namesInScope(box, names)};
    if (error.cause == MissingAssignment)
        return {names.say(Msg::tr("This line must change {pos}.")),
                names.say(Msg::tr("Start it with {pos}, and then = or a sign such as -=."))};
    error.found = names.renamed(error.found);
    error.wanted = names.renamed(error.wanted);
    Sentence said = describeSyntaxError(error);
    if (error.cause == UnknownName || error.cause == NotInScope || error.cause == MissingValue)
        said.detail = namesInScope(box, names);
    if (error.cause == UnknownCharacter && error.found == ";")
        said.detail = Msg::tr("The semicolon is there already.");
    return said;
}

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

std::string causeOf(const Fix& fix, const Notation& names) {
    const auto quote = [&](std::size_t i) { return names.renamed(fix.quotes.at(i)); };
    switch (fix.cause) {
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
    const auto& [failure, box, fix, repaired] = diagnosis;
    std::string detail;
    if (failure.symptom == Symptom::Halts) {
        const TypedRun run{failure.board, {program, failure.board, failure.bit0}};
        detail =
            describeHalt(*failure.trace.halt, run, {failure.board, failure.bit0}, names) + '\n';
    }
    if (box) {
        detail += formatted(Msg::tr("Look at {0}."), boxName(*box, names)) + '\n' +
                  (fix ? causeOf(*fix, names) : purposeOf(*box, names));
    } else if (fix) {
        detail += Msg::tr("The same slip is in more than one box.") + '\n' + causeOf(*fix, names);
    } else {
        detail += Msg::tr("No one box was found to blame. More than one may need a change.");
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
    if (verdict.tooWide)
        return {formatted(Msg::tr("Your program is right up to {0}×{0}."), kLargestTrial),
                names.say(Msg::tr("Your board is wider than an int, so its masks are unsigned long "
                                  "long. Write 1ULL for 1 there, as in {(1ULL << n) - 1}."))};
    if (verdict.forBlockedBoards) return {Msg::tr("Your program is right."), detail};
    return {Msg::tr("Your program is right on open boards."),
            detail + ' ' +
                names.say(Msg::tr("It never reads {blocked[k]}, so no blocked board was tried."))};
}

}  // namespace bitqueens
