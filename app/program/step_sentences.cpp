#include "program/step_sentences.h"

#include <fmt/ranges.h>

#include "io/message.h"
#include "program/listing.h"
#include "program/syntax_sentences.h"

namespace bitqueens {
namespace {

/// The board's bits of a mask: binary while that is short enough to read, then hex.
std::string maskText(Mask mask, const BoardState& state) {
    constexpr int kLongestBinary = 16;
    if (state.size() > kLongestBinary) return hexDigits(mask & lowBits(state.size()));
    return binaryDigits(mask, state.size(), state.bit0);
}

/// "column 3", "columns 3 and 6", or just how many, when a list would be long.
std::string columnsText(Mask mask, const BoardState& state) {
    constexpr int kLongestList = 8;
    std::vector<int> columns;
    for (int column = 0; column < state.size(); ++column) {
        if ((mask & state.bitOfColumn(column)) != 0) columns.push_back(column + 1);
    }
    if (columns.empty()) return Msg::tr("no column");
    if (columns.size() == 1) return formatted(Msg::tr("column {0}"), columns.front());
    if (columns.size() > kLongestList) return formatted(Msg::tr("{0} columns"), columns.size());
    return formatted(Msg::tr("columns {0} and {1}"),
                     fmt::join(columns.begin(), columns.end() - 1, Msg::tr(", ")), columns.back());
}

class Narrator {
public:
    /// `adds` if the listing has + for |.
    Narrator(const SearchExecution& search, const BoardState& state, const SnapshotOptions& options,
             bool adds = false)
        : search_(search),
          state_(state),
          options_(options),
          adds_(adds),
          step_(search.step()),
          frame_(search.frame(step_.k)) {}

    /// It says what a box gave, and not why: the program may be wrong.
    Sentence typedSentence(const SearchProgram& program) const {
        if (const std::optional<CodeBox> box = boxOf(step_.instruction))
            return typedBox(*box, names_.renamed(program[*box].text()));
        Sentence said = sentence();
        if (step_.instruction == Instruction::Finish)
            said.detail = Msg::tr("the first call has returned.");
        return said;
    }

    Sentence sentence() const {
        using enum Instruction;
        switch (step_.instruction) {
            case Start: return start();
            case Enter: return enter();
            case TestFull: return testFull();
            case CountSolution: return solution();
            case OrLd:
                return gather(
                    names_.say(Msg::tr("Gather the used columns and the {ld} diagonals:")));
            case OrRd: return gather(names_.say(Msg::tr("Add the {rd} diagonals:")));
            case OrBlocked:
                return gather(hasBlocks(state_.board)
                                  ? Msg::tr("Add this row’s blocked squares:")
                                  : names_.say(Msg::tr("Add the {rd} diagonals:")));
            case Invert:
                return {
                    Msg::tr("Flip every bit, so that 1 means free:"),
                    formatted(
                        Msg::tr("{0} becomes {1}, and the bits beyond the board turn to 1 too."),
                        bits(step_.left), bits(step_.result))};
            case KeepBoard:
                return freeSquares(
                    options_.stepSize == StepSize::Operator
                        ? Msg::tr("Keep only the bits that are on the board:")
                        : Msg::tr("Flip the taken squares and keep the bits on the board:"));
            case LoopTest:
                return {names_.say(Msg::tr("{pos} is not 0, so there is a square to try:")),
                        formatted(Msg::tr("row {0} still has {1}."), row(),
                                  columns(frame_.pos.value()))};
            case Negate:
                return {
                    names_.say(Msg::tr("Negate {pos}, which flips every bit above its lowest 1:")),
                    formatted(Msg::tr("{0} becomes {1}."), bits(step_.left), bits(step_.result))};
            case LowestBit:
                return pick(names_.say(Msg::tr("{pos} & -{pos} keeps only the lowest 1:")));
            case RemoveBit:
                return {
                    names_.say(Msg::tr("Take {p} out of {pos}, so that it is tried only once:")),
                    step_.result == 0
                        ? names_.say(Msg::tr("{pos} = {0}: this row has nothing else to try."),
                                     bits(0))
                        : names_.say(Msg::tr("{pos} = {0}, which leaves {1} for later."),
                                     bits(step_.result), columns(step_.result))};
            case JoinRow:
                return join(names_.say(Msg::tr("The queen lands, and her column joins {row}:")));
            case JoinLd: return join(names_.say(Msg::tr("Her bit joins {ld}:")));
            case JoinRd: return join(names_.say(Msg::tr("Her bit joins {rd}:")));
            case ShiftLd: return shift(names_.renamed("ld"));
            case ShiftRd: return shift(names_.renamed("rd"));
            case NextRow: return nextRow();
            case Resume:
                return {
                    formatted(Msg::tr("Back in row {0}, the queen leaves {1}:"), row(),
                              columns(p())),
                    Msg::tr("this call’s own masks never changed, so there is nothing to undo.")};
            case LoopEnd: return loopEnd();
            case Finish:
                return {options_.found
                            ? formatted(Msg::tr("The search is over, and the count is {0}:"),
                                        groupedDigits(*options_.found))
                            : Msg::tr("The search is over:"),
                        Msg::tr("every free square of the first row has been tried.")};
        }
        return {};
    }

private:
    std::string bits(Mask mask) const { return maskText(mask, state_); }
    std::string columns(Mask mask) const { return columnsText(mask, state_); }
    std::string row() const { return std::to_string(step_.k + 1); }
    Mask p() const { return frame_.p.value_or(0); }

