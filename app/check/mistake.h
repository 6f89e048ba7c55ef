#pragma once

namespace bitqueens::check {

/// The known ways to get a wrong count. judging/wrong_searches.cpp acts out each of them.
enum class Mistake {
    // Which queens attack each other
    NoColumns,
    NoDiagonals,
    OneDiagonal,
    NextRowOnly,
    /// As when only the new queen's bit is shifted. Other slips give the same answers.
    FindsNone,
    ShiftedBeforeJoining,
    AbsoluteDifference,
    StopsOneRowEarly,
    // How the board is read
    IgnoresBlocks,
    SwapsStarsAndDots,
    RowOffByOne,
    ColumnOffByOne,
    LineEndsAsSquares,
    OneBlockPerRow,
    BlocksCarriedDown,
    IgnoresTopRowBlocks,
    IgnoresBottomRowBlocks,
    BlocksInEightBits,
    SizeOffByOne,
    // Symmetry
    DoublesHalf,
    MiddleLeftOut,
    MiddleDoubled,
    HalfNotDoubled,
    CountsClasses,
    // The total
    StopsAtFirst,
    TotalOffByOne,
    TotalDoubled,
    TotalInEightBits,
    TotalInSixteenBits,
};

}  // namespace bitqueens::check
