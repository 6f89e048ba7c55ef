#include "holes_view.h"

#include <QApplication>
#include <QMouseEvent>
#include <QRegularExpression>

#include "code_colors.h"
#include "code_painter.h"
#include "follow.h"
#include "shapes.h"
#include "tr.h"
#include "variable_names.h"

namespace bitqueens {
namespace {

constexpr double kHolesPadding = 10;
/// The type is fitted to this many characters: the longest line of the right program, boxes and
/// all.
constexpr int kCharactersInLine = 61;
/// These are in sizes of the type.
constexpr double kHoleLineHeight = 1.8;
constexpr double kBoxPadding = 0.35;
constexpr double kEmptyBoxWidth = 4.5;

}  // namespace

HolesView::HolesView(Draft& draft, const Stage& stage, Appearance& appearance)
    : Canvas(appearance, Tr::tr("Your program"),
             [this](QPainter& painter, auto&&...) { paint(painter); }),
      draft_(draft),
      stage_(stage) {
    setObjectName("holes");
    for (const Hole hole : kHoles) edits_[hole] = new HoleEdit(draft, hole, this);
    connect(&stage.playback, &Playback::moved, this, [this] { update(); });
    followAll(
        this, [this] { arrange(); }, draft, appearance);
    qApp->installEventFilter(this);
}

// In Present the keys are the clicker's, until one comes that no clicker sends.
bool HolesView::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride || !isVisible() || !theme().fromAfar)
        return false;
    const auto* target = qobject_cast<QWidget*>(watched);
    if (target == nullptr || target->window() != window() || isAncestorOf(target)) return false;
    static const QRegularExpression kStartsAnExpression(R"(^[^\sbB.\p{C}]$)");
    const auto* key = static_cast<QKeyEvent*>(event);
    if (draft_.editable().empty() || !key->text().contains(kStartsAnExpression) ||
        key->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
        return false;
    startTyping();
    event->accept();
    return true;
}

void HolesView::startTyping() {
    const Holes& holes = draft_.editable();
    if (holes.empty()) return;
    const auto empty =
        std::ranges::find_if(holes, [this](Hole hole) { return draft_.texts()[hole].empty(); });
    edits_[empty != holes.end() ? *empty : *holes.begin()]->setFocus(Qt::TabFocusReason);
}

bool HolesView::isBox(const Piece& piece) const {
    return piece.hole && draft_.editable().contains(*piece.hole);
}

std::vector<HolesView::Piece> HolesView::pieces() const {
    std::vector<Piece> all;
    for (int line = 0; line < std::ssize(skeleton_.lines); ++line) {
        const auto isHere = [&](Hole hole) { return skeleton_.holes[hole].line == line; };
        if (draft_.editable() != everyHole() && std::ranges::none_of(draft_.editable(), isHere))
            continue;
        QString text = QString::fromStdString(skeleton_.lines[line]);
        if (theme().fromAfar) text = text.section("  //", 0, 0);
        if (theme().fromAfar && text.trimmed() == "}") continue;
        int from = 0;
        // A line may break after each comma, which so stays with the box before it.
        const auto addTextUpTo = [&](qsizetype end) {
            static const QRegularExpression kAfterComma("(?<=, )");
            for (const QString& run : text.mid(from, end - from).split(kAfterComma))
                all.push_back({line, run});
        };
        for (const Hole hole : kHoles) {
            if (!isHere(hole)) continue;
            const int at = skeleton_.holes[hole].start;
            addTextUpTo(at);
            all.push_back({line, shownCode(draft_.texts()[hole]), hole});
            from = at;
        }
        addTextUpTo(text.size());
    }
    return all;
}

QFont HolesView::fontFor(double room, const std::vector<Piece>& pieces) const {
    const double unit = theme().unit;
    if (!theme().fromAfar)
        return fittedFont(Theme::mono(17 * unit), QString(kCharactersInLine, '0'), room);
    // Lines wrap, but a box cannot.
    constexpr qsizetype kAroundABox = 10;
    qsizetype longest = 0;
    for (const Piece& piece : pieces) {
        if (isBox(piece)) longest = std::max(longest, piece.text.size());
    }
    const QString line(std::min<qsizetype>(longest + kAroundABox, kCharactersInLine), '0');
    return fittedFont(Theme::mono(16 * unit), line, room);
}