    std::string masksText(Masks masks) const {
        return names_.say(Msg::tr("{row} = {0}, {ld} = {1}, {rd} = {2}."), bits(masks.row),
                          bits(masks.ld), bits(masks.rd));
    }

    Sentence typedBox(CodeBox box, const std::string& text) const {
        const std::string gives = formatted(Msg::tr("{0} gives {1}."), text, bits(step_.result));
        const std::string argument = Msg::tr("Work out the next call’s {0}:");
        switch (box) {
            case CodeBox::All: return {Msg::tr("The search is about to start:"), gives};
            case CodeBox::Stop:
                return {Msg::tr("Is it time to count?"),
                        formatted(step_.result != 0 ? Msg::tr("Yes: {0} is true.")
                                                    : Msg::tr("No: {0} is false."),
                                  text)};
            case CodeBox::Pos: return freeSquares(names_.say(Msg::tr("Work out {pos}:")));
            case CodeBox::P: return pick(Msg::tr("Pick a square:"));
            case CodeBox::CrossOff: return {Msg::tr("Cross it off:"), gives};
            case CodeBox::Row: return {formatted(argument, names_.renamed("row")), gives};
            case CodeBox::Ld: return {formatted(argument, names_.renamed("ld")), gives};
            case CodeBox::Rd: return {formatted(argument, names_.renamed("rd")), gives};
        }
        return {};
    }

    Sentence start() const {
        return {options_.editable
                    ? Msg::tr("Press Play to watch the search, or click a square to block it.")
                    : Msg::tr("The search is about to start:"),
                names_.say(Msg::tr("{all} = {0} has a 1 for every column."),
                           bits(lowBits(state_.size())))};
    }

    Sentence enter() const {
        return {step_.k == state_.size()
                    ? Msg::tr("A new call starts below the last row:")
                    : formatted(Msg::tr("A new call starts on row {0}:"), row()),
                masksText(frame_.masks)};
    }

    Sentence testFull() const {
        return {Msg::tr("Does every column have a queen?"),
                names_.say(step_.result != 0 ? Msg::tr("Yes: {row} = {0}, the same as {all}.")
                                             : Msg::tr("Not yet: {row} = {0} still has a 0."),
                           bits(step_.left))};
    }

    Sentence solution() const {
        Path queens = search_.queens();
        for (int& column : queens) ++column;
        return {
            state_.holdsSolution() ? Msg::tr("A solution! Count it and return:")
                                   : Msg::tr("This is counted, but it is no solution:"),
            formatted(Msg::tr("the queens’ columns, from the top: {0}."), fmt::join(queens, " "))};
    }

    Sentence gather(const std::string& headline) const {
        return {headline,
                formatted(Msg::tr("{0} closes {1}."), bits(step_.result), columns(step_.result))};
    }

    Sentence pick(const std::string& headline) const {
        return {headline,
                names_.say(Msg::tr("{p} = {0}, so {1} is tried next."), bits(p()), columns(p()))};
    }

    Sentence join(const std::string& headline) const {
        return {headline, formatted(Msg::tr("{0} {1} {2} gives {3}."), bits(step_.left),
                                    adds_ ? "+" : "|", bits(step_.right), bits(step_.result))};
    }

    Sentence freeSquares(const std::string& headline) const {
        const int free = std::popcount(step_.result & lowBits(state_.size()));
        std::string detail = formatted(Msg::tr("row {0} has no free square. A dead end."), row());
        if (free == 1) {
            detail = formatted(Msg::tr("row {0} has one free square, in {1}."), row(),
                               columns(step_.result));
        } else if (free > 8) {
            detail = formatted(Msg::tr("row {0} has {1} free squares."), row(), free);
        } else if (free > 1) {
            detail = formatted(Msg::tr("row {0} has {1} free squares, in {2}."), row(),
                               std::to_string(free), columns(step_.result));
        }
        if (options_.stepSize >= StepSize::Queen && step_.k > 0) {
            return {placed(step_.k - 1, search_.frame(step_.k - 1).p.value_or(0)), detail};
        }
        return {headline, detail};
    }

