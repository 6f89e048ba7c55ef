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

    const int padding = qRound(kPadding * theme().unit);
    const int words =
        qCeil(proseHeight(content_.prose, width - 2 * padding - 1, theme())) + 2 * padding + 1;
    placeButton();
    return words + footerHeight();
}

void FindingsCard::placeButton() {
    const int padding = qRound(kPadding * theme().unit);
    button_->setGeometry(
        {QPoint(padding, height() - footerHeight() - padding / 4), button_->sizeHint()});
}

FindingsCard::Content FindingsCard::content() const {
    if (board_.hidesAnswer()) return puzzle();
    Prose prose = findings();
    const auto remark = [&](const QString& text) {
        prose.push_back({text, false, theme().muted, !prose.empty()});
    };
    const std::optional<double> seconds = explorer_.secondsToExact();
    if (const auto progress = explorer_.progress()) {
        if (count_->count == Count{0}) {
            remark(Tr::tr("Working out which squares matter…"));
        } else {
            remark(seconds ? Tr::tr("Looking for a solution…")
                           : Tr::tr("Exact map: %1").arg(progressText(*progress)));
        }
        return {prose, {Tr::tr("Stop"), [this] { explorer_.stop(); }}};
    }
    if (explorer_.stopped()) {
        remark(Tr::tr("Stopped before it was done."));
        return {prose, {Tr::tr("Start again"), [this] { explorer_.resume(); }}};
    }
    if (prose.empty()) remark(Tr::tr("Out of date: updating…"));
    if (!seconds) return {prose};
    remark(Tr::tr("It sharpens while you look. Time for the exact map: %1.")
               .arg(durationText(*seconds)));
    if (*seconds > kHopelessSeconds) return {prose};
    return {prose, {Tr::tr("Make the exact map"), [this] { explorer_.mapExactly(); }}};
}

Prose FindingsCard::findings() const {
    const Finding& finding = explorer_.finding();
    if (!finding.heat && count_->count != Count{0}) return {};
    if (finding.heat && finding.lens == Lens{} && explorer_.mode() != Explorer::Mode::All) {
        return {{explorer_.mode() == Explorer::Mode::Change
                     ? Tr::tr("Block or pin a square to see what that changes.")
                     : Tr::tr("Click an open square to see the solutions with a queen on it."),
                 true}};
    }
    Prose prose = describeFinding(board_.board(), finding, theme());
    if (!finding.solution.empty()) prose.push_back({Tr::tr("The queens show one solution.")});
    return prose;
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

}  // namespace bitqueens
