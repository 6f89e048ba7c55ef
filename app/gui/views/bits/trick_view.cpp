#include "gui/views/bits/trick_view.h"

#include <QLineEdit>
#include <QMimeData>
#include <QScrollBar>
#include <QTextBlock>
#include <numeric>

#include "gui/common/dialogs.h"
#include "gui/common/follow.h"
#include "gui/common/shapes.h"
#include "gui/common/text.h"
#include "gui/views/bits/operator_view.h"
#include "gui/views/code/code_edit.h"
#include "program/syntax_sentences.h"
#include "program/tokens.h"

namespace bitqueens {

/// It lights the span that has just run, or marks the syntax error.
class TrickCodeEdit : public CodeEdit {
public:
    TrickCodeEdit(Workspace& workspace, QWidget* parent) : CodeEdit(parent), workspace_(workspace) {
        setObjectName("trickCode");
        setAccessibleName(Tr::tr("Code"));
        setPlaceholderText(Tr::tr("Type C++ here"));
        TrickEditor& editor = workspace.trick;
        connect(&editor, &TrickEditor::opened, this, [this] { document()->clearUndoRedoStacks(); });
        // Later, once it is in sight. In front of a class the arrows belong to the clicker.
        connect(
            &editor, &TrickEditor::opened, this,
            [this, &editor] {
                if (!isVisible() || !editor.awaitsAnswer() || workspace_.view.presenting()) return;
                setFocus();
                moveCursor(QTextCursor::End);
            },
            Qt::QueuedConnection);
        connect(this, &QPlainTextEdit::textChanged, this,
                [this, &editor] { editor.typeCode(code()); });
    }

    /// Returns the height that it wants.
    int refresh(const Theme& theme, int pixels) {
        const TrickEditor& editor = workspace_.trick;
        const QSignalBlocker notTyped(this);
        setType(theme, pixels);
        if (const QString wanted = toQString(editor.trick().code); toQString(code()) != wanted) {
            // By way of the cursor, so that Undo brings back what was there.
            QTextCursor all(document());
            all.select(QTextCursor::Document);
            all.insertText(wanted);
        }
        QList<QTextEdit::ExtraSelection> marks;
        const std::optional<Span> lit = workspace_.snapshot()->source.lit;
        if (const std::optional<SyntaxError>& error = editor.error()) {
            // What is missing at the end has no place, so the last sign stands for it.
            const int last = static_cast<int>(editor.trick().code.find_last_not_of(" \t\n"));
            const int start = std::min(error->place.start, last);
            if (last >= 0)
                marks.append({cursorOver({start, std::max(error->place.end, start + 1)}),
                              errorFormat(theme)});
        } else if (const QTextBlock line = document()->findBlockByNumber(lit ? lit->line : -1);
                   line.isValid()) {
            const int start =
                static_cast<int>(toQString(code()).left(line.position()).toUtf8().size()) +
                lit->start;
            marks = {{QTextCursor(line), {}}, {cursorOver({start, start + lit->length}), {}}};
            marks[0].format.setProperty(QTextFormat::FullWidthSelection, true);
            marks[0].format.setBackground(theme.litLine);
            marks[1].format.setBackground(theme.litSpan);
            if (!hasFocus()) setTextCursor(marks[0].cursor);
        }
        setExtraSelections(marks);
        return blockCount() * (QFontMetrics(Theme::mono(pixels)).lineSpacing() + 1) +
               2 * qCeil(document()->documentMargin()) + 4 +
               (horizontalScrollBar()->isVisible() ? horizontalScrollBar()->height() : 0);
    }

protected:
    void insertFromMimeData(const QMimeData* source) override {
        // One character over the limit is enough to be told of it.
        insertPlainText(source->text().left(Grammar().longest + 1));
    }

private:
    /// Unlike toPlainText, it keeps a space that does not break, so that it can be named.
    std::string code() const {
        return document()
            ->toRawText()
            .replace(QChar::ParagraphSeparator, '\n')
            .replace(QChar::LineSeparator, '\n')
            .toStdString();
    }

    QTextCursor cursorOver(TextRange bytes) const {
        const std::string text = code();
        const auto placeOf = [&](int byte) {
            return std::min(static_cast<int>(toQString(text.substr(0, byte)).size()),
                            document()->characterCount() - 1);
        };
        QTextCursor cursor(document());
        cursor.setPosition(placeOf(bytes.start));
        cursor.setPosition(placeOf(bytes.end), QTextCursor::KeepAnchor);
        return cursor;
    }

    Workspace& workspace_;
};

namespace {

/// The rows of the present step. An input's bits can be clicked, and its number typed.
class TrickRows : public OperatorView {
public:
    TrickRows(Workspace& workspace, Appearance& appearance)
        : OperatorView(workspace, appearance, Tr::tr("Switches")) {
        setObjectName("switches");
        observe(this, {workspace.trick, workspace.quiz, appearance}, [this] { follow(); });
    }