    std::string placed(int k, Mask bit) const {
        return formatted(Msg::tr("A queen goes on row {0}, {1}:"), k + 1, columns(bit));
    }

    Sentence shift(const std::string& name) const {
        const bool towardsHighBits = step_.op == Operator::ShiftLeft;
        const bool toTheLeft = towardsHighBits == (state_.bit0 == BitOrder::Right);
        const Mask edge = towardsHighBits ? bitAt(state_.size() - 1) : 1;
        std::string headline = toTheLeft
                                   ? Msg::tr("One row down, {0} attacks one column further left:")
                                   : Msg::tr("One row down, {0} attacks one column further right:");
        const std::unique_ptr<Execution> before = search_.clone();
        before->back();
        // As the first operator of its argument, the shift has only p to work on.
        if (boxOf(before->position().instruction) != boxOf(step_.instruction))
            headline = Msg::tr("Only {p} is shifted, and {0} stays where it was:");
        const std::string detail = (step_.left & edge) != 0
                                       ? Msg::tr("{0} becomes {1}, and one bit leaves the board.")
                                       : Msg::tr("{0} becomes {1}.");
        return {names_.say(headline, name),
                formatted(detail, bits(step_.left), bits(step_.result))};
    }

    Sentence nextRow() const {
        return {options_.stepSize == StepSize::Operator
                    ? Msg::tr("Hand the new masks to the next row:")
                    : placed(step_.k, p()),
                formatted(Msg::tr("the next call gets {0}"), masksText(state_.next))};
    }

    Sentence loopEnd() const {
        if (state_.phase == BoardState::Phase::DeadEnd)
            return {Msg::tr("A dead end:"),
                    formatted(Msg::tr("row {0} has no free square, so this call returns."), row())};
        return {names_.say(Msg::tr("{pos} is 0, so the loop ends:")),
                formatted(Msg::tr("every free square of row {0} has been tried."), row())};
    }

    const SearchExecution& search_;
    const BoardState& state_;
    const SnapshotOptions& options_;
    const Notation& names_ = options_.notation;
    bool adds_;
    Step step_;
    Frame frame_;
};

}  // namespace

Sentence describeTaughtStep(const SearchExecution& search, const BoardState& state,
                            const Listing& listing, const SnapshotOptions& options) {
    return Narrator(search, state, options, addsForOr(listing)).sentence();
}

Sentence describeTypedStep(const TypedExecution& search, const BoardState& state,
                           const SnapshotOptions& options) {
    if (const std::optional<Halt> halt = search.halt())
        return {Msg::tr("Your program is stopped here:"),
                describeHalt(*halt, search.run(), state, options.notation)};
    return Narrator(search, state, options).typedSentence(search.run().interpreter.program());
}

std::string describeHalt(const Halt& halt, const TypedRun& run, const BoardState& state,
                         const Notation& names) {
    switch (halt.reason) {
        case Halt::Reason::Undefined: {
            const std::string& text = run.interpreter.program()[halt.box].text();
            return describeRunError(halt.error, names.renamed(halt.error.place.in(text)));
        }
        case Halt::Reason::NotOneSquare:
            if (halt.p == 0)
                return names.say(Msg::tr("{p} is 0, so there is no square for the queen."));
            if ((halt.p & ~lowBits(state.size())) != 0)
                return names.say(Msg::tr("{p} has a 1 beyond the edge of the board."));
            return names.say(Msg::tr("{p} = {0} is several squares, and a queen needs just one."),
                             maskText(halt.p, state));
        case Halt::Reason::PickedTwice:
            return names.say(Msg::tr("{p} picks {0} a second time in the same loop."),
                             columnsText(halt.p, state));
        case Halt::Reason::BelowLastRow:
            return Msg::tr("It goes on to place a queen below the last row.");
        case Halt::Reason::OverBudget: break;
    }
    return formatted(Msg::tr("It has made {0} calls, which is the most allowed here."),
                     groupedDigits(run.calls));
}

std::string groupedDigits(Count count) {
    std::string digits = std::to_string(count);
    for (auto at = std::ssize(digits) - 3; at > 0; at -= 3) digits.insert(at, 1, ',');
    return digits;
}

std::string binaryDigits(Mask mask, int width, BitOrder bit0) {
    return fmt::format("{:0{}b}",
                       bit0 == BitOrder::Right ? mask & lowBits(width) : reversedBits(mask, width),
                       width);
}

std::string hexDigits(Mask mask) {
    // The invisible non-joiner keeps a font from making a times sign of an x between digits.
    return fmt::format("0x\u200C{:X}", mask);
}

}  // namespace bitqueens
