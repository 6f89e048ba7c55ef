#include "guide_card.h"

#include <QShortcut>
#include <cmath>

#include "shapes.h"
#include "tr.h"

namespace bitqueens {
namespace {

constexpr double kGuidePadding = 14;

}  // namespace

GuideCard::GuideCard(const View& view, Appearance& appearance)
    : Canvas(appearance, Tr::tr("Guide"), [this](QPainter& painter, auto&&...) { paint(painter); }),
      view_(view) {
    setObjectName("guide");
    primary_->setProperty("role", "primary");
    auto* enter = new QShortcut(this);
    enter->setKeys({Qt::Key_Return, Qt::Key_Enter});
    connect(enter, &QShortcut::activated, primary_, &QPushButton::click);
}

void GuideCard::setGuide(Guide guide) {
    guide_ = std::move(guide);
    primary_->setOffer(guide_.primary);
    secondary_->setOffer(guide_.secondary);
    extra_->setOffer(guide_.extra);
    placeButtons();
    setAccessibleDescription(spokenText(guide_.prose));
    update();
}

Theme GuideCard::proseTheme() const {
    Theme look = theme();
    // On a small screen, or from afar, they are as large as they can be already.
    if (!view_.shows(Panel::Code) && !view_.manner().writes && !look.fromAfar && look.unit > 0.85)
        look.unit *= 1.3;
    return look;
}

int GuideCard::heightWanted(int width) const {
    if (guide_.prose.empty()) return 0;
    const double padding = kGuidePadding * theme().unit;
    return headerHeight() + footerHeight() +
           qCeil(proseHeight(guide_.prose, width - 2 * padding, proseTheme()) + padding);
}

void GuideCard::paint(QPainter& painter) {
    const Theme look = theme();
    const double padding = kGuidePadding * look.unit;
    if (!look.fromAfar)
        drawBox(painter, shrunk(rect(), 1), 8 * look.unit, look.panel, QPen(look.solution, 1.5));
    drawText(painter, {padding, 0, 0, 1.0 * headerHeight()}, guide_.heading,
             Theme::sans(scaled(look.fromAfar ? 19 : 14)), look.muted, Qt::AlignLeft);
    paintProse(
        painter,
        QRectF(rect()).adjusted(padding, headerHeight(), -padding, -padding - footerHeight()),
        guide_.prose, proseTheme());
}

void GuideCard::resizeEvent(QResizeEvent* /*event*/) {
    placeButtons();
}

void GuideCard::placeButtons() {
    const int gap = scaled(7);
    QRect place(0, gap, scaled(92), headerHeight() - gap * 3 / 2);
    place.moveRight(width() - gap - 2);
    primary_->setGeometry(place);
    secondary_->setGeometry(place.translated(-place.width() - gap / 2, 0));
    extra_->setGeometry(qRound(kGuidePadding * theme().unit), height() - place.height() - gap - 2,
                        extra_->sizeHint().width(), place.height());
}

}  // namespace bitqueens
