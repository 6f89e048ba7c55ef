
#include <algorithm>
#include <map>

#include "gui/common/follow.h"
#include "gui/common/shapes.h"
#include "gui/common/teaching_sentences.h"
#include "gui/common/text.h"
#include "gui/modes/mode.h"
#include "gui/views/bits/operator_view.h"
#include "gui/views/bits/trick_view.h"
#include "gui/views/board/search_view.h"
#include "gui/views/code/boxes_view.h"
#include "gui/views/code/code_painter.h"
#include "gui/views/code/guide.h"
#include "gui/views/code/stack_painter.h"
#include "gui/views/tree/tree_view.h"
#include "program/step_sentences.h"

namespace bitqueens {
namespace {

constexpr int kFewestCodeRows = 3;

constexpr int kCodeRowsAboveAStack = 6;

bool isAtRest(const Workspace& workspace) {
    return workspace.playback.position() == Position{} && workspace.view.editable();
}

SourceView codeOnShow(const Workspace& workspace) {
    const std::optional<ProgramPart> part = workspace.view.flags().part;
    return part ? sourceOf(*part, currentNotation(), workspace.viewState->rules.bit0)
                : workspace.snapshot()->source;
}

/// Under the heading of the call stack, which is empty before the search starts.
void paintWelcome(QPainter& painter, QRectF area, const Board& board, const Theme& theme) {
    const Prose words = {{Tr::tr("The puzzle: put a queen in every row of this %1×%1 board, so "
                                 "that no two share a column or a diagonal.")
                              .arg(board.size())},
                         {Tr::tr("New to binary, or to & and |? Choose Lessons, at the top."),
                          false, theme.row, true}};
    area.adjust(6 * theme.unit, 50 * theme.unit, -10 * theme.unit, 0);
    const double height = proseHeight(words, area.width(), theme) + 10 * theme.unit;
    if (height > area.height()) return;
    area.setHeight(height);
    paintProse(painter, area, words, theme);
}

/// The board on the left and a column of panels on the right, or else a trick.
class SearchPage : public QWidget {
public:
    SearchPage(Workspace& workspace, Modes& modes, Appearance& appearance);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addPanel(Panel panel, Canvas* canvas);
    void arrange();
    void arrangeTrick();
    void arrangeColumn(QRect column);
    int operatorsHeight() const;
    bool shows(Panel panel) const { return workspace_.view.shows(panel); }

