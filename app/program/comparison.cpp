#include "program/comparison.h"

#include <algorithm>

#include "io/message.h"
#include "program/diagnosis_sentences.h"
#include "program/typed_execution.h"

namespace bitqueens {
namespace {

constexpr std::array<std::pair<Role, Variable>, 5> kRolesOfVariables = {
    {{Role::Row, Variable::Row},
     {Role::Ld, Variable::Ld},
     {Role::Rd, Variable::Rd},
     {Role::Blocked, Variable::Blocked},
     {Role::Pos, Variable::Pos}}};

/// The arguments of the call under these queens. Both programs are right down to there.
Masks masksUnder(const Path& queens, const Interpreter& program) {
    Masks masks;
    for (int k = 0; k < std::ssize(queens); ++k) {
        const Mask p = program.taught().bitOfColumn(queens[k]);
        for (const CallTrace::Turn& turn : program.trace(k, masks).turns) {
            if (turn.p == p) masks = turn.next;
        }
    }
    return masks;
}

class Comparer {
public:
    Comparer(const SearchProgram& program, const Diagnosis& diagnosis)
        : failure_(diagnosis.failure),
          k_(static_cast<int>(failure_.queens.size())),
          run_(runProgram(program, failure_.board, failure_.bit0, nullptr, kFirstCalls)),
          own_(run_->interpreter.taught()),
          // Unless the repair is a small one, its masks say nothing of what these should be.
          right_(diagnosis.box || diagnosis.fix ? diagnosis.repaired : program, failure_.board,
                 failure_.bit0),
          result_{diagnosis, outcomeOfCall(TypedExecution(run_), failure_.queens).value()} {}

    Comparison comparison() {
        const Interpreter& own = run_->interpreter;

        if (own.all() != right_.all()) add(Variable::All, own.all(), right_.all());
        const Masks ownMasks = masksUnder(failure_.queens, own);
        const Masks rightMasks = masksUnder(failure_.queens, right_);
        for (const auto& [mask, variable] : std::span(kRolesOfVariables).first(kMaskRoles.size())) {
            // Bits that have left the board may be kept or dropped.
            const Mask is = maskFor(mask, ownMasks) & own_.all();
            const Mask should = maskFor(mask, rightMasks) & own_.all();
            add(variable, is, should);
            addLostAttacks(driftOf(right_.program(), mask), should & ~is);
        }
        if (const Mask blocked = own_.blocked(k_); blocked != 0)
            add(Variable::Blocked, blocked, blocked);
        // A call that stops before it has a pos has no more to show.
        if (result_.place.instruction == Instruction::KeepBoard) addLoop();
        addAttackersOfWrongSquare();
        return std::move(result_);
    }

private:
    void add(Variable variable, Mask own, Mask right, bool wholeLoop = false) {
        result_.lines.push_back(
            {variable, own, own == right ? std::nullopt : std::optional(right), wholeLoop});
    }

    void addLoop() {
        const CallTrace& trace = failure_.trace;
        add(Variable::Pos, trace.pos, failure_.truth);
        if (trace.pos != failure_.truth) return;
        Mask tried = 0;
        for (const CallTrace::Turn& turn : trace.turns) tried |= turn.p;
        if (!trace.halt) {
            if (tried != failure_.truth) add(Variable::P, tried, failure_.truth, true);
        } else if (trace.halt->reason != Halt::Reason::Undefined) {
            add(Variable::P, trace.halt->p, lowestBit(failure_.truth & ~tried));
        }
    }

    void addLostAttacks(const Drift& drift, Mask lost) {
        for (int row = 0; row < k_; ++row) {
            const int queen = failure_.queens[row];
            const int bit =
                bitIndex(own_.bitOfColumn(queen)) + static_cast<int>(drift.after(k_ - row));
            if (bit >= 0 && bit < own_.size() && hasBit(lost, bit))
                addAttack({row, queen}, {k_, own_.columnOfBit(bit)});
        }
    }

    /// The masks may be right, and pos fail to heed them.
    void addAttackersOfWrongSquare() {
        for (int row = 0; row < k_ && failure_.column; ++row)
            addAttack({row, failure_.queens[row]}, {k_, *failure_.column});
    }

    void addAttack(Square queen, Square square) {
        const Clash attack{queen, square};
        if (k_ < own_.size() && attacks(queen, square) &&
            std::ranges::count(result_.lostAttacks, attack) == 0)
            result_.lostAttacks.push_back(attack);
    }

    const Failure& failure_;
    int k_;
    /// No trial makes more than kFirstCalls before it fails.
    std::shared_ptr<const TypedRun> run_;
    /// For its columns and blocked bits.
    const Search& own_;
    Interpreter right_;
    Comparison result_;
};

}  // namespace

int Comparison::rowsOfBits() const {
    return static_cast<int>(std::ssize(lines) + std::ranges::count_if(lines, [](const Line& line) {
                                return line.right.has_value();
                            }));
}

Discrepancy discrepancyOf(const Comparison& comparison, const SearchProgram& program,
                          const Notation& notation) {
    const Failure& failure = comparison.diagnosis.failure;
    Discrepancy shown{.lostAttacks = comparison.lostAttacks,
                      .sentence = describeMistake(comparison.diagnosis, program, notation)};
    if (failure.column) shown.square = {static_cast<int>(failure.queens.size()), *failure.column};
    for (const auto& [variable, own, right, wholeLoop] : comparison.lines) {
        const std::string name = notation.renamed(nameOf(variable));
        const auto role =
            std::ranges::find(kRolesOfVariables, variable, &std::pair<Role, Variable>::second);
        shown.lines.push_back({wholeLoop ? formatted(Msg::tr("every {0}"), name) : name,
                               role != kRolesOfVariables.end() ? role->first : Role::Plain, own,
                               right});
    }
    return shown;
}

Comparison compare(const SearchProgram& program, const Diagnosis& diagnosis) {
    return Comparer(program, diagnosis).comparison();
}

}  // namespace bitqueens
