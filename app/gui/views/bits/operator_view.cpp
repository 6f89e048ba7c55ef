#include "gui/views/bits/operator_view.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainterPath>
#include <algorithm>

#include "gui/common/controls.h"
#include "gui/common/shapes.h"
#include "gui/common/text.h"
#include "program/step_sentences.h"

namespace bitqueens {
namespace {

using Kind = OperatorRow::Kind;

/// As `t` goes from 0 to 1, bits flip, a carry ripples and a shift slides.
class OperatorPainter {
public:
    OperatorPainter(QPainter& painter, const OperatorLayout& layout, const OperatorRows& rows,
                    double t, const Theme& theme)
        : painter_(painter),
          layout_(layout),
          rows_(rows),
          t_(t),
          theme_(theme),
          all_(lowBits(layout.width)),
          type_(std::min(layout.strip.height() * 0.66, 28 * theme.unit)) {
        const auto carry = std::ranges::find(rows, Kind::Carry, &OperatorRow::kind);
        carryLine_ = static_cast<int>(carry - rows.begin());
        if (carry != rows.end()) carries_ = static_cast<int>(std::bit_width(carry->bits & all_));
    }

    void paint() {
        for (int line = 0; line < std::ssize(rows_); ++line) {
            words(line);
            painter_.save();
            painter_.setClipRect(stripOf(line), Qt::IntersectClip);
            if (rows_[line].slide != 0 && t_ < 1) {
                slide(line);
            } else {
                for (int bit = 0; bit < layout_.width; ++bit) key(line, bit);
            }
            painter_.restore();
            if (rows_[line].typeBits > 0 && t_ >= turnOf(line, layout_.width)) bitsBeyond(line);
            if (spills(rows_[line]))
                drawBit(painter_, spillOf(line), true, faded(theme_.muted, 0.8), theme_);
            if (rows_[line].kind != Kind::Result || line == 0) continue;
            painter_.fillRect(
                QRectF(stripOf(line).topLeft() - QPointF(0, 1), QSizeF(layout_.strip.width(), 2)),
                theme_.ink);
        }
        if (layout_.valuesWidth == 0 && !layout_.forBeginners) valuesBelow();
    }

private:
    QRectF stripOf(int line) const {
        return layout_.strip.translated(0, line * layout_.strip.height());
    }

    /// As `1 << n` does: its only 1 lies just beyond the keys, which alone would read as 0.
    bool spills(const OperatorRow& line) const {
        return line.bits != 0 && line.bits == all_ + 1 && line.value.empty();
    }
    Mask valueOf(const OperatorRow& line) const {
        return spills(line) ? line.bits : line.bits & all_;
    }

    QRectF spillOf(int line) const {
        const QRectF strip = stripOf(line);
        const double wide = std::min(layout_.cell, strip.height());
        return {layout_.bit0 == BitOrder::Right ? strip.left() - wide : strip.right(), strip.top(),
                wide, strip.height()};
    }

    QColor colorOf(const OperatorRow& row) const {
        if (row.operand > 0) return row.operand == 1 ? theme_.row : theme_.ld;
        if (row.kind == Kind::Answer) return theme_.solution;
        if (row.kind == Kind::Carry && !hasBit(row.bits, 0)) return theme_.pos;
        return row.kind == Kind::Result ? theme_.ink : theme_.muted;
    }

    /// The operand's 1s, on their way. 0s fill in behind them.
    void slide(int line) {
        const OperatorRow& row = rows_[line];
        const double left = row.slide * (1 - t_ * t_ * (3 - 2 * t_));
        const QPointF back =
            (layout_.cellOf(line, 0).topLeft() - layout_.cellOf(line, 1).topLeft()) * left;
        const auto from = std::ranges::find(rows_, 1, &OperatorRow::operand);
        // The result has lost the bits that fall off, and the operand lacks those that come in.
        const Mask operand = from != rows_.end() ? from->bits : line > 0 ? rows_[line - 1].bits : 0;
        for (int bit = 0; bit < layout_.width; ++bit)
            drawBit(painter_, layout_.cellOf(line, bit), false, theme_.ink, theme_);
        for (int bit = std::min(row.slide, 0); bit < layout_.width + std::max(row.slide, 0);
             ++bit) {
            const bool set = bit < 0 ? hasBit(operand, bit - row.slide)
                                     : bit < kMaxSize && hasBit(row.bits, bit);
            if (set)
                drawBit(painter_, layout_.cellOf(line, bit).translated(back), true, colorOf(row),
                        theme_);
        }
    }

