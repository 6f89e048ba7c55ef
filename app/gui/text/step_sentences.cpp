#include "step_sentences.h"

#include "listing.h"
#include "numbers.h"
#include "tr.h"
#include "trial.h"
#include "variable_names.h"

namespace bitqueens {
namespace {

class Narrator {
public:
    Narrator(const Search& search, Telling telling)
        : search_(search),
          size_(telling.size),
          editable_(telling.editable),
          found_(telling.found),
          step_(search.step()),
          frame_(search.frame(step_.k)) {}

    Sentence sentence() const {
        using enum Instruction;
        if (const std::optional<Halt> halt = haltAt(search_))
            return {Tr::tr("Your program is stopped here:"), describeHalt(*halt, search_)};
        if (const auto hole = holeOf(step_.instruction); hole && search_.typed() != nullptr)
            return typedHole(*hole);
        switch (step_.instruction) {
            case Start: return start();
            case Enter: return enter();
            case TestFull: return testFull();
            case CountSolution: return solution();
            case OrLd: return gather(Tr::tr("Gather the used columns and the {ld} diagonals:"));
            case OrRd: return gather(Tr::tr("Add the {rd} diagonals:"));
            case OrBlocked:
                return gather(hasBlocks(search_) ? Tr::tr("Add this row’s blocked squares:")
                                                 : Tr::tr("Add the {rd} diagonals:"));
            case Invert:
                return {Tr::tr("Flip every bit, so that 1 means free:"),
                        Tr::tr("%1 becomes %2, and the bits beyond the board turn to 1 too.")
                            .arg(bits(step_.left), bits(step_.result))};
            case KeepBoard: return freeSquares();
            case LoopTest:
                return {Tr::tr("{pos} is not 0, so there is a square to try:"),
                        Tr::tr("row %1 still has %2.").arg(row(), columns(step_.left))};
            case Negate:
                return {Tr::tr("Negate {pos}, which flips every bit above its lowest 1:"),
                        Tr::tr("%1 becomes %2.").arg(bits(step_.left), bits(step_.result))};
            case LowestBit:
                return {Tr::tr("{pos} & -{pos} keeps only the lowest 1:"),
                        Tr::tr("{p} = %1, so %2 is tried next.").arg(bits(p()), columns(p()))};
            case RemoveBit:
                return {Tr::tr("Take {p} out of {pos}, so that it is tried only once:"),
                        step_.result == 0
                            ? Tr::tr("{pos} = %1: this row has nothing else to try.").arg(bits(0))
                            : Tr::tr("{pos} = %1, which leaves %2 for later.")
                                  .arg(bits(step_.result), columns(step_.result))};
            case JoinRow: return join(Tr::tr("The queen lands, and her column joins {row}:"));
            case JoinLd: return join(Tr::tr("Her bit joins {ld}:"));
            case JoinRd: return join(Tr::tr("Her bit joins {rd}:"));
            case ShiftLd: return shift(variableName(Variable::Ld));
            case ShiftRd: return shift(variableName(Variable::Rd));
            case NextRow: return nextRow();
            case Resume:
                return {
                    Tr::tr("Back in row %1, the queen leaves %2:").arg(row(), columns(p())),
                    Tr::tr("this call’s own masks never changed, so there is nothing to undo.")};
            case LoopEnd: return loopEnd();
            case Finish:
                return {
                    found_
                        ? Tr::tr("The search is over, and the count is %1:").arg(countText(*found_))
                        : Tr::tr("The search is over:"),
                    search_.typed() != nullptr
                        ? Tr::tr("the first call has returned.")
                        : Tr::tr("every free square of the first row has been tried.")};
        }
        return {};
    }

private:
    QString bits(Mask mask) const { return maskText(mask, search_); }
    QString columns(Mask mask) const { return columnsText(mask, search_); }
    QString row() const { return QString::number(step_.k + 1); }
    Mask p() const { return frame_.p.value_or(0); }

