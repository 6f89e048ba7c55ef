#include "findings_card.h"

#include <bitqueens/attacks.h>

#include <QPushButton>

#include "explore_sentences.h"
#include "numbers.h"
#include "shapes.h"
#include "tr.h"

namespace bitqueens {
namespace {

constexpr double kPadding = 14;

}  // namespace

FindingsCard::FindingsCard(Document& board, const LiveCount& count, Explorer& explorer,
                           Appearance& appearance)
    : Canvas(appearance, Tr::tr("Findings"),
             [this](QPainter& painter, const QRectF& area, const Theme& theme) {
                 drawBox(painter, shrunk(area, 1), 8 * theme.unit, theme.panel,
                         QPen(theme.border, 1));
                 paintProse(painter,
                            shrunk(area, kPadding * theme.unit).adjusted(0, 0, 0, -footerHeight()),
                            content_.prose, theme);
             }),
      board_(board),
      count_(count),
      explorer_(explorer) {
    setObjectName("findings");
}

int FindingsCard::footerHeight() const {
    return content_.offer.run ? scaled(42) : 0;
}

int FindingsCard::refresh(int width) {
    content_ = content();
    button_->setOffer(content_.offer);
    setAccessibleDescription(spokenText(content_.prose));
    update();
    if (content_.prose.empty()) return 0;

    const int padding = qRound(kPadding * theme().unit);
    const int words =
        qCeil(proseHeight(content_.prose, width - 2 * padding - 1, theme())) + 2 * padding + 1;
    button_->setGeometry({QPoint(padding, words - padding / 4), button_->sizeHint()});
    return words + footerHeight();
}

FindingsCard::Content FindingsCard::content() const {
    if (board_.hidesAnswer()) return puzzle();
    const std::optional<Count> count = count_->count;
    Prose prose;
    if (count == Count{0}) prose = whyNone();
    if (!count && count_->secondsToCount) prose = tooLarge();

    const auto proceed = [this] { explorer_.proceed(); };
    if (const auto seconds = explorer_.findings().heatSeconds) {
        return {
            {{Tr::tr("The heat map of this board takes about %1.").arg(durationText(*seconds))}},
            {Tr::tr("Make the heat map"), proceed}};
    }
    if (const auto progress = explorer_.progress()) {
        QString working = count == Count{0} ? Tr::tr("Working out which squares matter…")
                                            : Tr::tr("Still looking…");
        if (prose.empty()) working = Tr::tr("Heat map: %1").arg(progressText(*progress));
        prose.push_back({working, false, theme().muted, !prose.empty()});
        return {prose, {Tr::tr("Stop"), [this] { explorer_.stop(); }}};
    }
    if (!explorer_.stopped()) return {prose};
    prose.push_back({Tr::tr("Stopped before it was done."), false, theme().muted, !prose.empty()});
    return {prose, {Tr::tr("Start again"), proceed}};
}

FindingsCard::Content FindingsCard::puzzle() const {
    const Board& board = board_.board();
    const std::vector<Square> pins = board.squaresWith(Cell::Pinned);
    const auto reveal = [this] {
        // Wrong pins would hide the answer. Undo brings them back.
        Board unpinned = board_.board();
        for (const Square pin : unpinned.squaresWith(Cell::Pinned)) unpinned.set(pin, Cell::Open);
        if (count_->count == Count{0}) board_.edit(unpinned);
        board_.showAnswer();
    };
    if (std::ssize(pins) == board.size() && clashesAmong(pins).empty()) {
        return {{{Tr::tr("Solved! That is the only solution."), true, theme().rd}},
                {Tr::tr("Done"), reveal}};
    }
    return {{{Tr::tr("A puzzle: this board has exactly one solution."), true},
             {Tr::tr("Pin %1 queens on the open squares, no two in one row, column or diagonal. So "
                     "far: %2.")
                  .arg(board.size())
                  .arg(pins.size())},
             {count_->count == Count{0}
                  ? Tr::tr("No solution has all of these queens. Click one again to take her off.")
                  : QString(),
              true, theme().deadEnd, true}},
            {Tr::tr("Show the answer"), reveal}};
}

Prose FindingsCard::whyNone() const {
    const Explorer::Findings& findings = explorer_.findings();
    Prose prose = {{Tr::tr("There is no solution."), true, theme().deadEnd}};
    if (findings.reason) prose.push_back({describeReason(*findings.reason, board_.board().size())});
    if (findings.obstacle) prose.push_back({describeObstacle(*findings.obstacle)});
    const bool hopeless = findings.reason && findings.reason->kind == PlainReason::Kind::Size;
    if (findings.rescues && !hopeless)
        prose.push_back({.text = describeRescues(findings.rescues->size()), .spaced = true});
    return prose;
}

Prose FindingsCard::tooLarge() const {
    const bool found = explorer_.findings().example.has_value();
    return {{found ? Tr::tr("There is a solution: one is on the board.")
                   : Tr::tr("Is there a solution?"),
             true},
            {Tr::tr("The heat map and the gallery need the exact count, which would take %1. The "
                    "figure at the top is an estimate from random samples.")
                 .arg(durationText(count_->secondsToCount.value()))}};
}

}  // namespace bitqueens
