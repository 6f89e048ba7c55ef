#include "gui/modes/write/write_page.h"

#include <ranges>

#include "gui/common/canvas.h"
#include "gui/common/card.h"
#include "gui/common/controls.h"
#include "gui/common/follow.h"
#include "gui/common/shapes.h"
#include "gui/common/text.h"
#include "gui/modes/write/write.h"
#include "gui/state/draft.h"
#include "gui/views/board/search_view.h"
#include "program/whole_program.h"

namespace bitqueens {
namespace {

/// The program's counts of the small open boards, above the right ones.
class CountsTable : public Canvas {
public:
    CountsTable(const Draft& draft, Appearance& appearance)
        : Canvas(appearance, Tr::tr("Counts of the open boards")), draft_(draft) {
        setObjectName("counts");
        observe(this, {appearance}, [this] { setFixedHeight(qRound(72 * theme().unit)); });
        observe(this, {draft}, [this] {
            QStringList spoken;
            for (const QStringList& row : rows()) spoken << row.join(' ');
            setAccessibleDescription(spoken.join('\n'));
            update();
        });
    }

private:
    /// The cells of each row, its heading first.
    std::array<QStringList, 3> rows() const {
        std::array<QStringList, 3> cells = {
            {{variableName(Variable::N)}, {Tr::tr("yours")}, {Tr::tr("right")}}};
        for (int n = 1; n <= kLargestWholeTrial; ++n) {
            cells[0] << QString::number(n);
            if (n > std::ssize(draft_.counts())) {
                cells[1] << "·";
            } else {
                const std::optional<Count> own = draft_.counts()[n - 1];
                cells[1] << (own ? countText(*own) : Tr::tr("stops"));
            }
            cells[2] << countText(countSolutions(Board(n), {}).value());
        }
        return cells;
    }

    void paint(QPainter& painter) override {
        const Theme look = theme();
        const std::array<QStringList, 3> cells = rows();
        const double heading = 66 * look.unit;
        const QSizeF size((width() - heading) / kLargestWholeTrial, height() / 3.0);
        for (int row = 0; row < std::ssize(cells); ++row) {
            drawText(painter, {12 * look.unit, row * size.height(), 0, size.height()},
                     cells[row][0], Theme::sans(14 * look.unit), look.muted, Qt::AlignLeft);
            // Counts that belong to the program before the half-typed one are faded.
            painter.setOpacity(row == 1 && draft_.boxInError() ? 0.45 : 1);
            for (int n = 1; n <= kLargestWholeTrial; ++n) {
                const QString& text = cells[row][n];
                const bool wrong =
                    row == 1 && n <= std::ssize(draft_.counts()) && text != cells[2][n];
                const QFont font = Theme::sans((row == 0 ? 14 : 17) * look.unit, wrong);
                drawText(painter,
                         {QPointF(heading + (n - 1) * size.width(), row * size.height()), size},
                         text, fittedFont(font, text, size.width() - 6),
                         wrong      ? look.deadEnd
                         : row == 0 ? look.muted
                                    : look.ink);
            }
            painter.setOpacity(1);
        }
    }

    const Draft& draft_;
};

/// The verdict on the program, or what its last step did while it is being stepped through. A
/// button leads from the user's own board to the mistake, and back.
class VerdictCard : public Card {
public:
    VerdictCard(Write& write, const Workspace& workspace, Appearance& appearance)
        : Card(appearance, "verdict", Tr::tr("Verdict"), {"mistake"}),
          write_(write),
          workspace_(workspace) {
        observe(
            this,
            {{workspace.playback, &Playback::moved}, write.draft, workspace.viewState, appearance},
            [this] { refresh(); });
    }

private:
    bool isWrong() const {
        const Draft& draft = write_.draft;
        return !draft.boxInError() && draft.judged() && draft.judged()->comparison;
    }

    bool isAtMistake() const {
        const auto& comparison = workspace_.viewState->comparison;
        return comparison && workspace_.playback.position() == comparison->place;
    }

    bool isStepping() const {
        return workspace_.viewState->program && workspace_.playback.position() != Position{} &&
               !isAtMistake() && !write_.draft.boxInError();
    }

    ButtonAction offer() const {
        using enum Write::Where;
        if (!isAtMistake() && isWrong())
            return {Tr::tr("Show the mistake"), [this] { write_.goTo(AtMistake); }};
        if (!workspace_.viewState->comparison || workspace_.view.flags().editsBoard) return {};
        return {Tr::tr("Run on my board"), [this] { write_.goTo(OnOwnBoard); }};
    }

    void refresh() {
        const Draft& draft = write_.draft;
        const bool showsVerdict = !isStepping() && !draft.boxInError() && draft.judged();
        present(
            {.prose = isStepping() ? proseOf(workspace_.snapshot()->sentence)
                                   : draftProse(draft, theme()),
             .buttons = {offer()},
             .fill = verdictFill(showsVerdict ? std::optional(!isWrong()) : std::nullopt, theme()),
             .isFleeting = workspace_.playback.running()});
    }

