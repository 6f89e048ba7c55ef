#include "chart_painter.h"

#include <algorithm>
#include <cmath>

#include "numbers.h"
#include "shapes.h"
#include "tr.h"

namespace bitqueens {
namespace {

constexpr double kTypeSize = 14;
constexpr double kLineHeight = 22;
constexpr double kSideMargin = 112;

/// The two differ in line and in mark, not only in colour.
struct Series {
    QString name;
    QColor color;
    Qt::PenStyle line;
    bool roundMarks;
};

/// Powers of ten.
struct LogScale {
    int lowest;
    int highest;

    double heightOf(double power) const { return (power - lowest) / (highest - lowest); }
};

LogScale scaleFor(const DensityCurve& curve, int plannedBoards) {
    const double most = curve.points.empty() ? 0 : curve.meanSolutions(curve.points.front());
    const auto powerAbove = [](double value) { return qCeil(std::log10(std::max(value, 1.0))); };
    return {-powerAbove(plannedBoards), std::max(1, powerAbove(most))};
}

QString powerText(int power) {
    const double value = std::pow(10, power);
    return power < 0 ? QString::number(value, 'f', -power) : countText(qRound64(value));
}

QString percentText(int percent) {
    return QString::number(percent) + '%';
}

/// Draws in the design's pixels.
class Chart {
public:
    Chart(QPainter& painter, QSizeF size, const Theme& theme)
        : painter_(painter),
          theme_(theme),
          size_(size),
          plot_(QRectF({}, size).adjusted(kSideMargin, 46, 30 - kSideMargin, -56)) {}

    void drawAxes(LogScale scale) const {
        drawBox(painter_, plot_, 0, theme_.panel, QPen(theme_.faint, 1));
        for (int percent = 0; percent <= 100; percent += 10) {
            const QPointF foot = at(percent, 0);
            drawLine(foot, at(percent, 1), theme_.border);
            write(foot + QPointF(0, 15), percentText(percent), Qt::AlignHCenter, theme_.muted);
        }
        for (int power = scale.lowest; power <= scale.highest; ++power) {
            const double height = scale.heightOf(power);
            drawLine(at(0, height), at(100, height), theme_.border);
            write(at(0, height) - QPointF(8, 0), powerText(power), Qt::AlignRight, theme_.muted);
        }
        for (int percent = 0; percent <= 100; percent += 25) {
            const QPointF edge = at(100, percent / 100.0);
            drawLine(edge, edge + QPointF(5, 0), theme_.faint);
            write(edge + QPointF(9, 0), percentText(percent), Qt::AlignLeft, theme_.muted);
        }
        write({plot_.center().x(), size_.height() - 14}, Tr::tr("Squares blocked"),
              Qt::AlignHCenter, theme_.ink);
        writeUpright(12, Tr::tr("Mean number of solutions (log scale)"));
        writeUpright(size_.width() - 12, Tr::tr("Boards with a solution"));
    }

    /// Each stands on the side of its own axis.
    void drawLegend(const Series& left, const Series& right) const {
        constexpr double kMiddle = 16;
        constexpr double kSample = 54;
        const auto sample = [&](const Series& series, double x) {
            painter_.setPen(penOf(series));
            painter_.drawLine(QLineF(x, kMiddle, x + kSample, kMiddle));
            drawMark(series, {x + kSample / 2, kMiddle});
        };
        sample(left, plot_.left());
        write({plot_.left() + kSample + 8, kMiddle}, left.name, Qt::AlignLeft, theme_.ink);
        sample(right, plot_.right() - kSample);
        write({plot_.right() - kSample - 8, kMiddle}, right.name, Qt::AlignRight, theme_.ink);
    }

    void drawSeries(const Series& series, const QPolygonF& points) const {
        painter_.setPen(penOf(series));
        painter_.drawPolyline(points);
        for (const QPointF& point : points) drawMark(series, point);
    }

    QPointF at(int percent, double height) const {
        return {plot_.left() + plot_.width() * percent / 100,
                plot_.bottom() - plot_.height() * height};
    }

private:
    static QPen penOf(const Series& series) {
        return {series.color, 2.2, series.line, Qt::FlatCap};
    }

    void drawMark(const Series& series, QPointF centre) const {
        const QRectF mark(centre - QPointF(3.5, 3.5), QSizeF(7, 7));
        drawBox(painter_, mark, series.roundMarks ? 3.5 : 0,
                series.roundMarks ? series.color : theme_.panel, QPen(series.color, 1.6));
    }

    void drawLine(QPointF from, QPointF to, const QColor& color) const {
        painter_.setPen(QPen(color, 1));
        painter_.drawLine(from, to);
    }

    /// `side` is the part of the text that stands at `anchor`.
    void write(QPointF anchor, const QString& text, Qt::Alignment side, const QColor& color) const {
        const double before = side == Qt::AlignLeft ? 0 : side == Qt::AlignRight ? 1 : 0.5;
        const QRectF room(anchor - QPointF(before * size_.width(), kLineHeight / 2),
                          QSizeF(size_.width(), kLineHeight));
        drawText(painter_, room, text, Theme::sans(kTypeSize), color, side | Qt::AlignVCenter);
    }

    void writeUpright(double x, const QString& text) const {
        painter_.save();
        painter_.translate(x, plot_.center().y());
        painter_.rotate(-90);
        write({}, text, Qt::AlignHCenter, theme_.ink);
        painter_.restore();
    }

    QPainter& painter_;
    const Theme& theme_;
    QSizeF size_;
    QRectF plot_;
};

}  // namespace

void paintDensityChart(QPainter& painter, const QRectF& area, const DensityCurve& curve,
                       int plannedBoards, const Theme& theme) {
    const double unit = std::min(area.width() / kChartDesignSize.width(),
                                 area.height() / kChartDesignSize.height());
    painter.save();
    painter.translate(area.topLeft());
    painter.scale(unit, unit);
    const Chart chart(painter, area.size() / unit, theme);
    const LogScale scale = scaleFor(curve, plannedBoards);
    const Series mean{Tr::tr("Mean solutions (left axis)"), theme.row, Qt::SolidLine, true};
    const Series solvable{Tr::tr("Solvable boards (right axis)"), theme.ld, Qt::DashLine, false};

    QPolygonF means;
    QPolygonF shares;
    for (const DensityPoint& point : curve.points) {
        shares << chart.at(point.percentBlocked, curve.shareSolvable(point));
        // Zero has no place on a log scale.
        if (point.solutions == 0) continue;
        const double power = std::log10(curve.meanSolutions(point));
        means << chart.at(point.percentBlocked, scale.heightOf(power));
    }
    chart.drawAxes(scale);
    chart.drawLegend(mean, solvable);
    chart.drawSeries(solvable, shares);
    chart.drawSeries(mean, means);
    painter.restore();
}

QString densityText(const DensityCurve& curve) {
    if (curve.boards == 0) return {};
    const auto drop = std::ranges::find_if(
        curve.points, [&](const DensityPoint& point) { return curve.shareSolvable(point) < 0.5; });
    if (drop == curve.points.begin()) return Tr::tr("No board of this size has a solution.");
    return Tr::tr("From %1 blocked, most boards have no solution.")
        .arg(percentText(drop->percentBlocked));
}

}  // namespace bitqueens
