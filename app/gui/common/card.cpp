#include "gui/common/card.h"

#include <QtMath>

#include "gui/common/shapes.h"

namespace bitqueens {

Card::Card(Appearance& appearance, const char* name, const QString& accessibleName,
           std::initializer_list<const char*> buttonNames)
    : Canvas(appearance, accessibleName) {
    setObjectName(name);
    for (const char* button : buttonNames) buttons_.push_back(new ActionButton(button, this));
}

void Card::present(Content content) {
    content_ = std::move(content);
    content_.buttons.resize(buttons_.size());
    for (std::size_t i = 0; i < buttons_.size(); ++i) buttons_[i]->setAction(content_.buttons[i]);
    if (!content_.isFleeting) setAccessibleDescription(spokenText(content_.prose));
    placeButtons();
    update();
}

void Card::placeButtons() {
    const int gap = scaled(7);
    footer_ = {};
    for (ActionButton* button : buttons_) {
        if (button->isHidden()) continue;
        QRect place({}, button->sizeHint());
        place.moveBottomRight(
            {(footer_.isEmpty() ? width() : footer_.left()) - gap - 1, height() - gap - 1});
        button->setGeometry(place);
        footer_ |= place;
    }
}

int Card::heightWanted(int width) const {
    if (content_.prose.empty()) return 0;
    const double words = proseHeight(content_.prose, width - 2 * padding(), proseTheme());
    return headerHeight() + qCeil(words + padding() * (headerHeight() > 0 ? 1 : 2)) +
           footer_.height();
}

void Card::paint(QPainter& painter) {
    drawBox(painter, shrunk(rect(), content_.outline.widthF() / 2), 8 * theme().unit, content_.fill,
            content_.outline);
    QRectF room = QRectF(rect()).adjusted(
        padding(), std::max<double>(headerHeight(), padding() / 4), -padding(), -padding() / 3);
    // The words keep clear of the buttons: above them, unless only the room beside them will do.
    if (!footer_.isEmpty()) {
        const QRectF above(room.topLeft(), QPointF(room.right(), footer_.top()));
        const QRectF beside(room.topLeft(), QPointF(footer_.left() - padding() / 2, room.bottom()));
        const auto fullness = [this](const QRectF& part) {
            return proseHeight(content_.prose, std::max(part.width(), 1.0), proseTheme()) /
                   std::max(part.height(), 1.0);
        };
        room = fullness(above) <= 1 || fullness(above) <= fullness(beside) ? above : beside;
    }
    paintProse(painter, room, content_.prose, proseTheme());
}

QColor verdictFill(std::optional<bool> right, const Theme& theme) {
    return right ? faded(*right ? theme.rd : theme.deadEnd, 0.1) : theme.litLine;
}

}  // namespace bitqueens
