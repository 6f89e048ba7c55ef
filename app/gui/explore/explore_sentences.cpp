#include "explore_sentences.h"

#include <QStringList>

#include "numbers.h"
#include "tr.h"

namespace bitqueens {
namespace {

QString squareText(Square square) {
    return Tr::tr("row %1, column %2").arg(square.row + 1).arg(square.column + 1);
}

}  // namespace

Sentence describeSquare(const Board& board, const Heat& heat, Square square) {
    const QString where = squareText(square);
    if (board.at(square) == Cell::Blocked)
        return {Tr::tr("Blocked: %1.").arg(where), Tr::tr("Unblock it to see what it adds.")};
    if (board.at(square) == Cell::Pinned)
        return {Tr::tr("Pinned: %1.").arg(where), Tr::tr("Every solution has this queen.")};
    const Count through = heat.at(square);
    return {Tr::tr("%1 of %2 have a queen on %3.")
                .arg(countText(through), countText(heat.solutions), where),
            Tr::tr("Blocking it leaves %1; pinning a queen here leaves %2.")
                .arg(countText(heat.solutions - through), countText(through))};
}

QString describeReason(const PlainReason& reason, int size) {
    using enum PlainReason::Kind;
    const bool byPins = !reason.pins.empty();
    switch (reason.kind) {
        case Size:
            return Tr::tr(
                       "No %1×%1 board has one, whatever is blocked: the size itself is too small.")
                .arg(size);
        case PinsClash:
            return Tr::tr("The pinned queens on %1 and on %2 attack each other.")
                .arg(squareText(reason.pins.at(0)), squareText(reason.pins.at(1)));
        case EmptyRow:
            return (byPins
                        ? Tr::tr("Every square of row %1 is blocked or attacked by a pinned queen.")
                        : Tr::tr("Every square of row %1 is blocked."))
                .arg(bitIndex(reason.rows) + 1);
        case EmptyColumn:
            return (byPins
                        ? Tr::tr(
                              "Every square of column %1 is blocked or attacked by a pinned queen.")
                        : Tr::tr("Every square of column %1 is blocked."))
                .arg(bitIndex(reason.columns) + 1);
        case CrowdedRows:
            return Tr::tr(
                       "The %1 red rows each need a column of their own, but can only use the blue "
                       "ones: %2 in all.")
                .arg(std::popcount(reason.rows))
                .arg(std::popcount(reason.columns));
    }
    return {};
}

QString describeObstacle(const Board& obstacle) {
    return Tr::
        tr("The red frames, %1 in all, are to blame: those squares alone rule out every solution.")
            .arg(obstacle.countOf(Cell::Blocked) + obstacle.countOf(Cell::Pinned));
}

QString describeRescues(std::size_t rescues) {
    return rescues == 0
               ? Tr::tr("No single square would bring a solution back.")
               : Tr::tr(
                     "Clear a square with a green plus to bring a solution back. Such squares: %1.")
                     .arg(rescues);
}

}  // namespace bitqueens