    void bitsBeyond(int line) {
        const OperatorRow& row = rows_[line];
        const int end = std::min(layout_.width + layout_.spareCells, row.typeBits);
        painter_.setOpacity(0.4);
        for (int bit = layout_.width; bit < end; ++bit) {
            const QRectF cell = layout_.cellOf(line, bit);
            if (bit + 1 == end && (row.bits & lowBits(row.typeBits)) >> bit > 1) {
                drawDigit(painter_, cell, "…", theme_.ink, true);
            } else {
                drawBit(painter_, cell, hasBit(row.bits, bit), colorOf(row), theme_);
            }
        }
        painter_.setOpacity(1);
    }

    void words(int line) {
        const QRectF strip = spills(rows_[line]) ? stripOf(line) | spillOf(line) : stripOf(line);
        const QRectF room(
            layout_.labelLeft, strip.top(),
            strip.left() - layout_.labelLeft - layout_.spareCells * layout_.cell - 10 * theme_.unit,
            strip.height());
        const OperatorRow& row = rows_[line];
        const bool isAside =
            row.kind == Kind::Turn || (row.kind == Kind::Carry && !hasBit(row.bits, 0));
        drawFitted(painter_, room, toQString(row.label),
                   isAside ? Theme::sans(type_ * 0.8) : Theme::mono(type_, true), colorOf(row),
                   Qt::AlignRight);
        if (layout_.valuesWidth == 0 || row.kind == Kind::Carry ||
            (row.kind == Kind::Input && layout_.editsInputs) || t_ < turnOf(line, layout_.width))
            return;

        const Mask bits = valueOf(row);
        QString value = row.value.empty() ? QString::number(bits) : toQString(row.value);
        // Wider rows need the room.
        if (!layout_.forBeginners && layout_.width <= 16 && row.typeBits == 0)
            value += "  " + toQString(hexDigits(bits));
        const QRectF right(strip.right() + 12 * theme_.unit, strip.top(),
                           layout_.valuesWidth - 12 * theme_.unit, strip.height());
        drawFitted(painter_, right, value, Theme::mono(type_ * 0.85), theme_.muted, Qt::AlignLeft);
    }

    /// When that bit has been worked out. What stands above the carries is known from the start.
    double turnOf(int line, int bit) const {
        const Kind kind = rows_[line].kind;
        if (kind == Kind::Inverted) return 0.15;
        if (carries_ == 0 || line < carryLine_ || kind == Kind::Answer) return 0;
        const double lag = kind == Kind::Carry ? 0 : 0.7;
        return std::min(1.0, 0.4 + 0.55 * (std::min(bit, carries_) + lag) / (carries_ + 0.7));
    }

    void key(int line, int bit) {
        const Mask bits = rows_[line].bits;
        const Kind kind = rows_[line].kind;
        const QRectF cell = layout_.cellOf(line, bit);
        const bool known = t_ >= turnOf(line, bit);
        if (kind == Kind::Carry) {
            if (bit == 0 && hasBit(bits, 0)) drawBit(painter_, cell, true, theme_.muted, theme_);
            if (bit > 0 && known && hasBit(bits, bit)) carry(cell);
        } else if (known) {
            drawBit(painter_, cell, hasBit(bits, bit), colorOf(rows_[line]), theme_);
        } else {
            drawUnsetBit(painter_, cell, theme_);
        }
        if (kind != Kind::Answer) return;
        const bool wrong = line > 0 && rows_[line - 1].kind == Kind::Result &&
                           hasBit(bits ^ rows_[line - 1].bits, bit);
        drawBox(painter_, shrunk(keyOf(cell, theme_), wrong ? 1 : 0.5), 4 * theme_.unit,
                Qt::NoBrush,
                wrong ? QPen(theme_.deadEnd, 3.5 * theme_.unit) : QPen(theme_.solution, 1));
    }

