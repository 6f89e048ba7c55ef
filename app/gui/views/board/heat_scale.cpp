#include "gui/views/board/heat_scale.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "gui/common/text.h"

namespace bitqueens {
namespace {

/// From few to many: out of the page's colour into a strong one, whereas a block is grey. The
/// lightness changes one way, so it reads with any kind of colour blindness.
using ColorRamp = std::array<QRgb, 5>;
constexpr ColorRamp kOnLight = {0xfff4d6, 0xfedc94, 0xfdb258, 0xf47a2c, 0xd63812};
constexpr ColorRamp kOnDark = {0x40302a, 0x6e3a1e, 0xa34e1a, 0xdf7a1a, 0xffb52e};
constexpr double kLargestCountShown = 9999;

QColor mixOf(QRgb from, QRgb to, double share) {
    const auto mix = [&](int (*channel)(QRgb)) {
        return qRound(std::lerp(channel(from), channel(to), share));
    };
    return {mix(qRed), mix(qGreen), mix(qBlue)};
}

QColor scaleColor(double share, const Theme& theme) {
    const ColorRamp& ramp = theme.panel.lightness() > theme.ink.lightness() ? kOnLight : kOnDark;
    const double at = share * static_cast<double>(ramp.size() - 1);
    const std::size_t stop = std::min(static_cast<std::size_t>(at), ramp.size() - 2);
    return mixOf(ramp[stop], ramp[stop + 1], at - static_cast<double>(stop));
}

}  // namespace

HeatScale::HeatScale(const Board& board, const Analysis& analysis)
    : heat_(analysis.heat.value()),
      isChange_(analysis.filter.since.has_value()),
      open_(analysis.filter.subjectOf(board).squaresWith(Cell::Open)) {
    for (const Square square : open_) {
        const double figure = heat_.at(square).value_or(0);
        if (figure != 0 && !isInAll(figure)) figures_.push_back(figure);
    }
    std::ranges::sort(figures_);
    figures_.erase(std::unique(figures_.begin(), figures_.end()), figures_.end());
}

bool HeatScale::isInAll(double figure) const {
    return heat_.exact && !isChange_ && figure != 0 && figure == heat_.solutions;
}

std::vector<Square> HeatScale::squaresAt(double figure) const {
    std::vector<Square> squares = open_;
    std::erase_if(squares, [&](Square square) { return heat_.at(square) != figure; });
    return squares;
}

std::vector<Square> HeatScale::highest() const {
    const bool stands = heat_.exact && figures_.size() > 1 && figures_.back() > 0;
    return stands ? squaresAt(figures_.back()) : std::vector<Square>();
}

std::vector<Square> HeatScale::lowest() const {
    const bool stands = heat_.exact && figures_.size() > 1 && (!isChange_ || figures_.front() < 0);
    return stands ? squaresAt(figures_.front()) : std::vector<Square>();
}

QColor HeatScale::colorOf(double figure, const Theme& theme) const {
    const auto rankOf = [this](double value) {
        return static_cast<double>(std::ranges::lower_bound(figures_, value) - figures_.begin());
    };
    const auto ranks = static_cast<double>(figures_.size());
    if (!isChange_) return scaleColor(ranks > 1 ? rankOf(figure) / (ranks - 1) : 0.5, theme);
    const double losses = rankOf(0);
    const double strength = figure < 0 ? (losses - rankOf(figure)) / losses
                                       : (rankOf(figure) - losses + 1) / (ranks - losses);
    return mixOf(theme.panel.rgb(), (figure < 0 ? theme.ld : theme.row).rgb(),
                 std::lerp(0.15, 0.9, strength));
}

bool HeatScale::showsShares() const {
    return !isChange_ && !figures_.empty() &&
           (!heat_.exact || figures_.back() > kLargestCountShown);
}

QString HeatScale::labelOfGain(std::optional<double> gain, bool exact) const {
    if (!gain) return "?";
    if (*gain == 0) return "+0";
    const QString sign = exact ? "+" : "≈+";
    const bool asShare = showsShares() && *gain < heat_.solutions;
    return sign + (asShare ? shareText(*gain / heat_.solutions) : shortCountText(*gain));
}

QString HeatScale::labelOf(double figure) const {
    if (showsShares() && figure != 0) return shareText(figure / heat_.solutions);
    const QString size = shortCountText(std::abs(figure));
    return isChange_ ? signOf(figure) + size : size;
}

}  // namespace bitqueens