    QString masksText(Masks masks) const {
        return Tr::tr("{row} = %1, {ld} = %2, {rd} = %3.")
            .arg(bits(masks.row), bits(masks.ld), bits(masks.rd));
    }

    /// It says what the hole gave, and not why: the program may be wrong.
    Sentence typedHole(Hole hole) const {
        const QString text =
            shownCode(search_.typed()->interpreter.program()[hole].text()).simplified();
        const QString gives = Tr::tr("%1 gives %2.").arg(text, bits(step_.result));
        const QString argument = Tr::tr("Work out the next call’s %1:");
        switch (hole) {
            case Hole::All: return {Tr::tr("The search is about to start:"), gives};
            case Hole::Stop:
                return {
                    Tr::tr("Is it time to count?"),
                    (step_.result != 0 ? Tr::tr("Yes: %1 is true.") : Tr::tr("No: %1 is false."))
                        .arg(text)};
            case Hole::Pos: return freeSquares();
            case Hole::P:
                return {Tr::tr("Pick a square:"),
                        Tr::tr("{p} = %1, so %2 is tried next.").arg(bits(p()), columns(p()))};
            case Hole::CrossOff: return {Tr::tr("Cross it off:"), gives};
            case Hole::Row: return {argument.arg(variableName(Variable::Row)), gives};
            case Hole::Ld: return {argument.arg(variableName(Variable::Ld)), gives};
            case Hole::Rd: return {argument.arg(variableName(Variable::Rd)), gives};
        }
        return {};
    }

    Sentence start() const {
        return {editable_ ? Tr::tr("Press Play to watch the search, or click a square to block it.")
                          : Tr::tr("The search is about to start:"),
                Tr::tr("{all} = %1 has a 1 for every column.").arg(bits(search_.all()))};
    }

    Sentence enter() const {
        return {step_.k == search_.size() ? Tr::tr("A new call starts below the last row:")
                                          : Tr::tr("A new call starts on row %1:").arg(row()),
                masksText(frame_.masks)};
    }

    Sentence testFull() const {
        return {Tr::tr("Does every column have a queen?"),
                (step_.result != 0 ? Tr::tr("Yes: {row} = %1, the same as {all}.")
                                   : Tr::tr("Not yet: {row} = %1 still has a 0."))
                    .arg(bits(step_.left))};
    }

    Sentence solution() const {
        QStringList queens;
        for (const int column : search_.queens()) queens << QString::number(column + 1);
        return {holdsSolution(search_) ? Tr::tr("A solution! Count it and return:")
                                       : Tr::tr("This is counted, but it is no solution:"),
                Tr::tr("the queens’ columns, from the top: %1.").arg(queens.join(' '))};
    }

    Sentence gather(const QString& headline) const {
        return {headline, Tr::tr("%1 closes %2.").arg(bits(step_.result), columns(step_.result))};
    }

    Sentence join(const QString& headline) const {
        const bool adds =
            listingOf(currentNotation(), search_).textOf(Instruction::JoinRow).find('+') !=
            std::string::npos;
        return {headline, Tr::tr("%1 %2 %3 gives %4.")
                              .arg(bits(step_.left), adds ? "+" : "|", bits(step_.right),
                                   bits(step_.result))};
    }

    Sentence freeSquares() const {
        const int free = std::popcount(step_.result & search_.all());
        QString detail = Tr::tr("row %1 has no free square. A dead end.").arg(row());
        if (free == 1) {
            detail = Tr::tr("row %1 has one free square, in %2.").arg(row(), columns(step_.result));
        } else if (free > 8) {
            detail = Tr::tr("row %1 has %2 free squares.").arg(row()).arg(free);
        } else if (free > 1) {
            detail = Tr::tr("row %1 has %2 free squares, in %3.")
                         .arg(row(), QString::number(free), columns(step_.result));
        }
        if (size_ >= StepSize::Queen && step_.k > 0) {
            return {placed(step_.k - 1, search_.frame(step_.k - 1).p.value_or(0)), detail};
        }
        if (search_.typed() != nullptr) return {Tr::tr("Work out {pos}:"), detail};
        return {size_ == StepSize::Operator
                    ? Tr::tr("Keep only the bits that are on the board:")
                    : Tr::tr("Flip the taken squares and keep the bits on the board:"),
                detail};
    }