    /// An arrow that hops in from the column before. It has no digit, which would read as an
    /// operand's.
    void carry(const QRectF& cell) {
        const double back = layout_.bit0 == BitOrder::Right ? 1 : -1;
        const double size = std::min(cell.height(), cell.width());
        const QPointF tip(cell.center().x() - back * cell.width() * 0.1,
                          cell.center().y() + size * 0.35);
        const QPointF tail = tip + QPointF(back * cell.width() * 0.55, -size * 0.45);
        const double head = size * 0.36;
        QPainterPath hop(tail);
        hop.quadTo({tip.x(), tail.y() - size * 0.3}, tip - QPointF(0, head / 2));
        painter_.strokePath(
            hop, QPen(theme_.pos, std::max(1.0, size / 11), Qt::SolidLine, Qt::RoundCap));
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(theme_.pos);
        painter_.drawPolygon(
            QPolygonF({tip, tip + QPointF(-head / 2, -head), tip + QPointF(head / 2, -head)}));
    }

    void valuesBelow() {
        QString decimal;
        QString hex;
        for (const OperatorRow& line : rows_) {
            if (line.kind != Kind::Operand && line.kind != Kind::Result) continue;
            // A second operand's label starts with its operator.
            const QString symbol = line.kind == Kind::Result
                                       ? "→"
                                       : QString::fromStdString(line.label).section(' ', 0, 0);
            const QString link = decimal.isEmpty() ? QString() : ' ' + symbol + ' ';
            decimal += link + QString::number(valueOf(line));
            hex += link + toQString(hexDigits(valueOf(line)));
        }
        if (decimal.isEmpty()) return;
        const QString text = Tr::tr("decimal %1     hex %2").arg(decimal, hex);
        QRectF room = stripOf(static_cast<int>(rows_.size()));
        const QFont font = Theme::sans(14 * theme_.unit);
        if (QFontMetricsF(font).horizontalAdvance(text) > room.width())
            room.setLeft(layout_.labelLeft);
        drawFitted(painter_, room, text, font, theme_.muted);
    }

