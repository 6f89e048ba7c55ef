#include "gui/modes/explore/explore_page.h"

#include <QCheckBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpressionValidator>
#include <QTableView>
#include <functional>

#include "gui/common/canvas.h"
#include "gui/common/card.h"
#include "gui/common/controls.h"
#include "gui/common/follow.h"
#include "gui/common/prose.h"
#include "gui/common/shapes.h"
#include "gui/common/text.h"
#include "gui/documents/document.h"
#include "gui/modes/explore/explore.h"
#include "gui/modes/explore/explore_sentences.h"
#include "gui/modes/explore/explorer.h"
#include "gui/modes/explore/gallery.h"
#include "search/attacks.h"

namespace bitqueens {
namespace {

/// On a screen too low for both, the edits give way to the gallery.
constexpr int kLeastGalleryHeight = 180;

/// Explore's words: what stands out in the map, why there is no solution, what is still being
/// worked out, or that the board is a puzzle.
class FindingsCard : public Card {
public:
    FindingsCard(Document& board, const LiveCount& count, Explorer& explorer,
                 Appearance& appearance)
        : Card(appearance, "findings", Tr::tr("Findings"), {"findingsButton", "checkPuzzle"}),
          board_(board),
          count_(count),
          explorer_(explorer) {}

    void refresh() {
        Content now = content();
        now.fill = theme().panel;
        now.outline = QPen(theme().border, 1);
        present(now);
    }

private:
    Content content() const {
        if (board_.hidesAnswer()) return puzzle();
        Prose prose = findings();
        const auto remark = [&](const QString& text) {
            prose.push_back({text, false, theme().muted, !prose.empty()});
        };
        const std::optional<double> seconds = explorer_.secondsToExact();
        if (const auto progress = explorer_.progress()) {
            if (count_->count == Count{0}) {
                remark(Tr::tr("Working out which squares matter…"));
            } else {
                remark(seconds ? Tr::tr("Looking for a solution…")
                               : Tr::tr("Exact map: %1").arg(progressText(*progress)));
            }
            return {prose, {{Tr::tr("Stop"), [this] { explorer_.stop(); }}}};
        }
        if (explorer_.stopped()) {
            remark(Tr::tr("Stopped before it was done."));
            return {prose, {{Tr::tr("Start again"), [this] { explorer_.resume(); }}}};
        }
        if (prose.empty()) remark(Tr::tr("Out of date: updating…"));
        if (!seconds) return {prose};
        remark(Tr::tr("It sharpens while you look. Time for the exact map: %1.")
                   .arg(durationText(*seconds)));
        if (*seconds > kHopelessSeconds) return {prose};
        return {prose, {{Tr::tr("Make the exact map"), [this] { explorer_.mapExactly(); }}}};
    }

    Content puzzle() const {
        const Board& board = board_.board();
        const std::vector<Square> pins = board.squaresWith(Cell::Pinned);
        const auto reveal = [this] {
            // Wrong pins would hide the answer. Undo brings them back.
            Board unpinned = board_.board();
            for (const Square pin : unpinned.squaresWith(Cell::Pinned))
                unpinned.set(pin, Cell::Open);
            if (count_->count == Count{0}) board_.edit(unpinned);
            board_.showAnswer();
        };
        const bool judged = std::ssize(pins) >= board.size() || explorer_.askedToJudge();
        const auto judge = [this] { explorer_.askToJudge(); };
        if (std::ssize(pins) == board.size() && clashesAmong(pins).empty()) {
            return {{{Tr::tr("Solved! That is the only solution."), true, theme().rd}},
                    {{Tr::tr("Done"), reveal}}};
        }
        return {
            {{Tr::tr("A puzzle: this board has exactly one solution."), true},
             {Tr::tr("Pin %1 queens on the open squares, no two in one row, column or diagonal. So "
                     "far: %2.")
                  .arg(board.size())
                  .arg(pins.size())},
             judged ? verdict() : Paragraph()},
            {{Tr::tr("Show the answer"), reveal},
             pins.empty() ? ButtonAction() : ButtonAction{Tr::tr("Check my queens"), judge}}};
    }

