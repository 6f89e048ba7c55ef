#include "heat_legend.h"

#include <span>

#include "shapes.h"
#include "tr.h"

namespace bitqueens {
namespace {

constexpr double kLegendType = 13;
constexpr double kKeySide = 18;
constexpr double kAfterKey = 5;
constexpr double kAfterWords = 12;

QString meaningOf(HeatMark mark, const Finding& finding) {
    const bool isChange = finding.lens.since.has_value();
    switch (mark) {
        case HeatMark::Blocked: return Tr::tr("blocked");
        case HeatMark::InNone: return isChange ? Tr::tr("unchanged") : Tr::tr("in no solution");
        case HeatMark::InAll: return Tr::tr("in every solution");
        case HeatMark::Unknown: return Tr::tr("unknown");
        case HeatMark::Highest: return isChange ? Tr::tr("gained most") : Tr::tr("most used");
        case HeatMark::Lowest: return isChange ? Tr::tr("lost most") : Tr::tr("least used");
        case HeatMark::Through: return Tr::tr("your square");
        case HeatMark::Innocent: return Tr::tr("blocked, but not to blame");
        case HeatMark::Blamed: return Tr::tr("to blame");
        case HeatMark::Shared: return Tr::tr("the columns left");
        case HeatMark::Covered: return Tr::tr("room for one queen");
        case HeatMark::Rescue: return Tr::tr("clear it to get a solution");
    }
    return {};
}

double widthOf(const QString& text, const QFont& font) {
    return QFontMetricsF(font).horizontalAdvance(text);
}

/// On one line, as large as fits.
void paintKeys(QPainter& painter, const QRectF& line, std::span<const HeatMark> marks,
               const HeatScene& scene) {
    const Theme& theme = scene.theme;
    double width = 0;
    for (const HeatMark mark : marks) {
        width += (kKeySide + kAfterKey + kAfterWords) * theme.unit +
                 widthOf(meaningOf(mark, scene.finding), Theme::sans(kLegendType * theme.unit));
    }
    const double unit = theme.unit * std::min(1.0, line.width() / std::max(width, 1.0));
    const QFont font = Theme::sans(kLegendType * unit);
    const double side = kKeySide * unit;
    QRectF key(line.left(), line.center().y() - side / 2, side, side);
    for (const HeatMark mark : marks) {
        painter.fillRect(key, theme.lightSquare);
        if (mark == HeatMark::Innocent) drawBlock(painter, key, theme);
        drawHeatMark(painter, mark, key, side, theme);
        key.translate(side + kAfterKey * unit, 0);
        const QString words = meaningOf(mark, scene.finding);
        drawText(painter, key, words, font, theme.muted, Qt::AlignLeft);
        key.translate(widthOf(words, font) + kAfterWords * unit, 0);
    }
}

void paintScale(QPainter& painter, QRectF line, const HeatScale& scale, const HeatScene& scene) {
    const Theme& theme = scene.theme;
    const double unit = std::min(theme.unit, line.width() / 380);
    const auto write = [&](const QString& text, Qt::Alignment side, bool bold = false) {
        const QFont font = Theme::sans(kLegendType * unit, bold);
        drawText(painter, line, text, font, bold ? theme.ink : theme.muted, side);
        const double taken = widthOf(text, font) + (bold ? kAfterWords : kAfterKey) * unit;
        side == Qt::AlignLeft ? line.adjust(taken, 0, 0, 0) : line.adjust(0, 0, -taken, 0);
    };
    if (scene.outOfDate) return write(Tr::tr("Out of date: updating…"), Qt::AlignLeft, true);
    if (!scene.finding.heat->exact) write(Tr::tr("Estimate"), Qt::AlignLeft, true);
    const std::vector<double>& figures = scale.figures();
    if (figures.empty()) return;
    write(scale.labelOf(figures.front()), Qt::AlignLeft);
    write(scale.showsShares() ? Tr::tr("of the solutions") : Tr::tr("solutions"), Qt::AlignRight);
    write(scale.labelOf(figures.back()), Qt::AlignRight);
    constexpr std::size_t kStops = 8;
    QLinearGradient colors(line.topLeft(), line.topRight());
    for (std::size_t stop = 0; stop <= kStops; ++stop) {
        colors.setColorAt(static_cast<double>(stop) / kStops,
                          scale.colorOf(figures[stop * (figures.size() - 1) / kStops], theme));
    }
    drawBox(painter, {line.left(), line.center().y() - 7 * unit, line.width(), 14 * unit}, 3 * unit,
            colors);
}

}  // namespace

void paintHeatLegend(QPainter& painter, const HeatScene& scene,
                     const std::optional<HeatScale>& scale, const std::set<HeatMark>& marks) {
    constexpr std::size_t kMostOnTheFirstLine = 2;
    QRectF first = scene.layout.workbench();
    first.setHeight(first.height() / kLegendLines);
    const std::vector<HeatMark> keys(marks.begin(), marks.end());
    const std::size_t above = scale ? 0 : std::min(keys.size(), kMostOnTheFirstLine);
    if (scale) paintScale(painter, first, *scale, scene);
    paintKeys(painter, first, std::span(keys).first(above), scene);
    paintKeys(painter, first.translated(0, first.height()), std::span(keys).subspan(above), scene);
}

}  // namespace bitqueens
