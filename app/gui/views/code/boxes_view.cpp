#include "gui/views/code/boxes_view.h"

#include <QApplication>
#include <QMimeData>
#include <QMouseEvent>
#include <QRegularExpression>
#include <QScrollBar>
#include <QSyntaxHighlighter>

#include "gui/common/follow.h"
#include "gui/common/shapes.h"
#include "gui/common/text.h"
#include "gui/views/code/code_edit.h"
#include "gui/views/code/code_painter.h"
#include "program/diagnosis_sentences.h"

namespace bitqueens {
namespace {

constexpr double kBoxesPadding = 10;
/// The type is fitted to this many characters: the longest line of the right program, boxes and
/// all.
constexpr int kCharactersInLine = 61;
/// These are in sizes of the type.
constexpr double kBoxLineHeight = 1.8;
constexpr double kBoxPadding = 0.35;
constexpr double kEmptyBoxWidth = 4.5;

}  // namespace

class BoxHighlighter : public QSyntaxHighlighter {
public:
    BoxHighlighter(QTextDocument* text, CodeBox box) : QSyntaxHighlighter(text), box_(box) {}

    void setTheme(const Theme& theme) {
        if (std::exchange(theme_, theme).ink != theme.ink) rehighlight();
    }

protected:
    void highlightBlock(const QString& text) override {
        for (const auto& [start, length, colored] :
             codeColors(text, rolesIn(currentNotation()), theme_))
            setFormat(start, length, colored);
        const std::string taught = currentNotation().inTaughtNames(text.toStdString());
        const auto parsed = SyntaxTree::parse(taught, grammarOf(box_));
        const auto* error = std::get_if<SyntaxError>(&parsed);
        if (error == nullptr || error->cause == SyntaxError::Cause::Empty) return;

        const auto shownAt = [&](int offset) {
            return static_cast<int>(shownCode(taught.substr(0, offset)).size());
        };
        int start = shownAt(error->place.start);
        const int length = std::max(shownAt(error->place.end) - start, 1);
        // What is missing at the end has no place, so the last sign stands for it.
        if (start >= text.size())
            start = static_cast<int>(text.lastIndexOf(QRegularExpression(R"(\S)")));
        setFormat(start, length, CodeEdit::errorFormat(theme_));
    }

private:
    CodeBox box_;
    Theme theme_;
};

/// The text of one box, with its masks in colour and its error underlined. It is no QLineEdit,
/// which can colour its text only by posing as the input method.
class BoxEdit : public CodeEdit {
public:
    BoxEdit(Draft& draft, CodeBox box, QWidget* parent)
        : CodeEdit(parent), draft_(draft), box_(box), colors_(new BoxHighlighter(document(), box)) {
        setObjectName(QString("hole%1").arg(static_cast<int>(box)));
        setAccessibleName(toQString(boxName(box, currentNotation())));
        setAccessibleDescription(toQString(purposeOf(box, currentNotation())));
        setToolTip(toQString(purposeOf(box, currentNotation())));

        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        document()->setDocumentMargin(0);

        const auto load = [this] {
            const QSignalBlocker notTyped(this);
            setPlainText(shownCode(draft_.texts()[box_]));
        };
        load();
        connect(&draft, &Draft::started, this, load);
        connect(&draft, &Draft::edited, this, [this, load] {
            if (toPlainText() != shownCode(draft_.texts()[box_])) load();
        });
        connect(this, &QPlainTextEdit::textChanged, this, [this] {
            draft_.setText(box_, currentNotation().inTaughtNames(toPlainText().toStdString()));
        });
    }

    void setLook(const Theme& theme, int pixels) {
        const QSignalBlocker notTyped(this);
        colors_->setTheme(theme);
        setType(theme, pixels);
    }

protected:
    // A font's own underline is a hair, which nobody sees under one bracket.
    void paintEvent(QPaintEvent* event) override {
        QPlainTextEdit::paintEvent(event);
        QPainter painter(viewport());
        const QTextLayout& text = *document()->firstBlock().layout();
        const int thickness = std::max(2, height() / 7);
        for (const auto& [start, length, format] : text.formats()) {
            if (!format.fontUnderline() || text.lineCount() == 0) continue;
            const double left = text.lineAt(0).cursorToX(start);
            painter.fillRect(QRectF(contentOffset().x() + left, height() - thickness,
                                    text.lineAt(0).cursorToX(start + length) - left, thickness),
                             format.foreground());
        }
    }

    bool event(QEvent* event) override {
        // Once the other boxes are filled, Enter is for the page's own button, if it has one.
        const auto isLeftToFill = [this](CodeBox other) {
            return other != box_ && draft_.texts()[other].empty();
        };
        if (event->type() == QEvent::ShortcutOverride &&
            std::ranges::none_of(kBoxes, isLeftToFill)) {
            const int key = static_cast<QKeyEvent*>(event)->key();
            if (key == Qt::Key_Return || key == Qt::Key_Enter) return false;
        }
        return QPlainTextEdit::event(event);
    }