    Paragraph verdict() const {
        if (count_->count == Count{0}) {
            return {Tr::tr("No solution has all of these queens. Click one again to take her off."),
                    true, theme().deadEnd, true};
        }
        if (count_->count || !explorer_.analysis().solution.empty())
            return {Tr::tr("Right so far."), true, theme().rd, true};
        return {Tr::tr("Looking for a solution…"), false, theme().muted, true};
    }

    Prose findings() const {
        const Analysis& analysis = explorer_.analysis();
        if (!analysis.heat && count_->count != Count{0}) return {};
        if (analysis.heat && analysis.filter == HeatFilter{} &&
            explorer_.mode() != Explorer::Mode::All) {
            return {{explorer_.mode() == Explorer::Mode::Change
                         ? Tr::tr("Block or pin a square to see what that changes.")
                         : Tr::tr("Click an open square to see the solutions with a queen on it."),
                     true}};
        }
        Prose prose = describeFinding(board_.board(), analysis, theme());
        if (!analysis.solution.empty()) prose.push_back({Tr::tr("The queens show one solution.")});
        return prose;
    }

    Document& board_;
    const LiveCount& count_;
    Explorer& explorer_;
};

class EditRows : public QAbstractTableModel {
public:
    enum Column { Edit, Solutions, Change, Columns };

    EditRows(const LiveCount& count, QObject* parent)
        : QAbstractTableModel(parent), count_(count) {}

    /// The view keeps its place unless rows have come or gone. Returns whether they have.
    bool refresh() {
        const int rows = static_cast<int>(count_.edits().entries().size());
        if (rows == rows_) {
            emit dataChanged(index(0, Edit), index(rows - 1, Change));
            return false;
        }
        beginResetModel();
        rows_ = rows;
        endResetModel();
        return true;
    }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : rows_; }
    int columnCount(const QModelIndex& /*parent*/) const override { return Columns; }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (role != Qt::DisplayRole || orientation != Qt::Horizontal) return {};
        return QStringList{Tr::tr("Your edits"), Tr::tr("Solutions"), Tr::tr("Change")}.at(section);
    }

    QVariant data(const QModelIndex& cell, int role) const override {
        const auto& entries = count_.edits().entries();
        if (role == Qt::TextAlignmentRole && cell.column() != Edit)
            return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
        if (role != Qt::DisplayRole || cell.row() >= std::ssize(entries)) return {};
        const EditList::Entry& entry = entries[cell.row()];
        if (cell.column() == Edit) return count_.edits().nameOf(cell.row());
        if (cell.column() == Change) return changeOf(entry);
        if (entry.count) return countText(*entry.count);
        if (!entry.estimate) return Tr::tr("not counted");
        const Estimate& estimate = *entry.estimate;
        if (estimate.hits == 0) return "?";
        // Without its margin, a block could seem to have added solutions.
        return "≈ " + roughText(estimate.count) + " ±" +
               shareText((estimate.high - estimate.low) / 2 / estimate.count);
    }

private:
    /// Only between exact counts: two estimates differ by chance as much as by a click.
    QString changeOf(const EditList::Entry& entry) const {
        const EditList::Entry* from = entry.from ? count_.edits().find(*entry.from) : nullptr;
        if (from == nullptr || !from->count || !entry.count) return {};
        const auto [less, more] = std::minmax(*from->count, *entry.count);
        return signOf(static_cast<double>(*entry.count) - static_cast<double>(*from->count)) +
               countText(more - less);
    }

    const LiveCount& count_;
    int rows_ = 0;
};