    Workspace& workspace_;
    Appearance& appearance_;
    SearchView* board_;
    QWidget* trick_;
    Canvas* tally_;
    GuideCard* guide_;
    BoxesView* boxes_;
    std::map<Panel, Canvas*> panels_;
};

SearchPage::SearchPage(Workspace& workspace, Modes& modes, Appearance& appearance)
    : workspace_(workspace),
      appearance_(appearance),
      board_(new SearchView(workspace, appearance)),
      trick_(new TrickView(workspace, appearance)),
      tally_(new Canvas(appearance, Tr::tr("The count so far"),
                        [&workspace](QPainter& painter, const QRectF& area, const Theme& theme) {
                            drawText(painter, area,
                                     tallyText(workspace.viewState->board.size(),
                                               workspace.playback.tally()),
                                     Theme::sans(17 * theme.unit, true), theme.ink, Qt::AlignLeft);
                        })),
      guide_(new GuideCard(workspace.view, appearance)),
      boxes_(new BoxesView(workspace.draft, workspace, appearance)) {
    for (QWidget* part : std::initializer_list<QWidget*>{board_, trick_, tally_, guide_, boxes_})
        part->setParent(this);
    const Playback& playback = workspace.playback;
    addPanel(Panel::Code,
             new Canvas(appearance, Tr::tr("Code"),
                        [&](QPainter& painter, const QRectF& area, const Theme& theme) {
                            paintCode(painter, area, codeOnShow(workspace), theme);
                        }));
    addPanel(Panel::Sentence,
             new Canvas(appearance, Tr::tr("What this step did"),
                        [&](QPainter& painter, const QRectF& area, const Theme& theme) {
                            paintSentence(painter, area, proseOf(workspace.snapshot()->sentence),
                                          theme);
                        }));
    addPanel(Panel::Stack,
             new Canvas(appearance, Tr::tr("Call stack"),
                        [&](QPainter& painter, const QRectF& area, const Theme& theme) {
                            paintStack(painter, area, *workspace.snapshot(), theme);
                            if (isAtRest(workspace))
                                paintWelcome(painter, area, workspace.viewState->board, theme);
                        }));
    addPanel(Panel::Workbench,
             new Canvas(appearance, Tr::tr("Operators"),
                        [&](QPainter& painter, const QRectF& area, const Theme& theme) {
                            if (workspace.quiz.question()) return;
                            paintStepRows(painter, area, *workspace.snapshot(), playback.phase(),
                                          theme);
                        }));
    connect(&playback, &Playback::animated, this, [this] { panels_[Panel::Workbench]->update(); });
    connect(&playback, &Playback::moved, tally_, [this] { tally_->update(); });
    connect(&playback, &Playback::controlsChanged, this, &SearchPage::arrange);
    tally_->setObjectName("countSoFar");
    panels_[Panel::Workbench]->setObjectName("operators");
    panels_[Panel::Code]->setObjectName("code");
    panels_[Panel::Stack]->setObjectName("stack");
    panels_[Panel::Sentence]->setObjectName("sentence");
    addPanel(Panel::Tree, new TreeView(workspace.playback, appearance));
    const auto refresh = [this, &modes] {
        // A mode is not asked while it is being entered or left.
        if (modes.isSwitching()) return;
        guide_->setGuide(modes.current().guide(appearance_.theme()));
        arrange();
        update();
    };
    connect(&playback, &Playback::moved, this, [this, refresh] {
        if (workspace_.playback.running()) return;
        const Sentence said = workspace_.snapshot()->sentence;
        panels_[Panel::Sentence]->setAccessibleDescription(
            toQString(said.headline + ' ' + said.detail));
        refresh();
    });
    observe(this,
            {modes, workspace.viewState, workspace.view, workspace.quiz, workspace.draft,
             workspace.trick, appearance},
            refresh);
    // Later, once the boxes are in sight. In front of a class the arrows belong to the clicker.
    connect(
        &workspace.draft, &Draft::started, this,
        [this] {
            if (!boxes_->isVisible()) return;
            workspace_.view.presenting() ? parentWidget()->setFocus() : boxes_->startTyping();
        },
        Qt::QueuedConnection);
}

void SearchPage::addPanel(Panel panel, Canvas* canvas) {
    panels_[panel] = canvas;
    canvas->setParent(this);
    connect(&workspace_.playback, &Playback::moved, canvas, [canvas] { canvas->update(); });
}

void SearchPage::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void SearchPage::arrangeTrick() {
    const int gap = appearance_.scaled(9);
    const bool switches = workspace_.trick.trick().switches > 0;
    const int wide = switches ? std::min(width() - 2 * gap, qRound(900 * appearance_.theme().unit))
                              : width() - 2 * gap;
    const int wanted = guide_->heightWanted(wide);
    int share = std::min(wanted, height() * (workspace_.view.flags().scripted ? 36 : 27) / 100);
    // The card's share is fixed as far as may be, so that the switches hold still when its words
    // change.
    if (switches && wanted > 0)
        share = std::clamp(wanted, height() * 42 / 100, height() * 58 / 100);
    guide_->setGeometry((width() - wide) / 2, gap, wide, std::min(share, wanted));
    guide_->setVisible(share > 0);
    const int top = share > 0 ? share + gap * 3 / 2 : gap;
    trick_->setGeometry(gap, top, width() - 2 * gap, height() - top - gap);
    tally_->hide();
    for (const auto& [panel, canvas] : panels_) canvas->hide();
}

void SearchPage::arrange() {
    board_->setVisible(!shows(Panel::Trick));
    trick_->setVisible(shows(Panel::Trick));
    boxes_->setVisible(workspace_.view.flags().writes);
    if (shows(Panel::Trick)) return arrangeTrick();

    const int gap = appearance_.scaled(9);
    // The code's type can only grow with the column, so larger text takes a little from the board.
    double share = shows(Panel::Code) || workspace_.view.flags().writes
                       ? 0.47 + 0.1 * (appearance_.textScale() - 1)
                       : 0.42;
    if (appearance_.theme().presenting) share = width() * 3 < height() * 5 ? 0.56 : 0.54;
    const bool hasColumn = guide_->heightWanted(width()) > 0 || operatorsHeight() > 0 ||
                           std::ranges::any_of(panels_, [this](const auto& entry) {
                               return entry.first != Panel::Workbench && shows(entry.first);
                           });
    const int side =
        hasColumn ? qRound(std::min(width() * share, 616 * appearance_.theme().unit)) : 0;
    const QRect left(gap, gap, width() - side - 2 * gap, height() - 2 * gap);
    board_->setGeometry(left);
    arrangeColumn(
        {width() - side, gap, std::max(side - appearance_.scaled(14), 100), left.height()});
}

int SearchPage::operatorsHeight() const {
    const Theme& theme = appearance_.theme();
    if (!theme.presenting || !workspace_.showsOperators()) return 0;
    return std::min(qRound(27 * theme.unit) * workspace_.snapshot()->operators.mostLines,
                    height() / 4);
}

void SearchPage::arrangeColumn(QRect column) {
    const Theme& theme = appearance_.theme();
    const int gap = appearance_.scaled(9);
    const auto units = [&](double length) { return qRound(length * theme.unit); };
    // Panels get their turn from the top. One that is left too little room is not shown.
    const auto stackUp = [&](QWidget* panel, bool wanted, int height, int least) {
        height = std::min(height, column.height());
        panel->setVisible(wanted && height >= least);
        if (panel->isHidden()) return;
        panel->setGeometry(column.left(), column.top(), column.width(), height);
        column.setTop(column.top() + height + gap);
    };
    const bool writes = workspace_.view.flags().writes;
    const int boxes = writes ? boxes_->heightForWidth(column.width()) : 0;
    const int guide = std::min(guide_->heightWanted(column.width()),
                               std::max(column.height() - boxes - gap, column.height() / 4));
    // The boxes hold still under the typist's eyes while the words below them change.
    stackUp(
        tally_,
        theme.presenting && guide == 0 && !writes && !column.isEmpty() && shows(Panel::Sentence),
        units(22), 0);
    stackUp(boxes_, writes, boxes, 0);
    stackUp(guide_, guide > 0, guide, 0);

    // The code gives up rows before it gives up type, and the sentence keeps its room if it can.
    const auto snapshot = workspace_.snapshot();
    const int said = qCeil(sentenceHeight(proseOf(snapshot->sentence), column.width(), theme));
    const int sentenceRoom =
        std::max(units(theme.presenting ? 76 : 66), theme.presenting ? said : 0);
    const auto codeOf = [&](int rows) {
        return qCeil(codeHeight(codeOnShow(workspace_), column.width(), theme, rows));
    };
    const int operators = operatorsHeight();
    const int forCode = column.height() - (shows(Panel::Sentence) ? sentenceRoom + gap : 0) -
                        (operators > 0 ? operators + gap : 0);
    const int fewRows = codeOf(kFewestCodeRows);
    const bool teachesTheStack =
        workspace_.view.flags().scripted && (shows(Panel::Stack) || shows(Panel::Tree));
    const int mostRows = teachesTheStack && theme.presenting ? kCodeRowsAboveAStack : INT_MAX;
    stackUp(panels_[Panel::Code], shows(Panel::Code),
            std::clamp(forCode, fewRows, codeOf(mostRows)), fewRows);
    stackUp(panels_[Panel::Workbench], operators > 0, operators, 0);
    stackUp(panels_[Panel::Sentence], shows(Panel::Sentence), sentenceRoom,
            theme.presenting ? said : units(40));
    // On a projector these are only for a lesson that is about them.
    if (theme.presenting && !workspace_.view.flags().scripted) column.setHeight(0);

    const int leastStack = units(80);
    const int leastTree = units(90);
    const bool both = shows(Panel::Stack) && shows(Panel::Tree) &&
                      column.height() >= leastStack + gap + leastTree;
    const int wholeStack = units(20 * (workspace_.viewState->board.size() + 2));
    const int besideTree =
        std::max(leastStack, std::min(wholeStack, column.height() - gap - units(126)));
    stackUp(panels_[Panel::Stack], shows(Panel::Stack), both ? besideTree : column.height(),
            units(40));
    stackUp(panels_[Panel::Tree], shows(Panel::Tree), units(330), leastTree);
}

}  // namespace

QWidget* makeSearchPage(Workspace& workspace, Modes& modes, Appearance& appearance) {
    return new SearchPage(workspace, modes, appearance);
}

}  // namespace bitqueens