    void keyPressEvent(QKeyEvent* event) override {
        switch (event->key()) {
            case Qt::Key_Up: focusPreviousChild(); break;
            case Qt::Key_Down:
            case Qt::Key_Return:
            case Qt::Key_Enter: focusNextChild(); break;
            default: CodeEdit::keyPressEvent(event);
        }
    }

    void focusInEvent(QFocusEvent* event) override {
        QPlainTextEdit::focusInEvent(event);
        if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason)
            moveCursor(QTextCursor::End);
        draft_.setCurrentBox(box_);
        parentWidget()->update();
    }

    void focusOutEvent(QFocusEvent* event) override {
        QPlainTextEdit::focusOutEvent(event);
        // A selection that is left behind would look like a mark of the judge's.
        if (event->reason() != Qt::PopupFocusReason &&
            event->reason() != Qt::ActiveWindowFocusReason)
            moveCursor(QTextCursor::Start);
        parentWidget()->update();
    }

    // The box grows with its text, so what had scrolled out of sight may fit again.
    void resizeEvent(QResizeEvent* event) override {
        QPlainTextEdit::resizeEvent(event);
        horizontalScrollBar()->setValue(0);
        if (hasFocus()) ensureCursorVisible();
    }

    void insertFromMimeData(const QMimeData* source) override {
        // One character over the limit is enough to be told of it.
        QString line = source->text().trimmed().left(kLongestBox + 1);
        for (QChar& character : line) {
            const bool breaks = character == QChar::LineSeparator ||
                                character == QChar::ParagraphSeparator || character < QChar(' ');
            if (breaks) character = ' ';
        }
        insertPlainText(line);
    }

private:
    Draft& draft_;
    CodeBox box_;
    BoxHighlighter* colors_;
};

BoxesView::BoxesView(Draft& draft, const Workspace& workspace, Appearance& appearance)
    : Canvas(appearance, Tr::tr("Your program")), draft_(draft), workspace_(workspace) {
    setObjectName("holes");
    for (const CodeBox box : kBoxes) edits_[box] = new BoxEdit(draft, box, this);
    connect(&workspace.playback, &Playback::moved, this, [this] { update(); });
    observe(this, {draft, appearance}, [this] { arrange(); });
    qApp->installEventFilter(this);
}

// In Present the keys are the clicker's, until one comes that no clicker sends.
bool BoxesView::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride || !isVisible() || !theme().presenting)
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

void BoxesView::startTyping() {
    const CodeBoxes& boxes = draft_.editable();
    if (boxes.empty()) return;
    const auto empty =
        std::ranges::find_if(boxes, [this](CodeBox box) { return draft_.texts()[box].empty(); });
    edits_[empty != boxes.end() ? *empty : *boxes.begin()]->setFocus(Qt::TabFocusReason);
}

bool BoxesView::isBox(const Piece& piece) const {
    return piece.box && draft_.editable().contains(*piece.box);
}

std::vector<BoxesView::Piece> BoxesView::pieces() const {
    std::vector<Piece> all;
    for (int line = 0; line < std::ssize(skeleton_.lines); ++line) {
        const auto isHere = [&](CodeBox box) { return skeleton_.boxes[box].line == line; };
        if (draft_.editable() != everyBox() && std::ranges::none_of(draft_.editable(), isHere))
            continue;
        QString text = QString::fromStdString(skeleton_.lines[line]);
        if (theme().presenting) text = text.section("  //", 0, 0);
        if (theme().presenting && text.trimmed() == "}") continue;
        int from = 0;
        // A line may break after each comma, which so stays with the box before it.
        const auto addTextUpTo = [&](qsizetype end) {
            static const QRegularExpression kAfterComma("(?<=, )");
            for (const QString& run : text.mid(from, end - from).split(kAfterComma))
                all.push_back({line, run});
        };
        for (const CodeBox box : kBoxes) {
            if (!isHere(box)) continue;
            const int at = skeleton_.boxes[box].start;
            addTextUpTo(at);
            all.push_back({line, shownCode(draft_.texts()[box]), box});
            from = at;
        }
        addTextUpTo(text.size());
    }
    return all;
}