QTableView* editTableOf(const Workspace& workspace, Document& board) {
    auto* table = new QTableView;
    auto* rows = new EditRows(workspace.count, table);
    table->setObjectName("edits");
    table->setAccessibleName(Tr::tr("Your edits"));
    table->setModel(rows);
    table->setSelectionBehavior(QTableView::SelectRows);
    table->setSelectionMode(QTableView::SingleSelection);
    table->setFocusPolicy(Qt::TabFocus);
    table->setTabKeyNavigation(false);
    table->setWordWrap(false);
    table->setShowGrid(false);
    table->verticalHeader()->hide();
    table->horizontalHeader()->setSectionsClickable(false);
    table->horizontalHeader()->setResizeContentsPrecision(0);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->horizontalHeader()->setSectionResizeMode(EditRows::Edit, QHeaderView::Stretch);

    const EditList& edits = workspace.count.edits();
    const auto goBack = [&](const QModelIndex& cell) {
        if (workspace.view.editable()) board.edit(edits.entries().at(cell.row()).board);
    };
    QObject::connect(table, &QTableView::clicked, table, goBack);
    QObject::connect(table, &QTableView::activated, table, goBack);
    observe(
        table, {workspace.count, workspace.view},
        [table, rows, &edits, &board, &view = workspace.view, picked = Board()]() mutable {
            table->setEnabled(view.editable());
            const bool reset = rows->refresh();
            const EditList::Entry* shown = edits.find(board.board());
            if (shown == nullptr || (std::exchange(picked, shown->board) == shown->board && !reset))
                return;
            const QModelIndex cell =
                rows->index(static_cast<int>(shown - edits.entries().data()), 0);
            table->setCurrentIndex(cell);
            table->scrollTo(cell);
        });
    return table;
}

/// The edits with their counts. A click on one returns to its board.
QWidget* makeEditPanel(const Workspace& workspace, Document& board, const Callback& exportAll) {
    auto* grid = new QGridLayout;
    grid->addWidget(editTableOf(workspace, board), 0, 0, 1, 2);
    grid->addWidget(plainLabel(Tr::tr("Click one to return to its board."), "muted"), 1, 0);
    grid->addWidget(barButton("exportEdits", Tr::tr("Export the list…"), exportAll), 1, 1);
    grid->setColumnStretch(0, 1);
    return withLayout(grid);
}

QString galleryCaption(const Gallery& gallery) {
    if (gallery.selection()) {
        return (gallery.grouped() ? Tr::tr("Group %1 of %2") : Tr::tr("Solution %1 of %2"))
            .arg(countText(*gallery.selection() + 1), countText(gallery.size().value()));
    }
    if (!gallery.size()) return Tr::tr("counting…");
    if (gallery.grouped()) return Tr::tr("Groups: %1").arg(countText(*gallery.size()));
    return Tr::tr("Pick one to see it on the board.");
}

/// The heat map on the left; its filters, the findings, the gallery and the edits on the right.
class ExplorePage : public QWidget {
public:
    using Watch = std::function<void(const Path& solution)>;

