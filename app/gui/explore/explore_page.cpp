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
      appearance_(appearance),
      heat_(new HeatView(stage, board, explorer, gallery, appearance)),
      findings_(new FindingsCard(board, stage.count, explorer, appearance)),
      gallery_(new GalleryView(gallery, appearance)),
      galleryPanel_(makeGalleryPanel(gallery, watchArrival)) {
    for (QWidget* part : std::initializer_list<QWidget*>{heat_, findings_, galleryPanel_})
        part->setParent(this);
    followAll(
        this, [this] { arrange(); }, board, stage.count, explorer, appearance);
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
    auto* watch = new QPushButton(Tr::tr("Watch the search arrive"));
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
    arrange();
}

void ExplorePage::arrange() {
    const int gap = appearance_.scaled(9);
    const int side = width() * 43 / 100;
    heat_->setGeometry(gap, gap, width() - side - 2 * gap, height() - 2 * gap);
    QRect column(width() - side, gap, side - appearance_.scaled(14), height() - 2 * gap);
    const int card = findings_->refresh(column.width());
    findings_->setGeometry(column.left(), column.top(), column.width(), card);
    findings_->setVisible(card > 0);
    if (card > 0) column.setTop(column.top() + card + gap);
    galleryPanel_->setGeometry(column);
    // It stays while a quick count runs, so that the page does not flash at every click.
    const bool expected =
        count_->count ? *count_->count > 0 : count_->running && !count_->secondsToCount;
    galleryPanel_->setVisible(expected && !board_.hidesAnswer());
}

}  // namespace bitqueens
