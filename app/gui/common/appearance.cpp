#include "gui/common/appearance.h"

#include <QApplication>
#include <QProxyStyle>
#include <QRegularExpression>
#include <QStyleOption>
#include <QWidget>
#include <algorithm>
#include <cmath>

#include "gui/common/shapes.h"

namespace bitqueens {
namespace {

/// Fusion, with what a style sheet cannot give: ticks that scale, and no icons on dialog buttons.
class ControlStyle : public QProxyStyle {
public:
    ControlStyle() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override {
        if (hint == SH_DialogButtonBox_ButtonsHaveIcons) return 0;
        return QProxyStyle::styleHint(hint, option, widget, data);
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        const bool round = element == PE_IndicatorRadioButton;
        if (!round && element != PE_IndicatorCheckBox)
            return QProxyStyle::drawPrimitive(element, option, painter, widget);

        const bool on = option->state.testFlag(State_On);
        const QPalette& palette = option->palette;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->translate(option->rect.topLeft());
        painter->scale(option->rect.width() / 16.0, option->rect.height() / 16.0);
        drawBox(*painter, {0.5, 0.5, 15, 15}, round ? 7.5 : 3,
                on ? palette.highlight() : palette.base(),
                QPen(on ? palette.highlight() : palette.placeholderText(), 1));
        if (on && round) {
            drawBox(*painter, {5, 5, 6, 6}, 3, palette.base());
        } else if (on) {
            painter->setPen(QPen(palette.base(), 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            painter->drawPolyline(QPolygonF({{4, 8.5}, {7, 11.5}, {12, 5}}));
        }
        painter->restore();
    }
};

constexpr QSizeF kDesign(1366, 768);
/// This makes prose 26 pixels high at 1366×768, and 22 at 1024×768.
constexpr QSizeF kPresentedDesign(788, 495);
constexpr int kLowWindow = 560;

/// `@name` is a colour of the theme, and `12u` is 12 of its units.
constexpr const char* kStyleSheet = R"(
* { font-size: 14u; }
QMenuBar { background: @panel; border-bottom: 1px solid @border; }
QMenuBar::item { padding: 3u 10u; }
QMenuBar::item:selected, QMenu::item:selected { background: @litLine; color: @ink; }
QMenu { background: @panel; border: 1px solid @border; padding: 4u; }
QMenu::item { padding: 5u 24u 5u 12u; }
QMenu::item:disabled { color: @faint; }
QMenu::separator { height: 1px; background: @border; margin: 4u 8u; }
#topBar { background: @panel; border-bottom: 1px solid @border; }
#divider { background: @border; min-width: 1px; max-width: 1px; margin: 12u 0; }
#readingOffer { background: @litLine; }
#presentBar { background: @panel; border: 1px solid @border; border-radius: 8u; }
#sidePanels { border-left: 1px solid @border; }
#trickList { background: @panel; border: none; border-right: 1px solid @border; padding: 6u; outline: none; }
#trickList::item { padding: 3u 4u; border-radius: 5u; color: @ink; }
#trickList::item:disabled { color: @muted; }
#trickList::item:selected { background: @litLine; color: @ink; }
#transportBar { background: @panel; border-top: 1px solid @border; }
QLabel[role="muted"] { color: @muted; }
QLabel[role="figure"] { font-size: 26u; font-weight: 700; }
QLabel[role="warning"] { background: @litSpan; padding: 6u 16u; }
QLabel[wrong="true"] { color: @deadEnd; }
QPushButton, *[role="choice"], QAbstractSpinBox, QLineEdit {
  background: @panel; border: 1px solid @border; border-radius: 6u; padding: 6u 11u; }
QPushButton:hover, *[role="choice"]:hover { background: @selectedRow; }
QPushButton:pressed { background: @border; }
QPushButton:checked, QPushButton[role="primary"], QPushButton:default {
  background: @ink; border-color: @ink; color: @panel; }
QPushButton:disabled, QAbstractSpinBox:disabled { background: @panel; border-color: @border; color: @faint; }
QPushButton:focus, *[role="choice"]:focus, QAbstractSpinBox:focus, QLineEdit:focus {
  border: 2u solid @row; padding: 5u 10u; outline: none; }
QPushButton[role="tab"] { background: transparent; color: @muted; font-size: 15u; padding: 3u 0 0 0;
  border: none; border-radius: 0; border-bottom: 3u solid transparent; }
QPushButton[role="tab"]:hover, QPushButton[role="tab"]:focus { background: @selectedRow; }
QPushButton[role="tab"]:checked { color: @ink; font-weight: 700; border-bottom-color: @ink; }
*[role="choice"] { combobox-popup: 0; }
*[role="choice"]::drop-down { border: none; width: 16u; }
QAbstractSpinBox::up-button, QAbstractSpinBox::down-button { width: 0; }

QLabel[role="notice"] { background: @ink; color: @panel; border-radius: 8u; padding: 10u 18u; }
QRadioButton::indicator, QCheckBox::indicator { width: 16u; height: 16u; }
QSlider { min-height: 18u; }
QSlider::groove { height: 4u; border-radius: 2u; background: @border; }
QSlider::handle { width: 14u; margin: -5u 0; border-radius: 6u; background: @muted; }
QSlider::handle:focus { background: @row; }
QProgressBar { max-height: 6u; border: none; border-radius: 2u; background: @border; }
QProgressBar::chunk { border-radius: 2u; background: @row; }
)";

QString styleSheetOf(const Theme& theme, double unit) {
    const QHash<QString, QColor> colors = {
        {"panel", theme.panel},     {"border", theme.border},
        {"ink", theme.ink},         {"muted", theme.muted},
        {"faint", theme.faint},     {"litLine", theme.litLine},
        {"row", theme.row},         {"selectedRow", theme.selectedRow},
        {"deadEnd", theme.deadEnd}, {"litSpan", theme.litSpan}};
    const QString source = kStyleSheet;
    QString sheet;
    qsizetype copied = 0;
    for (const auto& match : QRegularExpression(R"(@(\w+)|(\d+)u\b)").globalMatch(source)) {
        sheet += source.mid(copied, match.capturedStart() - copied);
        sheet += match.hasCaptured(1)
                     ? colors[match.captured(1)].name()
                     : QString("%1px").arg(qRound(match.captured(2).toInt() * unit));
        copied = match.capturedEnd();
    }
    return sheet + source.mid(copied);
}

QPalette paletteOf(const Theme& theme) {
    QPalette palette(theme.panel, theme.window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.ink);
        palette.setColor(QPalette::Disabled, role, theme.faint);
    }
    palette.setColor(QPalette::Base, theme.panel);
    palette.setColor(QPalette::AlternateBase, theme.window);
    palette.setColor(QPalette::ToolTipBase, theme.panel);
    palette.setColor(QPalette::PlaceholderText, theme.faint);
    palette.setColor(QPalette::Highlight, theme.row);
    palette.setColor(QPalette::HighlightedText, theme.panel);
    return palette;
}

/// Asked once: after our style is set, since Windows 10's own is never dark, and before our palette
/// hides the system's.
bool systemIsDark() {
    static const bool dark = QApplication::palette().window().color().lightness() < 128;
    return dark;
}

}  // namespace

Appearance::Appearance(const Preferences& preferences, QWidget& window)
    : preferences_(preferences), window_(window) {
    QApplication::setStyle(new ControlStyle);
    systemIsDark();
    QApplication::setFont(Theme::sans(14));
    connect(&preferences, &Preferences::changed, this, &Appearance::refresh);
    refresh();
}

void Appearance::fitTo(QSize windowSize) {
    windowSize_ = windowSize;
    refresh();
}

void Appearance::setPresenting(bool presenting) {
    presenting_ = presenting;
    refresh();
}

double Appearance::textScale() const {
    return preferences_.textSize() / 100.0;
}

void Appearance::refresh() {
    const ColorScheme scheme = preferences_.colorScheme();
    const bool dark = scheme == ColorScheme::System ? systemIsDark() : scheme == ColorScheme::Dark;
    Theme theme = dark ? Theme::dark() : Theme::light();
    // In tenths, since restyling at every pixel of a resize would make it stutter.
    const double least = windowSize_.height() < kLowWindow ? 0.8 : 0.9;
    const auto inTenths = [least](double fit) {
        return std::max(least, std::round(fit * 10) / 10);
    };
    const auto fitTo = [this](QSizeF design) {
        return std::min(windowSize_.width() / design.width(),
                        windowSize_.height() / design.height());
    };
    theme.presenting = presenting_;
    theme.unit = textScale() * (presenting_ ? fitTo(kPresentedDesign) : inTenths(fitTo(kDesign)));
    const double controlUnit = std::min(theme.unit, inTenths(windowSize_.width() / 1200.0));
    if (theme.unit == theme_.unit && theme.window == theme_.window &&
        theme.presenting == theme_.presenting && controlUnit == controlUnit_)
        return;
    controlUnit_ = controlUnit;
    theme_ = theme;
    QApplication::setPalette(paletteOf(theme_));
    window_.setStyleSheet(styleSheetOf(theme_, controlUnit_));
    emit changed();
}

}  // namespace bitqueens
