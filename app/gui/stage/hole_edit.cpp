#include "hole_edit.h"

#include <QMimeData>
#include <QPainter>
#include <QRegularExpression>
#include <QScrollBar>
#include <QSyntaxHighlighter>

#include "code_colors.h"
#include "listing.h"
#include "syntax_sentences.h"
#include "tr.h"
#include "variable_names.h"

namespace bitqueens {

class HoleEdit::Colors : public QSyntaxHighlighter {
public:
    Colors(QTextDocument* text, Hole hole) : QSyntaxHighlighter(text), hole_(hole) {}

    void setTheme(const Theme& theme) {
        if (std::exchange(theme_, theme).ink != theme.ink) rehighlight();
    }

protected:
    void highlightBlock(const QString& text) override {
        for (const auto& [start, length, colored] :
             codeColors(text, rolesIn(currentNotation()), theme_))
            setFormat(start, length, colored);
        const std::string taught = currentNotation().inTaughtNames(text.toStdString());
        const auto parsed = Expression::parse(taught, scopeOf(hole_));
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
        QTextCharFormat wrong;
        wrong.setFontUnderline(true);
        wrong.setFontWeight(QFont::Bold);
        wrong.setForeground(theme_.deadEnd);
        wrong.setBackground(faded(theme_.deadEnd, 0.2));
        setFormat(start, length, wrong);
    }

private:
    Hole hole_;
    Theme theme_;
};

HoleEdit::HoleEdit(Draft& draft, Hole hole, QWidget* parent)
    : QPlainTextEdit(parent), draft_(draft), hole_(hole), colors_(new Colors(document(), hole)) {
    setObjectName(QString("hole%1").arg(static_cast<int>(hole)));
    setAccessibleName(toQString(holeName(hole, currentNotation())));
    setAccessibleDescription(toQString(purposeOf(hole, currentNotation())));
    setToolTip(toQString(purposeOf(hole, currentNotation())));
    setFrameShape(NoFrame);
    setLineWrapMode(NoWrap);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setTabChangesFocus(true);
    setAcceptDrops(false);
    // Pinyin would take "row" for a word and make "(" full-width, and Windows ignores hints.
    setAttribute(Qt::WA_InputMethodEnabled, false);
    document()->setDocumentMargin(0);

    const auto load = [this] {
        const QSignalBlocker notTyped(this);
        setPlainText(shownCode(draft_.texts()[hole_]));
    };
    load();
    connect(&draft, &Draft::started, this, load);
    connect(&draft, &Draft::edited, this, [this, load] {
        if (toPlainText() != shownCode(draft_.texts()[hole_])) load();
    });
    connect(this, &QPlainTextEdit::textChanged, this, [this] {
        draft_.setText(hole_, currentNotation().inTaughtNames(toPlainText().toStdString()));
    });
}

// Some versions of Qt answer this without looking at the attribute.
QVariant HoleEdit::inputMethodQuery(Qt::InputMethodQuery query) const {
    return query == Qt::ImEnabled ? false : QPlainTextEdit::inputMethodQuery(query);
}

void HoleEdit::setLook(const Theme& theme, int pixels) {
    const QSignalBlocker notTyped(this);
    colors_->setTheme(theme);
    // The window's style sheet gives every widget a size of type, which only another can overrule.
    const QString sheet =
        QString("QPlainTextEdit { background: transparent; color: %1; font-size: %2px; }")
            .arg(theme.ink.name())
            .arg(pixels);
    if (sheet == styleSheet()) return;
    setFont(Theme::mono(pixels));
    setStyleSheet(sheet);
}

// A font's own underline is a hair, which nobody sees under one bracket.
void HoleEdit::paintEvent(QPaintEvent* event) {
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

bool HoleEdit::event(QEvent* event) {
    // Once the other boxes are filled, Enter is for the page's own button, if it has one.
    const auto isLeftToFill = [this](Hole other) {
        return other != hole_ && draft_.texts()[other].empty();
    };
    if (event->type() == QEvent::ShortcutOverride && std::ranges::none_of(kHoles, isLeftToFill)) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Return || key == Qt::Key_Enter) return false;
    }
    return QPlainTextEdit::event(event);
}

void HoleEdit::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
        case Qt::Key_Up: focusPreviousChild(); break;
        case Qt::Key_Down:
        case Qt::Key_Return:
        case Qt::Key_Enter: focusNextChild(); break;

#ifndef Q_OS_WIN
        // Elsewhere it is the input method that makes a sign of a dead key.
        case Qt::Key_Dead_Circumflex: insertPlainText("^"); break;
        case Qt::Key_Dead_Tilde: insertPlainText("~"); break;
#endif
        default: QPlainTextEdit::keyPressEvent(event);
    }
}

void HoleEdit::focusInEvent(QFocusEvent* event) {
    QPlainTextEdit::focusInEvent(event);
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason)
        moveCursor(QTextCursor::End);
    draft_.setCurrentHole(hole_);
    parentWidget()->update();
}

void HoleEdit::focusOutEvent(QFocusEvent* event) {
    QPlainTextEdit::focusOutEvent(event);
    // A selection that is left behind would look like a mark of the judge's.
    if (event->reason() != Qt::PopupFocusReason && event->reason() != Qt::ActiveWindowFocusReason)
        moveCursor(QTextCursor::Start);
    parentWidget()->update();
}

// The box grows with its text, so what had scrolled out of sight may fit again.
void HoleEdit::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    horizontalScrollBar()->setValue(0);
    if (hasFocus()) ensureCursorVisible();
}

void HoleEdit::insertFromMimeData(const QMimeData* source) {
    // One character over the limit is enough to be told of it.
    QString line = source->text().trimmed().left(Expression::kLongest + 1);
    for (QChar& character : line) {
        const bool breaks = character == QChar::LineSeparator ||
                            character == QChar::ParagraphSeparator || character < QChar(' ');
        if (breaks) character = ' ';
    }
    insertPlainText(line);
}

}  // namespace bitqueens