    ExplorePage(Workspace& workspace, Document& board, Explorer& explorer, Gallery& gallery,
                Appearance& appearance, const Watch& watchArrival, const Callback& exportEdits)
        : board_(board),
          count_(workspace.count),
          explorer_(explorer),
          appearance_(appearance),
          heat_(new HeatView(workspace, board, explorer, gallery, appearance)),
          filters_(makeFilterRow(explorer)),
          findings_(new FindingsCard(board, workspace.count, explorer, appearance)),
          gallery_(new GalleryView(gallery, appearance)),
          galleryPanel_(makeGalleryPanel(gallery, watchArrival)),
          editPanel_(makeEditPanel(workspace, board, exportEdits)) {
        for (QWidget* part :
             std::initializer_list<QWidget*>{heat_, filters_, findings_, galleryPanel_, editPanel_})
            part->setParent(this);
        observe(this, {board, explorer, appearance}, [this] { arrange(); });
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override {
        cardHeight_ = 0;
        arrange();
    }

private:
    QWidget* makeGalleryPanel(Gallery& gallery, const Watch& watchArrival) {
        auto* number = new QLineEdit;
        number->setObjectName("goTo");
        number->setPlaceholderText(Tr::tr("Go to number…"));
        number->setAccessibleName(number->placeholderText());
        number->setValidator(
            new QRegularExpressionValidator(QRegularExpression("[0-9][0-9,]{0,18}"), number));
        connect(number, &QLineEdit::returnPressed, this, [this, number] {
            gallery_->goTo(std::max<Count>(number->text().remove(',').toULongLong(), 1) - 1);
            number->clear();
            gallery_->setFocus();
        });
        auto* grouped = new QCheckBox(Tr::tr("Group by symmetry"));
        grouped->setObjectName("grouped");
        grouped->setFocusPolicy(Qt::TabFocus);
        grouped->setChecked(gallery.grouped());
        grouped->setToolTip(
            Tr::tr("Solutions are alike if a turn or a mirror of this very board takes one to the "
                   "other."));
        connect(grouped, &QCheckBox::toggled, &gallery, &Gallery::setGrouped);
        QLabel* caption = plainLabel({}, "muted");
        caption->setObjectName("galleryCaption");
        QPushButton* watch =
            barButton("watchArrive", Tr::tr("Watch it being found"),
                      [watchArrival, &gallery] { watchArrival(gallery.selected()->queens); });
        observe(this, {gallery}, [=, &gallery] {
            caption->setText(galleryCaption(gallery));
            watch->setEnabled(gallery.selected() != nullptr);
            number->setPlaceholderText(gallery.grouped() ? Tr::tr("Go to group…")
                                                         : Tr::tr("Go to number…"));
        });

        auto* grid = new QGridLayout;
        grid->addWidget(grouped, 0, 0);
        grid->addWidget(number, 0, 1);
        grid->addWidget(gallery_, 1, 0, 1, 2);
        grid->addWidget(caption, 2, 0);
        grid->addWidget(watch, 2, 1);
        grid->setRowStretch(1, 1);
        grid->setColumnStretch(0, 1);
        return withLayout(grid);
    }

    QWidget* makeFilterRow(Explorer& explorer) {
        using enum Explorer::Mode;
        auto* panel = new QWidget;
        auto* choices = new QActionGroup(panel);
        const auto add = [&](const char* name, const QString& text, Explorer::Mode mode) {
            QAction* action = choices->addAction(text);
            action->setObjectName(name);
            action->setCheckable(true);
            connect(action, &QAction::triggered, this,
                    [&explorer, mode] { explorer.setMode(mode); });
            observe(action, {explorer},
                    [&explorer, action, mode] { action->setChecked(explorer.mode() == mode); });
        };
        add("allSolutions", Tr::tr("All solutions"), All);
        add("lastChange", Tr::tr("Last change"), Change);
        add("throughSquare", Tr::tr("Through a square"), Through);
        return withLayout(segmentsFor(choices), panel);
    }

    void arrange() {
        const int gap = appearance_.scaled(9);
        const int side = width() * 43 / 100;
        heat_->setGeometry(gap, gap, width() - side - 2 * gap, height() - 2 * gap);
        QRect column(width() - side, gap, side - appearance_.scaled(14), height() - 2 * gap);
        const auto stack = [&](QWidget* part, int tall) {
            part->setGeometry(column.left(), column.top(), column.width(), tall);
            column.setTop(column.top() + tall + gap);
        };
        const bool none = count_->count == Count{0};
        filters_->setVisible(!board_.hidesAnswer());
        filters_->setEnabled(!none);
        if (!board_.hidesAnswer()) stack(filters_, filters_->sizeHint().height());
        if (std::exchange(boardSize_, board_.board().size()) != board_.board().size())
            cardHeight_ = 0;
        findings_->refresh();
        const int needed = findings_->heightWanted(column.width());
        // A long explanation has no gallery below it, and must not leave a tall card behind.
        if (!none && !board_.hidesAnswer()) cardHeight_ = std::max(cardHeight_, needed);
        stack(findings_, std::max(cardHeight_, needed));
        const std::optional<Count> solutions = explorer_.solutionsOfSubject();
        // Until it is known whether there is a list, it stays as it was: the page must not flash.
        if (solutions || explorer_.secondsToExact() || board_.hidesAnswer())
            galleryPanel_->setVisible(solutions.value_or(0) > 0 && !board_.hidesAnswer());
        // A puzzle's counts would give its pins away.
        const int room = galleryPanel_->isHidden() ? column.height() : height() * 30 / 100;
        editPanel_->setVisible(!board_.hidesAnswer() &&
                               column.height() >= editPanel_->minimumSizeHint().height() &&
                               (galleryPanel_->isHidden() ||
                                column.height() - room >= appearance_.scaled(kLeastGalleryHeight)));
        if (!galleryPanel_->isHidden())
            stack(galleryPanel_, column.height() - (editPanel_->isHidden() ? 0 : room + gap));
        editPanel_->setGeometry(column);
    }

    const Document& board_;
    const LiveCount& count_;
    const Explorer& explorer_;
    Appearance& appearance_;
    QWidget* heat_;
    QWidget* filters_;
    FindingsCard* findings_;
    GalleryView* gallery_;
    QWidget* galleryPanel_;
    QWidget* editPanel_;
    /// The card does not shrink from click to click, so that the gallery holds still.
    int cardHeight_ = 0;
    int boardSize_ = 0;
};

}  // namespace

