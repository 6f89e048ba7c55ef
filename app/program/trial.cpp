#include "program/trial.h"

#include <algorithm>
#include <random>

#include "search/attacks.h"

namespace bitqueens {
namespace {

/// Just past 8 and 16 bits, where a constant such as 0xFF stops being enough.
constexpr std::array kLargeSizes = {9, 17, kLargestTrial};
/// Enough to fill most rows of the largest board.
constexpr Count kCallsOnLargeBoard = 40;
/// Up to this size, every square is blocked in turn.
constexpr int kLargestWithEachBlock = 4;

Board withScatteredBlocks(int n) {
    // The standard fixes this generator's numbers, so the boards are the same everywhere.
    std::minstd_rand random(n);
    Board board(n);
    for (int row = 0; row < n; ++row)
        board.set({row, static_cast<int>(random() % n)}, Cell::Blocked);
    return board;
}

Trial trialOn(const Board& board) {
    return {board, board.size() <= kLargestWholeTrial ? kCallBudget : kCallsOnLargeBoard};
}

class Referee {
public:
    Referee(const SearchProgram& program, const Trial& trial, BitOrder bit0)
        : interpreter_(program, trial.board, bit0), board_(trial.board), callsLeft_(trial.calls) {}

    std::optional<Failure> follow(Masks masks) {
        --callsLeft_;
        const CallTrace trace = interpreter_.trace(row(), masks);
        if (std::optional<Failure> failure = failureIn(trace)) return failure;
        for (const CallTrace::Turn& turn : trace.turns) {
            if (callsLeft_ == 0) break;
            queens_.push_back(columnOf(turn.p));
            if (std::optional<Failure> failure = follow(turn.next)) return failure;
            queens_.pop_back();
        }
        return std::nullopt;
    }

private:
    int row() const { return static_cast<int>(queens_.size()); }
    int columnOf(Mask bits) const { return interpreter_.taught().columnOfBit(bitIndex(bits)); }

    /// Why no queen may stand in this column of the present row, if none may.
    std::optional<Symptom> objectionTo(int column) const {
        if (!hasBit(board_.openColumns(row()), column)) return Symptom::TakesBlockedSquare;
        for (int above = 0; above < row(); ++above) {
            if (!attacks({above, queens_[above]}, {row(), column})) continue;
            return queens_[above] == column ? Symptom::SharesColumn : Symptom::SharesDiagonal;
        }
        return std::nullopt;
    }

    Mask freeBits() const {
        Mask free = 0;
        for (int column = 0; column < board_.size() && row() < board_.size(); ++column) {
            if (!objectionTo(column)) free |= interpreter_.taught().bitOfColumn(column);
        }
        return free;
    }

    std::optional<Failure> failureIn(const CallTrace& trace) const {
        const Mask truth = freeBits();
        const auto failure = [&](Symptom symptom, std::optional<int> column = {}) {
            return Failure{
                board_, interpreter_.taught().rules().bit0, queens_, symptom, column, trace, truth};
        };
        const bool undefined = trace.halt && trace.halt->reason == Halt::Reason::Undefined;
        if (trace.counts != (row() == board_.size()) && !undefined)
            return failure(trace.counts ? Symptom::CountsTooEarly : Symptom::MissesSolution);

        Mask tried = 0;
        for (const CallTrace::Turn& turn : trace.turns) tried |= turn.p;
        if (const Mask extra = tried & ~truth; extra != 0)
            return failure(objectionTo(columnOf(extra)).value(), columnOf(extra));
        if (trace.halt) return failure(Symptom::Halts);
        if (tried != truth) return failure(Symptom::MissesSquare, columnOf(truth & ~tried));
        return std::nullopt;
    }

    Interpreter interpreter_;
    const Board& board_;
    Count callsLeft_;
    Path queens_;
};

}  // namespace

std::span<const Trial> openTrials() {
    static const std::vector<Trial> trials = [] {
        std::vector<Trial> made;
        for (int n = 1; n <= kLargestWholeTrial; ++n) made.push_back(trialOn(Board(n)));
        for (const int n : kLargeSizes) made.push_back(trialOn(Board(n)));
        return made;
    }();
    return trials;
}

std::span<const Trial> blockedTrials() {
    static const std::vector<Trial> trials = [] {
        std::vector<Trial> made;
        for (int n = 1; n <= kLargestWithEachBlock; ++n) {
            for (int square = 0; square < n * n; ++square)
                made.emplace_back(Trial{Board(n)})
                    .board.set({square / n, square % n}, Cell::Blocked);
        }
        for (int n = kLargestWithEachBlock + 1; n <= kLargestWholeTrial; ++n)
            made.push_back(trialOn(withScatteredBlocks(n)));
        for (const int n : kLargeSizes) made.push_back(trialOn(withScatteredBlocks(n)));
        return made;
    }();
    return trials;
}

std::optional<Failure> firstFailure(const SearchProgram& program, std::span<const Trial> trials,
                                    BitOrder bit0) {
    for (const Trial& trial : trials) {
        if (std::optional<Failure> failure = Referee(program, trial, bit0).follow({}))
            return failure;
    }
    return std::nullopt;
}

}  // namespace bitqueens
