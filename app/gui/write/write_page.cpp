#include "write_page.h"

#include <ranges>

#include "counts_table.h"
#include "forms.h"
#include "preset_names.h"
#include "stage_view.h"
#include "tr.h"
#include "verdict_card.h"
#include "whole_program.h"

namespace bitqueens {
namespace {

QPushButton* pageButton(const char* name, const QString& text) {
    QPushButton* button = namedButton(name, text);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

/// The lines that set a program apart from ours.
QString summaryOf(const HoleTexts& texts) {
    constexpr int kLongest = 70;
    QStringList own;
    for (const Hole hole : kHoles) {
        if (!texts[hole].empty() && texts[hole] != textsOf(Preset::Right)[hole])
            own << shownCode(texts[hole]);
    }
    if (own.isEmpty()) own << Tr::tr("Unfinished");
    QString summary = own.join(";  ");
    if (summary.size() > kLongest) summary = summary.left(kLongest) + u'…';
    return summary.replace("&", "&&");
}

QMenu* menuUnder(QPushButton* button) {
    auto* menu = new QMenu(button);
    button->setAccessibleName(button->text());
    button->setText(button->text() + " ▾");
    popUpOnClick(button, menu);
    return menu;
}

}  // namespace

WritePage::WritePage(Write& write, Stage& stage, Appearance& appearance, QAction* checkProgram)
    : write_(write),
      stage_(stage),
      appearance_(appearance),
      board_(new StageView(stage, appearance)),
      column_(new QVBoxLayout(new QWidget)),
      holes_(new HolesView(write.draft, stage, appearance)),
      verdict_(new VerdictCard(write, stage, appearance)) {
    setObjectName("writePage");
    board_->setObjectName("writeStage");
    board_->setParent(this);
    column_->setContentsMargins({});
    column_->addWidget(holes_);
    column_->addWidget(verdict_, 1);
    column_->addWidget(new CountsTable(write.draft, appearance));
    column_->addStretch();
    column_->addLayout(makeButtons(checkProgram));
    scroller_->setWidget(column_->parentWidget());
    scroller_->setWidgetResizable(true);
    scroller_->setFrameShape(QFrame::NoFrame);
    scroller_->setFocusPolicy(Qt::NoFocus);
    appearance.bind(this, [this] { arrange(); });
}

QLayout* WritePage::makeButtons(QAction* checkProgram) {
    const Commands::Spec spec = commandFor(Preset::Blank);
    QPushButton* blank = pageButton(spec.name, spec.text);
    connect(blank, &QPushButton::clicked, this, [this] {
        write_.startFrom(textsOf(Preset::Blank));
        holes_->startTyping();
        scroller_->ensureVisible(0, 0);
    });
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    for (QPushButton* button : {blank, makeStartButton(), makeCopyButton()}) row->addWidget(button);
    row->addStretch();
    if (checkProgram == nullptr) return row;
    QPushButton* check = pageButton("checkFromWrite", Tr::tr("Check my program…"));
    check->setProperty("role", "primary");
    connect(check, &QPushButton::clicked, checkProgram, &QAction::trigger);
    row->addWidget(check);
    return row;
}

QPushButton* WritePage::makeStartButton() {
    QPushButton* button = pageButton("startFrom", Tr::tr("Start from"));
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
        const std::vector<HoleTexts> programs = write_.putAside();
        earlier->clear();
        for (const HoleTexts& texts : programs | std::views::drop(1))
            earlier->addAction(summaryOf(texts), this, [this, texts] { write_.startFrom(texts); });
        back->setEnabled(!programs.empty());
        earlier->menuAction()->setVisible(programs.size() > 1);
    });
    return button;
}

QPushButton* WritePage::makeCopyButton() {
    QPushButton* button = pageButton("copyTyped", Tr::tr("Copy"));
    QMenu* menu = menuUnder(button);
    const auto add = [&](const char* name, const QString& text, ProgramLanguage language) {
        const auto copy = [this, language] { write_.copy(window(), language); };
        menu->addAction(text, this, copy)->setObjectName(name);
    };
    add("copyCpp", Tr::tr("As a Whole &C++ Program"), ProgramLanguage::Cpp);
    add("copyPython", Tr::tr("As a Whole &Python Program"), ProgramLanguage::Python);
    followAll(
        button,
        [this, button, menu] {
            const bool whole = write_.draft.program() && !write_.draft.holeInError();
            button->setEnabled(whole);
            for (QAction* action : menu->actions()) action->setEnabled(whole);
        },
        write_.draft);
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