QFont BoxesView::fontFor(double room, const std::vector<Piece>& pieces) const {
    const double unit = theme().unit;
    if (!theme().presenting)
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

BoxesView::Layout BoxesView::layoutFor(int width) const {
    const double unit = theme().unit;
    const double padding = kBoxesPadding * unit;
    const double right = width - padding;
    const bool presenting = theme().presenting;
    std::vector<Piece> all = pieces();
    const QFont font = fontFor(right - padding, all);
    const QFontMetricsF metrics(font);
    const double size = font.pixelSize();
    const double height = std::round((presenting ? 1.55 : kBoxLineHeight) * size);
    const double indent = padding + metrics.horizontalAdvance("      ");

    Layout layout{font.pixelSize(), 0, std::move(all)};
    QPointF at(padding, padding - height);
    int line = -1;
    for (Piece& piece : layout.pieces) {
        double wide = metrics.horizontalAdvance(piece.text);
        if (isBox(piece))
            wide = std::min(std::max(wide + 2, kEmptyBoxWidth * size) + 2 * kBoxPadding * size,
                            right - indent - 1.3 * size);
        // What does not fit goes on below, but a box keeps the sign that follows it.
        const bool mayLead = piece.box || piece.text.size() > 2;
        const bool wraps =
            mayLead && at.x() > indent && at.x() + wide + (piece.box ? size : 0) > right;
        if (std::exchange(line, piece.line) != piece.line) {
            at = {padding, at.y() + height};
        } else if (wraps) {
            at = {indent, at.y() + height};
        }
        piece.place = {at, QSizeF(wide, height)};
        at.rx() += wide;
    }
    layout.height = at.y() + height + padding;
    return layout;
}

void BoxesView::arrange() {
    const double before = layout_.height;
    const Board board = draft_.onOwnBoard().board;
    skeleton_ =
        skeletonOf(currentNotation(), {}, mentionsK(draft_.texts()) || board != Board(board.size()),
                   maskTypeFor(board.size()));
    layout_ = layoutFor(width());
    const double inset = kBoxPadding * layout_.pixels;
    const int tall = QFontMetrics(Theme::mono(layout_.pixels)).height();
    for (const CodeBox box : kBoxes) edits_[box]->setVisible(draft_.editable().contains(box));
    for (const Piece& piece : layout_.pieces) {
        if (!isBox(piece)) continue;
        BoxEdit* edit = edits_[*piece.box];
        edit->setLook(theme(), layout_.pixels);
        edit->setGeometry(qRound(piece.place.left() + inset),
                          qRound(piece.place.center().y() - tall / 2.0),
                          qRound(piece.place.width() - inset * 1.2), tall + 2);
    }
    if (layout_.height != before) updateGeometry();
    update();
}

void BoxesView::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

// A box is larger than its text.
void BoxesView::mousePressEvent(QMouseEvent* event) {
    for (const Piece& piece : layout_.pieces) {
        // The focus sets the pieces anew, so the loop must end.
        if (isBox(piece) && piece.place.contains(event->position()))
            return edits_[*piece.box]->setFocus(Qt::TabFocusReason);
    }
}

std::optional<std::pair<int, std::optional<CodeBox>>> BoxesView::running() const {
    const auto snapshot = workspace_.snapshot();
    const Position place = workspace_.playback.position();
    if (!workspace_.viewState->program || place == Position{} || snapshot->board->discrepancy)
        return std::nullopt;
    // A large step lights the whole of the recursive call, whichever box it ended in.
    const int line = snapshot->source.lit.value().line;
    const std::optional<CodeBox> box = boxOf(place.instruction);
    return {{line, box && line == skeleton_.boxes[*box].line ? box : std::nullopt}};
}

void BoxesView::paint(QPainter& painter) {
    const Theme look = theme();
    drawBox(painter, shrunk(rect(), 0.5), 8 * look.unit, look.panel, QPen(look.border, 1));
    const auto lit = running();
    const Roles roles = rolesIn(currentNotation());
    for (const Piece& piece : layout_.pieces) {
        if (lit && piece.line == lit->first)
            painter.fillRect(QRectF(1, piece.place.top(), width() - 2, piece.place.height()),
                             look.litLine);
    }
    // A comment may run on through the next pieces of its row.
    std::optional<double> commentedRow;
    Theme commented = look;
    commented.ink = look.muted;
    for (const Piece& piece : layout_.pieces) {
        if (isBox(piece)) {
            paintBox(painter, piece, lit && lit->second == piece.box);
            continue;
        }
        drawCode(painter, {piece.place.left(), piece.place.center().y()}, piece.text, roles,
                 Theme::mono(layout_.pixels), commentedRow == piece.place.top() ? commented : look);
        if (piece.text.contains("//")) commentedRow = piece.place.top();
    }
}

void BoxesView::paintBox(QPainter& painter, const Piece& piece, bool running) const {
    const Theme look = theme();
    const CodeBox box = *piece.box;
    const std::optional<SyntaxError>& error = draft_.errors()[box];
    const std::optional<Draft::Judged>& judged = draft_.judged();
    const bool blamed = !draft_.boxInError() && judged && judged->comparison &&
                        judged->comparison->diagnosis.box == box;
    const bool malformed = error && error->cause != SyntaxError::Cause::Empty;

    QPen outline(look.faint, 1);
    if (edits_[box]->hasFocus()) outline = QPen(look.row, 2 * look.unit);
    if (blamed) outline = QPen(look.deadEnd, 2 * look.unit);
    if (malformed) outline = QPen(look.deadEnd, 1.5 * look.unit, Qt::DashLine);
    const QColor fill = running ? look.litSpan : blamed ? faded(look.deadEnd, 0.1) : look.window;
    const double gap = 0.12 * layout_.pixels;
    drawBox(painter, piece.place.adjusted(1, gap, -1, -gap), 5 * look.unit, fill, outline);
}

}  // namespace bitqueens