    OperatorLayout operatorLayout() const override {
        OperatorLayout layout = layOutRows(rect(), *workspace().snapshot(),
                                           workspace().view.flags().asks ? 1 : 0, theme());
        layout.editsInputs = typesValues();
        return layout;
    }

protected:
    OperatorRows shownRows() const override {
        OperatorRows rows = workspace().snapshot()->operators.lines;
        const Quiz& quiz = workspace().quiz;
        if (asking() && !rows.empty()) {
            rows.back().bits = quiz.given();
        } else if (quiz.question() && quiz.verdict()) {
            rows.push_back(
                {Tr::tr("yours").toStdString(), quiz.given(), OperatorRow::Kind::Answer});
        }
        return rows;
    }

    std::vector<int> switchLines() const override {
        if (workspace().view.showsBoard()) return {};
        const int inputs = static_cast<int>(editor_.inputs().size());
        std::vector<int> lines(asking() ? 1 : inputs);
        std::iota(lines.begin(), lines.end(), asking() ? inputs : 0);
        return lines;
    }

    void setBit(int line, int bit, bool on) override {
        if (asking()) return OperatorView::setBit(line, bit, on);
        const Declaration input = editor_.inputs().at(line);
        editor_.setInput(input.name,
                         input.type.convert(withBit(shownRows().at(line).bits, bit, on)));
    }

    void paintMore(QPainter& painter) override {
        paintAroundRows(painter, rect(), operatorLayout(), *workspace().snapshot(), theme());
    }
    void resizeEvent(QResizeEvent* /*event*/) override { follow(); }

private:
    bool asking() const {
        return workspace().quiz.awaitsAnswer() &&
               workspace().quiz.question()->asked == Asked::Result;
    }
    bool typesValues() const { return editor_.trick().switches == 0 && !asking(); }

    std::optional<Mask> valueTyped(std::size_t index) const {
        return readValue(fields_[index]->text().trimmed().toStdString(),
                         editor_.inputs().at(index).type);
    }

    void follow() {
        const std::size_t count = typesValues() ? switchLines().size() : 0;
        while (fields_.size() < count) fields_.push_back(newField(fields_.size()));
        const OperatorLayout layout = operatorLayout();
        const OperatorRows rows = shownRows();
        for (std::size_t i = 0; i < fields_.size(); ++i) {
            QLineEdit* field = fields_[i];
            field->setVisible(i < count && i < rows.size());
            if (field->isHidden()) continue;
            const QRectF row =
                layout.strip.translated(0, static_cast<double>(i) * layout.strip.height());
            const double gap = 8 * theme().unit;
            const QRectF room =
                shrunk({row.right() + gap, row.top(), layout.valuesWidth - gap, row.height()}, 2);
            field->setGeometry(room.toRect());
            field->setAccessibleName(toQString(rows[i].label));
            // What was typed stays as it is, in hex too, for as long as it gives the value.
            if (valueTyped(i) != rows[i].bits) field->setText(toQString(rows[i].value));
            const QFont font =
                fittedFont(Theme::mono(std::min(row.height() * 0.56, 23 * theme().unit)),
                           toQString(rows[i].value), room.width() - 16);
            const QString sheet =
                QString("QLineEdit { font-size: %1px; padding: 0 2px; }").arg(font.pixelSize());
            if (sheet != field->styleSheet()) field->setStyleSheet(sheet);
        }
        refresh(asking());
    }

    QLineEdit* newField(std::size_t index) {
        auto* field = new QLineEdit(this);
        field->setObjectName(QString("input%1").arg(index));
        field->setFont(Theme::mono(14));
        field->setAttribute(Qt::WA_InputMethodEnabled, false);
        field->setToolTip(Tr::tr("Type a number: 108, 0x6C or 0b1101100."));
        connect(field, &QLineEdit::textEdited, this, [this, index] {
            if (!beforeTyping_) beforeTyping_ = shownRows().at(index).bits;
            if (const std::optional<Mask> value = valueTyped(index))
                editor_.setInput(editor_.inputs().at(index).name, *value);
        });
        connect(field, &QLineEdit::editingFinished, this, [this, field, index] {
            const std::optional<Mask> before = std::exchange(beforeTyping_, {});
            if (!before || index >= editor_.inputs().size() || valueTyped(index)) return;
            const Declaration input = editor_.inputs()[index];
            const IntType type = input.type;
            const Mask least = type.isSigned ? type.convert(bitAt(type.bits - 1)) : 0;
            QString notice = Tr::tr("“%1” is not a number from %2 to %3.")
                                 .arg(field->text().left(40), toQString(type.decimal(least)),
                                      toQString(type.decimal(type.convert(least - 1))));
            if (!type.isSigned && field->text().trimmed().startsWith('-'))
                notice += ' ' + Tr::tr("A negative one needs a signed type.");
            showNotice(window(), notice);
            // The 30 on the way to 300 was not meant.
            editor_.setInput(input.name, *before);
        });
        return field;
    }

