// Finds the queens in a record by their values, never by their names. Each recursive call places
// one queen, so every variable is read in every way that could name her column, and the reading
// that agrees best with a search for queens is kept.
#pragma once

#include <bitqueens/search.h>

#include <optional>

#include "tracer/record.h"

namespace bitqueens::tracer {

struct RecordedRun {
    Record record;
    Board board;
    Count expected = 0;
    /// What it printed, if that was a count.
    std::optional<Count> answer;
    /// It gave another answer, or none.
    bool failed = false;
};

/// How the column of a call's queen is read from a variable.
struct Reading {
    enum class Form {
        Index,      ///< The caller's loop variable.
        Bit,        ///< The caller's single bit.
        Position,   ///< The entry for the caller's row in a list of columns.
        NewMember,  ///< What a mask, an array or a set has gained or lost for this call.
    };

    std::string variable;
    Form form = Form::Index;
    /// The number of the first column and, for a list of columns, of the first row.
    int firstColumn = 0;
    int firstRow = 0;

    /// For the first two forms: the column that the variable names at that stop. It may be off
    /// the board.
    std::optional<int> columnAt(const Record& record, int stop) const;
};

/// How the program's own rows and columns lie on the board that it was given.
struct Orientation {
    bool mirrored = false;
    bool upsideDown = false;
    bool transposed = false;

    Square onBoard(Square own, int size) const;
};

/// A search as the program made it, in its own rows and columns.
struct QueenTree {
    /// A queen, and the call that fills the row below her. The root has no queen.
    struct Node {
        int parent = -1;
        /// -1 for a last queen that is counted with no call.
        int call = -1;
        /// The stop of the line that makes the call.
        int site = -1;
        int first = 0;
        int last = 0;
        /// The columns of the queens, hers last. Hers alone may be off the board.
        Path path;
        std::vector<int> children;

        int depth() const { return static_cast<int>(path.size()); }
    };

    Board board;
    Orientation orientation;
    Reading reading;
    /// In the order of time.
    std::vector<Node> nodes;
    /// If not, the program counts the last row in some way that places no queen.
    bool showsLastRow = true;

    int size() const { return board.size(); }
    bool isOnBoard(const Node& node) const;
    /// Whether her square is open, and no queen above attacks it.
    bool isFree(const Path& above, int column) const;
    bool isLegal(const Path& path) const;
    /// How many calls have a queen in every row, and how many of them a solution.
    std::pair<Count, Count> fullBoards() const;
};

struct FoundQueens {
    QueenTree tree;
    QueenTree sampleTree;
};

/// A small or a failing board may give too few calls to choose by, so a run of the same program on
/// a sample board has a say. Nothing if the queens cannot be found with confidence.
std::optional<FoundQueens> findQueens(const RecordedRun& run, const RecordedRun& sample);

}  // namespace bitqueens::tracer
