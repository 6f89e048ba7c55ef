#include "heat_view.h"

#include "explore_sentences.h"
#include "prose_painter.h"
#include "tr.h"

namespace bitqueens {

HeatView::HeatView(Stage& stage, const Document& board, Explorer& explorer, const Gallery& gallery,
                   Appearance& appearance)
    : BoardView(stage, appearance, Tr::tr("Heat map"),
                [this](QPainter& painter, const QRectF& area, const Theme& theme) {
                    paintHeat(painter, scene());
                    const Caption said = sentence();
                    if (said.headline.isEmpty()) return;
                    const double side = std::max(4.0, (area.width() - 660 * theme.unit) / 2);
                    paintSentence(painter,
                                  area.adjusted(side, area.height() - sentenceHeight(), -side, -3),
                                  proseOf(said.headline, said.detail), theme);
                }),
      board_(board),
      explorer_(explorer),
      gallery_(gallery) {
    setObjectName("heat");
    connect(&explorer, &Explorer::changed, this, [this] { update(); });
    connect(&gallery, &Gallery::changed, this, [this] { update(); });
}

StageLayout HeatView::stageLayout() const {
    return {QRectF(rect()).adjusted(0, 0, 0, -sentenceHeight() - 6),
            stage().onShow->board,
            stage().onShow->rules.bit0,
            theme().unit,
            {.zoom = zoom(), .bits = false, .workbenchLines = kLegendLines, .margins = false}};
}

HeatScene HeatView::scene() const {
    HeatScene scene{stage().onShow->board, stageLayout(), theme(), pointer()};
    if (board_.hidesAnswer()) return scene;
    const Finding* old = explorer_.outOfDate();
    scene.finding = old != nullptr ? *old : explorer_.finding();
    scene.outOfDate = old != nullptr;
    if (const ListedSolution* picked = gallery_.selected()) scene.finding.solution = picked->queens;
    return scene;
}

bool HeatView::pick(Square square, Qt::KeyboardModifiers keys) {
    const bool looks =
        explorer_.mode() == Explorer::Mode::Through || keys.testFlag(Qt::ControlModifier);
    if (!looks || board_.hidesAnswer() || stage().count->count == Count{0}) return false;
    explorer_.lookThrough(square);
    return true;
}

Caption HeatView::sentence() const {
    const Finding& finding = explorer_.finding();
    if (board_.hidesAnswer()) return {};
    if (!finding.heat)
        return {explorer_.outOfDate() != nullptr ? Tr::tr("Out of date: updating…") : QString()};
    const auto square = pointer() ? stageLayout().squareAt(*pointer()) : std::nullopt;
    Caption said = square ? describeSquare(stage().onShow->board, finding, *square)
                          : Caption{describeMap(stage().onShow->board, finding),
                                    Tr::tr("Point at a square to read it.")};
    if (explorer_.mode() == Explorer::Mode::Through) {
        said.detail = Tr::tr("A click picks a square, and leaves the board as it is.");
    } else if (square && stage().brush.tool() > Tool::Pin) {
        said.detail = Tr::tr("A click blocks or clears its whole line.");
    }
    return said;
}

}  // namespace bitqueens
