#include "heat_view.h"

#include "explore_sentences.h"
#include "prose_painter.h"
#include "tr.h"

namespace bitqueens {

HeatView::HeatView(Stage& stage, const Document& board, const Explorer& explorer,
                   const Gallery& gallery, Appearance& appearance)
    : BoardView(stage, appearance, Tr::tr("Heat map"),
                [this](QPainter& painter, const QRectF& area, const Theme& theme) {
                    paintHeat(painter, scene());
                    const Sentence said = sentence();
                    if (said.headline.isEmpty()) return;
                    const double side = std::max(4.0, (area.width() - 660 * theme.unit) / 2);
                    paintSentence(painter,
                                  area.adjusted(side, area.height() - sentenceHeight(), -side, -3),
                                  said, theme);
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
            stage().onShow->search(),
            theme().unit,
            {.zoom = zoom(), .bits = false, .workbenchLines = kLegendLines, .margins = false}};
}

HeatScene HeatView::scene() const {
    HeatScene scene{stage().onShow->board, stageLayout(), theme(), pointer()};
    if (board_.hidesAnswer()) return scene;
    const Explorer::Findings& findings = explorer_.findings();
    const ListedSolution* picked = gallery_.selected();
    scene.heat = findings.heat;
    scene.solution = picked != nullptr ? picked->queens : findings.example.value_or(Path{});
    scene.reason = findings.reason;
    scene.obstacle = findings.obstacle;
    scene.rescues = findings.rescues.value_or(std::vector<Square>{});
    return scene;
}

Sentence HeatView::sentence() const {
    const std::optional<Heat>& heat = explorer_.findings().heat;
    if (!heat || board_.hidesAnswer()) return {};
    const auto square = pointer() ? stageLayout().squareAt(*pointer()) : std::nullopt;
    if (square) {
        Sentence said = describeSquare(stage().onShow->board, *heat, *square);
        if (stage().brush.tool() > Tool::Pin)
            said.detail = Tr::tr("A click blocks or clears its whole line.");
        return said;
    }
    return {Tr::tr("Each square shows how many solutions put a queen there."),
            Tr::tr("Point at a square to see what a click would leave.")};
}

}  // namespace bitqueens