    QString placed(int k, Mask bit) const {
        return Tr::tr("A queen goes on row %1, %2:").arg(k + 1).arg(columns(bit));
    }

    Sentence shift(const QString& name) const {
        const bool towardsHighBits = step_.op == Operator::ShiftLeft;
        const bool toTheLeft = towardsHighBits == (search_.rules().bit0 == BitOrder::Right);
        const Mask edge = towardsHighBits ? bitAt(search_.size() - 1) : 1;
        QString headline = toTheLeft ? Tr::tr("One row down, %1 attacks one column further left:")
                                     : Tr::tr("One row down, %1 attacks one column further right:");
        Search before = search_;
        before.back();
        // As the first operator of its argument, the shift has only p to work on.
        if (holeOf(before.instruction()) != holeOf(step_.instruction))
            headline = Tr::tr("Only {p} is shifted, and %1 stays where it was:");
        const QString detail = (step_.left & edge) != 0
                                   ? Tr::tr("%1 becomes %2, and one bit leaves the board.")
                                   : Tr::tr("%1 becomes %2.");
        return {headline.arg(name), detail.arg(bits(step_.left), bits(step_.result))};
    }

    Sentence nextRow() const {
        return {size_ == StepSize::Operator ? Tr::tr("Hand the new masks to the next row:")
                                            : placed(step_.k, p()),
                Tr::tr("the next call gets %1").arg(masksText(search_.advance(frame_.masks, p())))};
    }

    Sentence loopEnd() const {
        return {
            search_.atDeadEnd() ? Tr::tr("A dead end:") : Tr::tr("{pos} is 0, so the loop ends:"),
            (search_.atDeadEnd() ? Tr::tr("row %1 has no free square, so this call returns.")
                                 : Tr::tr("every free square of row %1 has been tried."))
                .arg(row())};
    }

    const Search& search_;
    StepSize size_;
    bool editable_;
    std::optional<Count> found_;
    Step step_;
    Frame frame_;
};

}  // namespace

Sentence describeStep(const Search& search, Telling telling) {
    return Narrator(search, telling).sentence();
}

QString describeHalt(const Halt& halt, const Search& search) {
    switch (halt.reason) {
        case Halt::Reason::Undefined: {
            const std::string& text = search.typed()->interpreter.program()[halt.hole].text();
            return (halt.error.cause == MathError::Cause::DivisionByZero
                        ? Tr::tr("%1 would divide by zero.")
                        : Tr::tr("%1 would shift by 64 places or more, which C does not allow."))
                .arg(shownCode(halt.error.place.in(text)));
        }
        case Halt::Reason::NotOneSquare:
            if (halt.p == 0) return Tr::tr("{p} is 0, so there is no square for the queen.");
            if ((halt.p & ~search.all()) != 0)
                return Tr::tr("{p} has a 1 beyond the edge of the board.");
            return Tr::tr("{p} = %1 is several squares, and a queen needs just one.")
                .arg(maskText(halt.p, search));
        case Halt::Reason::PickedTwice:
            return Tr::tr("{p} picks %1 a second time in the same loop.")
                .arg(columnsText(halt.p, search));
        case Halt::Reason::BelowLastRow:
            return Tr::tr("It goes on to place a queen below the last row.");
        case Halt::Reason::OverBudget: break;
    }
    return Tr::tr("It has made %1 calls, which is the most allowed here.")
        .arg(countText(search.typed()->calls));
}

QStringList stepSizeNames() {
    return {Tr::tr("Operator"), Tr::tr("Line"), Tr::tr("Queen"), Tr::tr("Solution")};
}

}  // namespace bitqueens
