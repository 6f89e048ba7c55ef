// The first step at which a recorded program does what no right one would. A right program may
// prune, halve by symmetry, or test a queen after placing her, so only one that failed has any.
#pragma once

#include "tracer/attack_variables.h"

namespace bitqueens::tracer {

struct WrongStep {
    enum class Kind { Attacked, Blocked, OffBoard, Repeated, Missed, WrongCount, Crash };

    /// A variable that is wrong about the square, or with Role::Pos the line that let it through.
    struct Blame {
        Role role = Role::Row;
        /// The stop whose line last changed that entry. -1 if none did.
        int setAt = -1;
        /// For an entry that was left behind: it was once right.
        bool wasRight = false;
    };

    Kind kind{};
    int stop = 0;
    /// The call that takes or misses the square, and its column. -1 for the last two kinds.
    int node = -1;
    int column = 0;
    std::optional<Blame> blame;
};

/// All that is known of one run.
struct Analysis {
    RecordedRun run;
    /// Nothing if the queens could not be found.
    std::optional<QueenTree> tree;
    AttackVariables variables;
    /// It places queens first and tests them later, so a full board is not always counted.
    bool testsLater = false;
    std::optional<WrongStep> wrongStep;

    /// Whether the record holds all that matters: the whole run, or the whole search of a program
    /// that is right.
    bool isWhole() const;
    /// The line that set the variable to blame, or else that of the wrong step. 0 for none.
    int lineToLookAt() const;
};

Analysis analyse(RecordedRun run, const RecordedRun& sample);

/// Its rows and columns are those of the board as it was given, or else as it is shown, where the
/// program's first row is at the top.
Sentence describeWrongStep(const Analysis& analysis, bool asShown);

/// Where one of the program's own squares is shown.
Square shownSquare(const QueenTree& tree, Square own);

/// "d2[3]", or "bit 3 of ld".
std::string entryText(const Record& record, int stop, const AttackVariable& variable,
                      Square square);

}  // namespace bitqueens::tracer
