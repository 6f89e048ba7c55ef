#include "verdict_sentences.h"

#include <bit>
#include <utility>

#include "drift.h"
#include "syntax_sentences.h"
#include "tr.h"
#include "variable_names.h"

namespace bitqueens {
namespace {

/// For sentences that need a search of the program, though not its steps.
Search startOf(const SearchProgram& program, const Board& board, BitOrder bit0) {
    return Search::of(runProgram(program, board, bit0, nullptr, 1));
}

QString symptomOf(const Failure& failure) {
    const auto placed = static_cast<int>(failure.queens.size());
    const auto inRow = [&](const QString& text) {
        return text.arg(failure.board.size()).arg(placed + 1);
    };
    switch (failure.symptom) {
        case Symptom::MissesSquare:
            return inRow(Tr::tr("On %1×%1, your program misses a free square in row %2."));
        case Symptom::SharesColumn:
            return inRow(
                Tr::tr("On %1×%1, your program lets two queens share a column, in row %2."));
        case Symptom::SharesDiagonal:
            return inRow(
                Tr::tr("On %1×%1, your program lets two queens share a diagonal, in row %2."));
        case Symptom::TakesBlockedSquare:
            return inRow(Tr::tr("On %1×%1, your program takes a blocked square in row %2."));
        case Symptom::CountsTooEarly:
            return inRow(Tr::tr("On %1×%1, your program counts before row %2 has a queen."));
        case Symptom::MissesSolution:
            return Tr::tr("On %1×%1, your program fills every row, but does not count it.")
                .arg(failure.board.size());
        case Symptom::Halts: break;
    }
    const Halt& halt = failure.trace.halt.value();
    if (halt.reason == Halt::Reason::NotOneSquare &&
        std::cmp_greater(std::bit_width(halt.p), failure.board.size()))
        return inRow(Tr::tr("On %1×%1, your program picks a square beyond the edge, in row %2."));
    return Tr::tr("On %1×%1, your program has to be stopped.").arg(failure.board.size());
}

QString causeOf(const Mend& mend) {
    const auto quote = [&](std::size_t i) { return shownCode(mend.quotes.at(i)); };
    switch (mend.cause) {
        case Cause::Precedence:
            return Tr::tr("`%1` runs before `%2`, so put brackets round `%3`.")
                .arg(quote(0), quote(1), quote(2));
        case Cause::MissingShift:
            return Tr::tr("The shift is missing: a diagonal moves one column with each row.");
        case Cause::ReversedShift: return Tr::tr("The shift goes the wrong way.");
        case Cause::NotForInvert:
            return Tr::tr("`!` gives only 0 or 1. To flip every bit, write `~`.");
        case Cause::LogicalForBits:
            return Tr::tr("`%1` gives only 0 or 1. To work bit by bit, write `%2`.")
                .arg(quote(0), quote(1));
        case Cause::NoTrim:
            return Tr::tr("It has 1s beyond the board. Trim them off with `& {all}`.");
        case Cause::BlocksIgnored:
            return Tr::tr("It ignores the blocked squares, which are in {blocked[k]}.");
        case Cause::MaskIgnored: return Tr::tr("It takes no notice of %1.").arg(quote(0));
        case Cause::QueenLeftOut:
            return Tr::tr("The new queen is left out: {p} never joins %1.").arg(quote(0));
        case Cause::EarlierQueensLeftOut:
            return Tr::tr("The earlier queens are forgotten: %1 is not handed on.").arg(quote(0));
        case Cause::NoMinusOne: return Tr::tr("It is 1 too large: take 1 away to get {n} ones.");
    }
    return {};
}

}  // namespace

Sentence describeMistake(const Diagnosis& diagnosis, const SearchProgram& program) {
    const Failure& failure = diagnosis.failure;
    QStringList detail;
    if (failure.symptom == Symptom::Halts)
        detail << describeHalt(*failure.trace.halt, startOf(program, failure.board, failure.bit0));
    if (diagnosis.hole) {
        detail << Tr::tr("Look at %1.").arg(holeName(*diagnosis.hole))
               << (diagnosis.mend ? causeOf(*diagnosis.mend) : purposeOf(*diagnosis.hole));
    } else if (diagnosis.mend) {
        detail << Tr::tr("The same slip is in more than one box.") << causeOf(*diagnosis.mend);
    } else {
        detail << Tr::tr(
            "No one box was found to blame. Compare this call’s masks with the queens on the "
            "board.");
    }
    return {symptomOf(failure), detail.join('\n')};
}

QString noteOnSwap(const SearchProgram& program) {
    const Search search = startOf(program, Board(1), BitOrder::Right);
    const bool swapped =
        driftOf(search, Hole::Ld) == Drift{-1, -1} && driftOf(search, Hole::Rd) == Drift{1, 1};
    return swapped ? Tr::tr("{ld} and {rd} have swapped jobs, which changes nothing.") : QString();
}

Sentence describeSuccess(const Verdict& verdict, const SearchProgram& program) {
    QStringList detail = {noteOnSwap(program)};
    detail << (verdict.forBlockedBoards
                   ? Tr::tr("Every call tries just the free squares, on open and blocked boards up "
                            "to %1×%1.")
                   : Tr::tr("Every call tries just the free squares, on open boards up to %1×%1."))
                  .arg(kLargestWholeTrial)
           << Tr::tr("So do the first calls on larger ones, up to %1×%1.").arg(kLargestTrial);
    if (!verdict.forBlockedBoards)
        detail << Tr::tr("It never reads {blocked[k]}, so no blocked board was tried.");
    return {verdict.forBlockedBoards ? Tr::tr("Your program is right.")
                                     : Tr::tr("Your program is right on open boards."),
            detail.join(' ').trimmed()};
}

}  // namespace bitqueens