    QPainter& painter_;
    const OperatorLayout& layout_;
    const OperatorRows& rows_;
    double t_;
    const Theme& theme_;
    Mask all_;
    double type_;
    int carryLine_ = 0;
    /// How far the carries reach.
    int carries_ = 0;
};

bool isBitKey(const QKeyEvent& press) {
    return (press.text() == "0" || press.text() == "1") &&
           !press.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
}

}  // namespace

QRectF OperatorLayout::cellOf(int line, int bit) const {
    const int column = bit0 == BitOrder::Right ? width - 1 - bit : bit;
    return {origin + column * cell, strip.top() + line * strip.height(), cell, strip.height()};
}

OperatorLayout layOutRows(const QRectF& area, const Snapshot& snapshot, int moreLines,
                          const Theme& theme) {
    const Operators& rows = snapshot.operators;
    const double unit = theme.unit;
    const int n = std::max(rows.width, 1);
    const int spare = rows.beyond ? (n > 16 ? 2 : 3) : 0;
    const double label = std::min(180 * unit, area.width() * (n > 16 ? 0.16 : 0.23));
    const double values =
        std::min((n > 32 ? 190 : 150) * unit, area.width() * (n > 16 ? 0.15 : 0.2));
    const double cell = std::floor(std::clamp((area.width() - label - values) / (n + spare), 3.0,
                                              (rows.switches ? 104 : 66) * unit));
    const double numbers = (rows.switches ? 30 : 20) * unit;
    const double room = area.height() - numbers - (rows.switches ? 4 : 26) * unit;
    const int lines = std::max(rows.mostLines + moreLines, 1);
    const double tall = std::floor(
        std::clamp(room / lines, 4.0,
                   std::min(std::max(cell * 1.5, 34 * unit), (rows.switches ? 76 : 56) * unit)));
    const double left = std::round(area.left() + label + spare * cell +
                                   (area.width() - label - values - cell * (n + spare)) / 2);
    const double top = std::round(area.top() + numbers + std::max(room - tall * lines, 0.0) / 2);
    return {.strip = {left, top, cell * n, tall},
            .origin = left,
            .cell = cell,
            .width = n,
            .labelLeft = left - spare * cell - label,
            .valuesWidth = values,
            .forBeginners = rows.switches,
            .spareCells = spare};
}

void paintAroundRows(QPainter& painter, const QRectF& area, const OperatorLayout& layout,
                     const Snapshot& snapshot, const Theme& theme) {
    const bool worth = snapshot.operators.switches;
    const double tall = (worth ? 26 : 20) * theme.unit;
    const auto textOf = [worth](int bit) { return QString::number(worth ? bitAt(bit) : bit); };
    const int every = worth || layout.cell > 20 * theme.unit ? 1
                      : layout.cell > 10 * theme.unit        ? 4
                                                             : 8;
    const QFont font = fittedFont(Theme::sans((worth ? 16 : 13) * theme.unit),
                                  textOf(layout.width - 1), every * layout.cell - 4);
    for (int bit = 0; bit < layout.width && !snapshot.operators.lines.empty(); bit += every) {
        const QRectF cell = layout.cellOf(0, bit);
        drawText(painter, {cell.left(), cell.top() - tall, cell.width(), tall}, textOf(bit), font,
                 theme.muted);
    }
    if (worth) return;
    QStringList variables;
    for (const VariableValue& variable : snapshot.variables)
        variables << toQString(variable.name + " = " + variable.text);
    const QRectF foot(area.left(), area.bottom() - 24 * theme.unit, area.width(), 24 * theme.unit);
    drawFitted(painter, foot, variables.join("    "), Theme::mono(16 * theme.unit), theme.ink);
}

void paintStepRows(QPainter& painter, const QRectF& area, const Snapshot& snapshot, double t,
                   const Theme& theme) {
    const OperatorRows& rows = snapshot.operators.lines;
    if (!snapshot.board) {
        const OperatorLayout layout = layOutRows(area, snapshot, 0, theme);
        OperatorPainter(painter, layout, rows, t, theme).paint();
        return paintAroundRows(painter, area, layout, snapshot, theme);
    }
    const int lines = std::max(snapshot.operators.mostLines, 1);
    const int n = snapshot.board->size();
    const double label = area.width() * 0.27;
    const double cell = std::min((area.width() - label) / n, 52 * theme.unit);
    const double tall = std::floor(std::min(area.height() / lines, 40 * theme.unit));
    const OperatorLayout layout{.strip = {area.left() + label, area.top(), cell * n, tall},
                                .origin = area.left() + label,
                                .cell = cell,
                                .width = n,
                                .bit0 = snapshot.board->bit0,
                                .labelLeft = area.left(),
                                .forBeginners = true};
    OperatorPainter(painter, layout, rows, t, theme).paint();
}

OperatorView::OperatorView(Workspace& workspace, Appearance& appearance,
                           const QString& accessibleName)
    : Canvas(appearance, accessibleName), workspace_(workspace) {
    setOutlinesFocus(false);
    qApp->installEventFilter(this);
    connect(&workspace.playback, &Playback::moved, this, [this] { update(); });
    connect(&workspace.playback, &Playback::animated, this, [this] { update(); });
    // After a wrong try, typing starts from the left again.
    connect(&workspace.quiz, &Quiz::tried, this, [this] { cursorColumn_ = 0; });
}

void OperatorView::setBit(int /*line*/, int bit, bool on) {
    workspace_.quiz.setGiven(withBit(workspace_.quiz.given(), bit, on));
}

void OperatorView::refresh(bool asking) {
    const auto lines = static_cast<int>(switchLines().size());
    const bool justAsked = asking && !asking_;
    if (lines == 0 || (asking_ && !asking)) clearFocus();
    asking_ = asking;
    setProperty("asking", asking);
    setFocusPolicy(lines > 0 ? Qt::TabFocus : Qt::NoFocus);
    cursorLine_ = std::clamp(cursorLine_, 0, std::max(lines - 1, 0));
    cursorColumn_ = justAsked ? 0 : std::min(cursorColumn_, operatorLayout().width - 1);
    if (justAsked && isVisible()) setFocus();
    update();
}

int OperatorView::cursorBit() const {
    const OperatorLayout layout = operatorLayout();
    return layout.bit0 == BitOrder::Right ? layout.width - 1 - cursorColumn_ : cursorColumn_;
}

void OperatorView::paint(QPainter& painter) {
    OperatorPainter(painter, operatorLayout(), shownRows(), workspace_.playback.phase(), theme())
        .paint();
    paintMore(painter);
    const std::vector<int> lines = switchLines();
    if (!hasFocus() || lines.empty()) return;
    const int line = lines[std::min<std::size_t>(cursorLine_, lines.size() - 1)];
    const QRectF key = keyOf(operatorLayout().cellOf(line, cursorBit()), theme());
    drawBox(painter, key, 4 * theme().unit, Qt::NoBrush, QPen(theme().row, 2.5 * theme().unit));
}

bool OperatorView::event(QEvent* event) {
    // Each page has its own workbench, and the keys belong to the one in sight.
    if (event->type() == QEvent::Show && asking_) setFocus();
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* press = static_cast<QKeyEvent*>(event);
        if (isBitKey(*press) || (press->key() == Qt::Key_Space && !asking_)) {
            event->accept();
            return true;
        }
    }
    return Canvas::event(event);
}