HolesView::Setting HolesView::setAt(int width) const {
    const double unit = theme().unit;
    const double padding = kHolesPadding * unit;
    const double right = width - padding;
    const bool fromAfar = theme().fromAfar;
    std::vector<Piece> all = pieces();
    const QFont font = fontFor(right - padding, all);
    const QFontMetricsF metrics(font);
    const double size = font.pixelSize();
    const double height = std::round((fromAfar ? 1.55 : kHoleLineHeight) * size);
    const double indent = padding + metrics.horizontalAdvance("      ");

    Setting setting{font.pixelSize(), 0, std::move(all)};
    QPointF at(padding, padding - height);
    int line = -1;
    for (Piece& piece : setting.pieces) {
        double wide = metrics.horizontalAdvance(piece.text);
        if (isBox(piece))
            wide = std::min(std::max(wide + 2, kEmptyBoxWidth * size) + 2 * kBoxPadding * size,
                            right - indent - 1.3 * size);
        // What does not fit goes on below, but a box keeps the sign that follows it.
        const bool mayLead = piece.hole || piece.text.size() > 2;
        const bool wraps =
            mayLead && at.x() > indent && at.x() + wide + (piece.hole ? size : 0) > right;
        if (std::exchange(line, piece.line) != piece.line) {
            at = {padding, at.y() + height};
        } else if (wraps) {
            at = {indent, at.y() + height};
        }
        piece.place = {at, QSizeF(wide, height)};
        at.rx() += wide;
    }
    setting.height = at.y() + height + padding;
    return setting;
}

void HolesView::arrange() {
    const double before = setting_.height;
    const Board board = draft_.onOwnBoard().board;
    skeleton_ = skeletonOf(currentNotation(), {},
                           mentionsK(draft_.texts()) || board != Board(board.size()));
    setting_ = setAt(width());
    const double inset = kBoxPadding * setting_.pixels;
    const int tall = QFontMetrics(Theme::mono(setting_.pixels)).height();
    for (const Hole hole : kHoles) edits_[hole]->setVisible(draft_.editable().contains(hole));
    for (const Piece& piece : setting_.pieces) {
        if (!isBox(piece)) continue;
        HoleEdit* edit = edits_[*piece.hole];
        edit->setLook(theme(), setting_.pixels);
        edit->setGeometry(qRound(piece.place.left() + inset),
                          qRound(piece.place.center().y() - tall / 2.0),
                          qRound(piece.place.width() - inset * 1.2), tall + 2);
    }
    if (setting_.height != before) updateGeometry();
    update();
}

void HolesView::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

// A box is larger than its text.
void HolesView::mousePressEvent(QMouseEvent* event) {
    for (const Piece& piece : setting_.pieces) {
        if (isBox(piece) && piece.place.contains(event->position()))
            edits_[*piece.hole]->setFocus(Qt::TabFocusReason);
    }
}

std::optional<std::pair<int, std::optional<Hole>>> HolesView::running() const {
    const auto snapshot = stage_.snapshot();
    const Position place = stage_.playback.position();
    if (!stage_.onShow->program || place == Position{} || snapshot->board->discrepancy)
        return std::nullopt;
    // A large step lights the whole of the recursive call, whichever box it ended in.
    const int line = snapshot->source.lit.value().line;
    const std::optional<Hole> hole = holeOf(place.instruction);
 return {{line, hole && line == skeleton_.holes[*hole].line ? hole : std::nullopt}};
}

void HolesView::paint(QPainter& painter) const {
    const Theme look = theme();
    drawBox(painter, shrunk(rect(), 0.5), 8 * look.unit, look.panel, QPen(look.border, 1));
    const auto lit = running();
    const Roles roles = rolesIn(currentNotation());
    for (const Piece& piece : setting_.pieces) {
        if (lit && piece.line == lit->first)
            painter.fillRect(QRectF(1, piece.place.top(), width() - 2, piece.place.height()),
                             look.litLine);
    }
    for (const Piece& piece : setting_.pieces) {
        if (isBox(piece)) {
            paintBox(painter, piece, lit && lit->second == piece.hole);
            continue;
        }
        drawCode(painter, {piece.place.left(), piece.place.center().y()}, piece.text, roles,
                 Theme::mono(setting_.pixels), look);
    }
}

void HolesView::paintBox(QPainter& painter, const Piece& piece, bool running) const {
    const Theme look = theme();
    const Hole hole = *piece.hole;
    const std::optional<SyntaxError>& error = draft_.errors()[hole];
    const std::optional<Draft::Judged>& judged = draft_.judged();
    const bool blamed = !draft_.holeInError() && judged && judged->comparison &&
                        judged->comparison->diagnosis.hole == hole;
    const bool slip = error && error->cause != SyntaxError::Cause::Empty;

    QPen outline(look.faint, 1);
    if (edits_[hole]->hasFocus()) outline = QPen(look.row, 2 * look.unit);
    if (blamed) outline = QPen(look.deadEnd, 2 * look.unit);
    if (slip) outline = QPen(look.deadEnd, 1.5 * look.unit, Qt::DashLine);
    const QColor fill = running ? look.litSpan : blamed ? faded(look.deadEnd, 0.1) : look.window;
    const double gap = 0.12 * setting_.pixels;
    drawBox(painter, piece.place.adjusted(1, gap, -1, -gap), 5 * look.unit, fill, outline);
}

}  // namespace bitqueens