HeatView::HeatView(Workspace& workspace, const Document& board, Explorer& explorer,
                   const Gallery& gallery, Appearance& appearance)
    : BoardView(workspace, appearance, Tr::tr("Heat map"),
                [this](QPainter& painter, const QRectF& area, const Theme& theme) {
                    paintHeat(painter, scene());
                    const Caption said = sentence();
                    if (said.headline.isEmpty()) return;
                    const double side = std::max(4.0, (area.width() - 660 * theme.unit) / 2);
                    paintSentence(painter,
                                  area.adjusted(side, area.height() - sentenceHeight(), -side, -3),
                                  proseOf(said.headline, said.detail), theme);
                }),
      board_(board),
      explorer_(explorer),
      gallery_(gallery) {
    setObjectName("heat");
    connect(&explorer, &Explorer::changed, this, [this] { update(); });
    connect(&gallery, &Gallery::changed, this, [this] { update(); });
}

BoardLayout HeatView::boardLayout() const {
    return {QRectF(rect()).adjusted(0, 0, 0, -sentenceHeight() - 6),
            workspace().viewState->board,
            workspace().viewState->rules.bit0,
            theme().unit,
            {.zoom = zoom(), .bits = false, .workbenchLines = kLegendLines, .margins = false}};
}

HeatScene HeatView::scene() const {
    HeatScene scene{workspace().viewState->board, boardLayout(), theme(), pointer()};
    if (board_.hidesAnswer()) return scene;
    const Analysis* old = explorer_.outOfDate();
    scene.analysis = old != nullptr ? *old : explorer_.analysis();
    scene.outOfDate = old != nullptr;
    if (const ListedSolution* picked = gallery_.selected())
        scene.analysis.solution = picked->queens;
    return scene;
}

bool HeatView::pick(Square square, Qt::KeyboardModifiers keys) {
    const bool looks =
        explorer_.mode() == Explorer::Mode::Through || keys.testFlag(Qt::ControlModifier);
    if (!looks || board_.hidesAnswer() || workspace().count->count == Count{0}) return false;
    explorer_.lookThrough(square);
    return true;
}

Caption HeatView::sentence() const {
    const Analysis& analysis = explorer_.analysis();
    if (board_.hidesAnswer()) return {};
    if (explorer_.outOfDate() != nullptr) return {Tr::tr("Out of date: updating…")};
    const auto square = pointer() ? boardLayout().squareAt(*pointer()) : std::nullopt;
    if (!analysis.heat) {
        return square && analysis.gains
                   ? describeSquare(workspace().viewState->board, analysis, *square)
                   : Caption();
    }
    Caption said = square ? describeSquare(workspace().viewState->board, analysis, *square)
                          : Caption{describeMap(workspace().viewState->board, analysis),
                                    Tr::tr("Point at a square to read it.")};
    if (explorer_.mode() == Explorer::Mode::Through)
        said.detail = Tr::tr("A click picks a square, and leaves the board as it is.");
    return said;
}

QWidget* Explore::makePage(const WindowParts& parts) {
    return new ExplorePage(
        workspace(), board_, explorer, gallery, parts.appearance,
        [this](const Path& solution) {
            const Position place{solution, Instruction::CountSolution};
            emit done();
            workspace().playback.playInto(place);
        },
        [action = parts.commands.action("exportEditList")] { action->trigger(); });
}

}  // namespace bitqueens