    Write& write_;
    const Workspace& workspace_;
};

/// The lines that set a program apart from ours.
QString summaryOf(const BoxTexts& texts) {
    constexpr int kLongest = 70;
    QStringList own;
    for (const CodeBox box : kBoxes) {
        if (!texts[box].empty() && texts[box] != textsOf(Preset::Right)[box])
            own << shownCode(texts[box]);
    }
    if (own.isEmpty()) own << Tr::tr("Unfinished");
    QString summary = own.join(";  ");
    if (summary.size() > kLongest) summary = summary.left(kLongest) + u'…';
    return summary.replace("&", "&&");
}

QMenu* menuUnder(QPushButton* button) {
    auto* menu = new QMenu(button);
    button->setAccessibleName(button->text());
    button->setText(button->text() + " ▼");
    popUpOnClick(button, menu);
    return menu;
}

}  // namespace

WritePage::WritePage(Write& write, Workspace& workspace, Appearance& appearance)
    : write_(write),
      appearance_(appearance),
      board_(new SearchView(workspace, appearance)),
      column_(new QVBoxLayout(new QWidget)),
      boxes_(new BoxesView(write.draft, workspace, appearance)),
      verdict_(new VerdictCard(write, workspace, appearance)) {
    setObjectName("writePage");
    board_->setObjectName("writeStage");
    board_->setParent(this);
    column_->setContentsMargins({});
    column_->addWidget(boxes_);
    column_->addWidget(verdict_, 1);
    column_->addWidget(new CountsTable(write.draft, appearance));
    column_->addStretch();
    column_->addLayout(makeButtons());
    scroller_->setWidget(column_->parentWidget());
    scroller_->setWidgetResizable(true);
    scroller_->setFrameShape(QFrame::NoFrame);
    scroller_->setFocusPolicy(Qt::NoFocus);
    observe(this, {appearance}, [this] { arrange(); });
}

QLayout* WritePage::makeButtons() {
    const Commands::Spec spec = commandFor(Preset::Blank);
    QPushButton* blank = barButton(spec.name, spec.text, [this] {
        write_.startFrom(textsOf(Preset::Blank));
        boxes_->startTyping();
        scroller_->ensureVisible(0, 0);
    });
    return hbox({blank, makeStartButton(), makeCopyButton(), kStretch}, 4);
}

QPushButton* WritePage::makeStartButton() {
    QPushButton* button = barButton("startFrom", Tr::tr("Start from"));
    QMenu* menu = menuUnder(button);
    const auto add = [this](QMenu* to, Preset preset) {
        to->addAction(commandFor(preset).text, this,
                      [this, preset] { write_.startFrom(textsOf(preset)); });
    };
    add(menu, Preset::Right);
    QMenu* mistakes = menu->addMenu(Tr::tr("A Common &Mistake"));
    for (const Preset preset : kCommonMistakes) add(mistakes, preset);
    QAction* back = menu->addAction(Tr::tr("What I Had &Typed"), this, [this] {
        if (const auto programs = write_.putAside(); !programs.empty())
            write_.startFrom(programs.front());
    });
    back->setObjectName("bringBack");
    QMenu* earlier = menu->addMenu(Tr::tr("What I Had Typed &Earlier"));
    earlier->setObjectName("earlierPrograms");
    connect(menu, &QMenu::aboutToShow, this, [this, back, earlier] {
        const std::vector<BoxTexts> programs = write_.putAside();
        earlier->clear();
        for (const BoxTexts& texts : programs | std::views::drop(1))
            earlier->addAction(summaryOf(texts), this, [this, texts] { write_.startFrom(texts); });
        back->setEnabled(!programs.empty());
        earlier->menuAction()->setVisible(programs.size() > 1);
    });
    return button;
}

QPushButton* WritePage::makeCopyButton() {
    QPushButton* button = barButton("copyTyped", Tr::tr("Copy"));
    QMenu* menu = menuUnder(button);
    const auto add = [&](const char* name, const QString& text, ProgramLanguage language) {
        const auto copy = [this, language] { write_.copy(window(), language); };
        menu->addAction(text, this, copy)->setObjectName(name);
    };
    add("copyCpp", Tr::tr("As a Whole &C++ Program"), ProgramLanguage::Cpp);
    add("copyPython", Tr::tr("As a Whole &Python Program"), ProgramLanguage::Python);
    observe(button, {write_.draft}, [this, button, menu] {
        const bool whole = write_.draft.program() && !write_.draft.boxInError();
        button->setEnabled(whole);
        for (QAction* action : menu->actions()) action->setEnabled(whole);
    });
    return button;
}

void WritePage::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void WritePage::arrange() {
    const double unit = appearance_.theme().unit;
    const int gap = appearance_.scaled(9);
    const int side = qRound(std::min(width() * (width() < 1200 ? 0.53 : 0.5), 700 * unit));
    board_->setGeometry(gap, gap, width() - side - 2 * gap, height() - 2 * gap);
    QRect right(width() - side, gap, side - appearance_.scaled(12), height() - 2 * gap);
    column_->setSpacing(gap);
    verdict_->setMinimumHeight(qRound(100 * unit));
    verdict_->setMaximumHeight(qRound(190 * unit));

    // In a low window the rest scrolls, but the verdict stays in sight of whoever is typing.
    const bool low = right.height() < 510 * unit;
    if (low != (verdict_->parentWidget() == this)) {
        low ? verdict_->setParent(this) : column_->insertWidget(1, verdict_, 1);
        verdict_->show();
    }
    if (low) {
        right.setHeight(right.height() - verdict_->minimumHeight() - gap);
        verdict_->setGeometry(right.left(), right.bottom() + gap, right.width(),
                              verdict_->minimumHeight());
    }
    scroller_->setGeometry(right);
}

}  // namespace bitqueens
