#include "explore_page.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QRegularExpressionValidator>

#include "controls.h"
#include "findings_card.h"
#include "follow.h"
#include "gallery_view.h"
#include "heat_view.h"
#include "numbers.h"
#include "tr.h"

namespace bitqueens {
namespace {

QString galleryCaption(const Gallery& gallery) {
    if (gallery.selection()) {
        return (gallery.grouped() ? Tr::tr("Group %1 of %2") : Tr::tr("Solution %1 of %2"))
            .arg(countText(*gallery.selection() + 1), countText(gallery.size().value()));
    }
    if (!gallery.size()) return Tr::tr("counting…");
    if (gallery.grouped()) return Tr::tr("Groups: %1").arg(countText(*gallery.size()));
    return Tr::tr("Pick one to see it on the board.");
}

}  // namespace

ExplorePage::ExplorePage(Stage& stage, Document& board, Explorer& explorer, Gallery& gallery,
                         Appearance& appearance, const Watch& watchArrival)
    : board_(board),
      count_(stage.count),
      explorer_(explorer),
      appearance_(appearance),
      heat_(new HeatView(stage, board, explorer, gallery, appearance)),
      lenses_(makeLensRow(explorer)),
      findings_(new FindingsCard(board, stage.count, explorer, appearance)),
      gallery_(new GalleryView(gallery, appearance)),
      galleryPanel_(makeGalleryPanel(gallery, watchArrival)) {
    for (QWidget* part : std::initializer_list<QWidget*>{heat_, lenses_, findings_, galleryPanel_})
        part->setParent(this);
    followAll(
        this, [this] { arrange(); }, board, explorer, appearance);
}

QWidget* ExplorePage::makeLensRow(Explorer& explorer) {
    using enum Explorer::Mode;
    auto* panel = new QWidget;
    auto* choices = new QActionGroup(panel);
    const auto add = [&](const char* name, const QString& text, Explorer::Mode mode) {
        QAction* action = choices->addAction(text);
        action->setObjectName(name);
        action->setCheckable(true);
        connect(action, &QAction::triggered, this, [&explorer, mode] { explorer.setMode(mode); });
        follow(explorer, &Explorer::changed, action,
               [&explorer, action, mode] { action->setChecked(explorer.mode() == mode); });
    };
    add("allSolutions", Tr::tr("All solutions"), All);
    add("lastChange", Tr::tr("Last change"), Change);
    add("throughSquare", Tr::tr("Through a square"), Through);
    panel->setLayout(segmentsFor(choices));
    panel->layout()->setContentsMargins({});
    return panel;
}

QWidget* ExplorePage::makeGalleryPanel(Gallery& gallery, const Watch& watchArrival) {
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
    grouped->setToolTip(Tr::tr(
        "Solutions are alike if a turn or a mirror of this very board takes one to the other."));
    connect(grouped, &QCheckBox::toggled, &gallery, &Gallery::setGrouped);
    QLabel* caption = plainLabel({}, "muted");
    caption->setObjectName("galleryCaption");
    auto* watch = new QPushButton(Tr::tr("Watch it being found"));
    watch->setObjectName("watchArrive");
    watch->setFocusPolicy(Qt::TabFocus);
    connect(watch, &QPushButton::clicked, this,
            [watchArrival, &gallery] { watchArrival(gallery.selected()->queens); });
    follow(gallery, &Gallery::changed, this, [=, &gallery] {
        caption->setText(galleryCaption(gallery));
        watch->setEnabled(gallery.selected() != nullptr);
        number->setPlaceholderText(gallery.grouped() ? Tr::tr("Go to group…")
                                                     : Tr::tr("Go to number…"));
    });

    auto* panel = new QWidget;
    auto* grid = new QGridLayout(panel);
    grid->setContentsMargins({});
    grid->addWidget(grouped, 0, 0);
    grid->addWidget(number, 0, 1);
    grid->addWidget(gallery_, 1, 0, 1, 2);
    grid->addWidget(caption, 2, 0);
    grid->addWidget(watch, 2, 1);
    grid->setRowStretch(1, 1);
    grid->setColumnStretch(0, 1);
    return panel;
}

void ExplorePage::resizeEvent(QResizeEvent* /*event*/) {
    cardHeight_ = 0;
    arrange();
}

void ExplorePage::arrange() {
    const int gap = appearance_.scaled(9);
    const int side = width() * 43 / 100;
    heat_->setGeometry(gap, gap, width() - side - 2 * gap, height() - 2 * gap);
    QRect column(width() - side, gap, side - appearance_.scaled(14), height() - 2 * gap);
    const auto stack = [&](QWidget* part, int tall) {
        part->setGeometry(column.left(), column.top(), column.width(), tall);
        column.setTop(column.top() + tall + gap);
    };
    const bool none = count_->count == Count{0};
    lenses_->setVisible(!board_.hidesAnswer());
    lenses_->setEnabled(!none);
    if (!board_.hidesAnswer()) stack(lenses_, lenses_->sizeHint().height());
    if (std::exchange(boardSize_, board_.board().size()) != board_.board().size()) cardHeight_ = 0;
    const int needed = findings_->refresh(column.width());
    // A long explanation has no gallery below it, and must not leave a tall card behind.
    if (!none && !board_.hidesAnswer()) cardHeight_ = std::max(cardHeight_, needed);
    stack(findings_, std::max(cardHeight_, needed));
    galleryPanel_->setGeometry(column);
    const std::optional<Count> solutions = explorer_.solutionsOfSubject();
    // Until it is known whether there is a list, it stays as it was: the page must not flash.
    if (solutions || explorer_.secondsToExact() || board_.hidesAnswer())
        galleryPanel_->setVisible(solutions.value_or(0) > 0 && !board_.hidesAnswer());
}

}  // namespace bitqueens
