#include "gui/modes/explore/explore_sentences.h"

#include <cmath>

#include "analysis/gains.h"
#include "gui/common/error_sentences.h"
#include "gui/common/text.h"
#include "gui/views/board/heat_scale.h"

namespace bitqueens {
namespace {

QString squareText(Square square) {
    return Tr::tr("row %1, column %2").arg(square.row + 1).arg(square.column + 1);
}

QString figureText(double figure, const HeatFigures& heat) {
    return heat.exact ? countText(static_cast<Count>(std::abs(figure)))
                      : "≈ " + roughText(std::abs(figure));
}

QString changeText(double change, const HeatFigures& heat) {
    return heat.exact ? signOf(change) + figureText(change, heat)
                      : "≈ " + signOf(change) + roughText(std::abs(change));
}

/// The reason, and how the picture marks it.
QString reasonText(const PlainReason& reason, int size) {
    QStringList text{sentence(describeReason(reason, size))};
    if (reason.kind == PlainReason::Kind::CrowdedRows)
        text << Tr::tr("The rows are red, and the columns blue.");
    if (reason.kind == PlainReason::Kind::FewLines) text << Tr::tr("The lines are drawn in red.");
    if (!reason.unusable.empty()) text << Tr::tr("The open squares off them are grey.");
    return text.join(' ');
}

QString describeObstacle(const Board& obstacle) {
    return Tr::
        tr("The red frames, %1 in all, are to blame: those squares alone rule out every solution.")
            .arg(obstacle.countOf(Cell::Blocked) + obstacle.countOf(Cell::Pinned));
}

QString describeRescues(std::size_t rescues) {
    if (rescues == 0) return Tr::tr("Clearing one square is not enough to bring a solution back.");
    if (rescues == 1) return Tr::tr("Clear the square with the green plus to get a solution.");
    return Tr::tr("Clear any one of the %1 squares with a green plus to get a solution.")
        .arg(rescues);
}

/// Empty if there is nothing to tell.
QString describeCostliest(const Board& board, const Analysis& analysis) {
    if (!analysis.gains) return {};
    const HeatFigures& gains = *analysis.gains;
    const std::vector<Square> blocks = costliestBlocks(board, gains);
    if (blocks.empty()) return {};
    QString where = squareText(blocks.front());
    if (blocks.size() > 1)
        where = Tr::tr("%1, one of %2 such blocks").arg(where).arg(blocks.size());
    return (gains.exact ? Tr::tr("Adds most if unblocked (%2): %1.")
                        : Tr::tr("Adds most if unblocked, by the samples so far (%2): %1."))
        .arg(where, changeText(gains.at(blocks.front()).value(), gains));
}

QString describeGain(const Analysis& analysis, Square block) {
    if (!analysis.gains) return Tr::tr("What unblocking it would add is not known yet.");
    const HeatFigures& gains = *analysis.gains;
    const std::optional<double> gain = gains.at(block);
    if (!gain) return Tr::tr("No sample has shown yet what unblocking it would add.");
    if (*gain == 0) return Tr::tr("Unblocking it would add no solution.");
    return (gains.exact ? Tr::tr("Unblocking it would add %1.")
                        : Tr::tr("Unblocking it would add %1, by an estimate."))
        .arg(figureText(*gain, gains));
}

Prose whyNone(const Board& board, const Analysis& analysis, const Theme& theme) {
    Prose prose = {{Tr::tr("There is no solution."), true, theme.deadEnd}};
    if (analysis.reason) prose.push_back({reasonText(*analysis.reason, board.size())});
    if (analysis.obstacle) prose.push_back({describeObstacle(*analysis.obstacle)});
    const bool hopeless = analysis.reason && analysis.reason->kind == PlainReason::Kind::Size;
    if (analysis.rescues && !hopeless)
        prose.push_back({.text = describeRescues(analysis.rescues->size()), .spaced = true});
    if (const QString most = describeCostliest(board, analysis); !most.isEmpty())
        prose.push_back({most});
    return prose;
}

QString headlineOf(const Analysis& analysis, const HeatFigures& heat) {
    if (!heat.exact && heat.solutions == 0) return Tr::tr("No sample has reached a solution yet.");
    if (analysis.filter.since)
        return Tr::tr("The last edit changed the count by %1.")
            .arg(changeText(heat.solutions, heat));
    if (analysis.filter.through) {
        return Tr::tr("Solutions with a queen on %1: %2.")
            .arg(squareText(*analysis.filter.through), figureText(heat.solutions, heat));
    }
    return heat.exact ? QString() : Tr::tr("This map is an estimate from random samples.");
}

/// `words` has a place for the squares, and one for their figure.
QString describeExtreme(const QString& words, const std::vector<Square>& squares,
                        const Analysis& analysis) {
    if (squares.empty()) return {};
    const QString first = squareText(squares.front());
    const HeatFigures& heat = analysis.heat.value();
    const double figure = heat.at(squares.front()).value();
    return words.arg(squares.size() == 1
                         ? first
                         : Tr::tr("%1, one of %2 marked squares").arg(first).arg(squares.size()),
                     analysis.filter.since ? changeText(figure, heat) : figureText(figure, heat));
}

}  // namespace

Caption describeSquare(const Board& board, const Analysis& analysis, Square square) {
    const QString where = squareText(square);
    if (board.at(square) == Cell::Blocked && !analysis.filter.since)
        return {Tr::tr("Blocked: %1.").arg(where), describeGain(analysis, square)};
    if (!analysis.heat) return {};
    const HeatFigures& heat = *analysis.heat;
    const std::optional<double> figure = heat.at(square);
    if (!figure) {
        return {Tr::tr("Unknown: %1.").arg(where),
                Tr::tr("No sample has put a queen here yet. That does not mean that none can.")};
    }
    if (analysis.filter.since) {
        return {(*figure < 0 ? Tr::tr("Solutions lost with a queen on %1: %2.")
                             : Tr::tr("Solutions gained with a queen on %1: %2."))
                    .arg(where, figureText(*figure, heat))};
    }
    if (board.at(square) == Cell::Pinned)
        return {Tr::tr("Pinned: %1.").arg(where), Tr::tr("Every solution has this queen.")};
    return {heat.exact
                ? Tr::tr("%1 of %2 have a queen on %3.")
                      .arg(figureText(*figure, heat), figureText(heat.solutions, heat), where)
                : Tr::tr("About %1 of the solutions have a queen on %2.")
                      .arg(shareText(*figure == 0 ? 0 : *figure / heat.solutions), where),
            Tr::tr("Blocking it leaves %1; pinning a queen here leaves %2.")
                .arg(figureText(heat.solutions - *figure, heat), figureText(*figure, heat))};
}

QString describeMap(const Board& board, const Analysis& analysis) {
    if (analysis.filter.since) return Tr::tr("Each square shows the solutions it gained or lost.");
    if (HeatScale(board, analysis).showsShares())
        return Tr::tr("Each square shows what share of the solutions put a queen there.");
    if (analysis.filter.through)
        return Tr::tr("Each square shows how many of these solutions put a queen there.");
    return Tr::tr("Each square shows how many solutions put a queen there.");
}

Prose describeFinding(const Board& board, const Analysis& analysis, const Theme& theme) {
    if (!analysis.heat) return whyNone(board, analysis, theme);
    const HeatScale scale(board, analysis);
    const bool isChange = analysis.filter.since.has_value();
    Prose prose{
        {headlineOf(analysis, *analysis.heat), true},
        {describeExtreme(isChange ? Tr::tr("Gained most (%2): %1.") : Tr::tr("Most used (%2): %1."),
                         scale.highest(), analysis)},
        {describeExtreme(isChange ? Tr::tr("Lost most (%2): %1.") : Tr::tr("Least used (%2): %1."),
                         scale.lowest(), analysis)},
        {describeCostliest(board, analysis)}};
    std::erase_if(prose, [](const Paragraph& paragraph) { return paragraph.text.isEmpty(); });
    if (prose.empty()) prose.push_back({Tr::tr("No square stands out among those in use.")});
    return prose;
}

}  // namespace bitqueens