    TrickEditor& editor_ = workspace().trick;
    std::vector<QLineEdit*> fields_;
    std::optional<Mask> beforeTyping_;
};

}  // namespace

TrickView::TrickView(Workspace& workspace, Appearance& appearance)
    : Canvas(appearance, Tr::tr("Bit trick")),
      workspace_(workspace),
      code_(new TrickCodeEdit(workspace, this)),
      rows_(new TrickRows(workspace, appearance)) {
    setObjectName("trick");
    rows_->setParent(this);
    observe(this,
            {{workspace.playback, &Playback::moved}, workspace.trick, workspace.quiz, appearance},
            [this] { arrange(); });
}

void TrickView::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

Prose TrickView::sentence() const {
    const TrickEditor& editor = workspace_.trick;
    const Trick& trick = editor.trick();
    if (const std::optional<SyntaxError>& error = editor.error()) {
        if (error->cause != SyntaxError::Cause::Empty) return proseOf(describeSyntaxError(*error));
        return trick.goal ? proseOf(Tr::tr("Type your answer in the box above."),
                                    Tr::tr("Operators allowed: %1.").arg(trick.goal->mostOperators))
                          : proseOf(Tr::tr("Type a trick in the box above."),
                                    Tr::tr("Try `x & -x`, or a loop. A name that you read before "
                                           "you set it is an input."));
    }
    const Sentence step = workspace_.snapshot()->sentence;
    if (!editor.verdict() || !workspace_.playback.execution().atEnd()) return proseOf(step);
    Sentence verdict = describeVerdict(*editor.verdict(), *trick.goal, trick.type);
    // The answer was stopped, which is why it is wrong.
    if (!workspace_.snapshot()->source.marked.empty()) verdict.detail = step.detail;
    Prose said = proseOf(verdict);
    said[0].text.prepend(editor.isSolved() ? "✓ " : "✕ ");
    said[0].color = editor.isSolved() ? theme().rd : theme().deadEnd;
    return said;
}

QRect TrickView::placeCode(QRect room) {
    const Theme look = theme();
    const Trick& trick = workspace_.trick.trick();
    const int padding = qRound(6 * look.unit);
    const QStringList lines = toQString(trick.code).split('\n');
    const QString longest = std::ranges::max(lines, {}, &QString::size);
    const QFont font = Theme::mono((look.presenting ? 17 : 20) * look.unit);
    // A projector has little height to spare, so there a loop stands beside its rows.
    const int narrow =
        qMax(QFontMetrics(font).horizontalAdvance(longest) + 8 * padding, room.width() / 4);
    const bool beside = look.presenting && lines.size() > 3 && trick.type.bits <= 16 &&
                        narrow * 5 < room.width() * 2;
    const int wide = beside ? narrow : room.width();
    const int mostHeight = beside ? room.height() - 3 * padding : height() * 3 / 10;
    // Many lines get smaller type before they get a scroll bar.
    const int fitting =
        static_cast<int>((mostHeight - 16) / 1.3 / static_cast<double>(lines.size()));
    const int pixels =
        std::max(std::min(fittedFont(font, longest, wide - 7 * padding).pixelSize(), fitting),
                 qRound(12 * look.unit));
    const int wanted = code_->refresh(look, pixels);
    code_->setGeometry(2 * padding, padding, wide - 3 * padding, std::min(wanted, mostHeight));
    if (wanted <= mostHeight) code_->verticalScrollBar()->setValue(0);
    codeRoom_ = QRect(0, 0, wide, code_->height() + 2 * padding);
    beside ? room.setLeft(wide + padding) : room.setTop(codeRoom_.bottom() + padding);
    return room;
}

void TrickView::arrange() {
    if (workspace_.view.showsBoard()) return;
    const bool switches = workspace_.trick.trick().switches > 0;
    QRect rest = rect();
    code_->setVisible(!switches);
    sentenceRoom_ = {};
    if (!switches) {
        const double tall = (theme().presenting ? 58 : 66) * theme().unit;
        sentenceRoom_ = {0, height() - tall, 1.0 * width(), tall};
        rest.setBottom(qRound(sentenceRoom_.top() - 3 * theme().unit));
        rest = placeCode(rest);
    }
    rows_->setGeometry(rest);
    if (!workspace_.playback.running()) setAccessibleDescription(spokenText(sentence()));
    update();
}

void TrickView::paint(QPainter& painter) {
    if (sentenceRoom_.isEmpty()) return;
    const Theme look = theme();
    drawBox(painter, shrunk(codeRoom_, 0.5), 8 * look.unit, look.panel, QPen(look.border, 1));
    if (!workspace_.quiz.awaitsAnswer()) paintSentence(painter, sentenceRoom_, sentence(), look);
}

}  // namespace bitqueens