// An open question gets the digits even after a click elsewhere has taken the keyboard away.
bool OperatorView::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride || !asking_ || hasFocus() || !isVisible())
        return false;
    const auto* target = qobject_cast<QWidget*>(watched);
    if (target == nullptr || target->window() != window() ||
        !isBitKey(*static_cast<QKeyEvent*>(event)) || isTextBox(*target))
        return false;
    setFocus();
    event->accept();
    return true;
}

void OperatorView::mousePressEvent(QMouseEvent* event) {
    const OperatorLayout layout = operatorLayout();
    const QPointF at = event->position();
    if (at.x() < layout.strip.left() || at.x() > layout.strip.right()) return;
    for (const int line : switchLines()) {
        for (int bit = 0; bit < layout.width; ++bit) {
            if (layout.cellOf(line, bit).contains(at))
                return setBit(line, bit, !hasBit(shownRows()[line].bits, bit));
        }
    }
}

void OperatorView::keyPressEvent(QKeyEvent* event) {
    const std::vector<int> lines = switchLines();
    if (lines.empty()) return Canvas::keyPressEvent(event);
    const int line = lines[cursorLine_];
    switch (event->key()) {
        case Qt::Key_0:
        case Qt::Key_1: setBit(line, cursorBit(), event->key() == Qt::Key_1); [[fallthrough]];
        case Qt::Key_Right: ++cursorColumn_; break;
        case Qt::Key_Backspace:
        case Qt::Key_Left: cursorColumn_ = std::max(cursorColumn_ - 1, 0); break;
        case Qt::Key_Up: --cursorLine_; break;
        case Qt::Key_Down: ++cursorLine_; break;
        case Qt::Key_Space:
            setBit(line, cursorBit(), !hasBit(shownRows()[line].bits, cursorBit()));
            break;
        default: return Canvas::keyPressEvent(event);
    }
    refresh(asking_);
}

}  // namespace bitqueens
