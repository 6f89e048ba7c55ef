#include "gui/modes/explore/gallery.h"

#include <QKeyEvent>
#include <QScrollBar>
#include <algorithm>
#include <cmath>

#include "gui/common/text.h"
#include "gui/views/board/board_parts.h"

namespace bitqueens {
namespace {

constexpr int kPageSize = 32;
constexpr std::size_t kMostPages = 256;

}  // namespace

Gallery::Gallery(const ViewStateModel& viewState, const Explorer& explorer)
    : viewState_(viewState), explorer_(explorer) {
    connect(&explorer, &Explorer::changed, this, &Gallery::follow);
}

void Gallery::follow() {
    // Out of sight it stays as it is, so that a visit to Watch loses nothing.
    if (!explorer_.active()) return;
    const Key key{explorer_.subject(), viewState_->rules.bit0, explorer_.solutionsOfSubject()};
    if (std::exchange(key_, key) != key) restart();
}

void Gallery::setGrouped(bool grouped) {
    grouped_ = grouped;
    restart();
}

void Gallery::restart() {
    sizeJob_.cancel();
    pageJob_.cancel();
    pages_.clear();
    wantedPages_ = {1, 0};
    selection_.reset();
    const bool any = key_.solutions.value_or(0) > 0;
    list_ = any ? std::make_shared<SolutionList>(key_.board, key_.bit0, grouped_) : nullptr;
    size_ = any && grouped_ ? std::nullopt : key_.solutions;
    if (any && grouped_) {
        sizeJob_.start([this, board = key_.board](const Job::Run& run) {
            run.post([this, classes = countUnique(board, {.stop = run.stop()})] {
                size_ = classes;
                emit changed();
            });
        });
    }
    emit restarted();
    emit changed();
}

const ListedSolution* Gallery::entry(Count index) const {
    const auto page = pages_.find(index / kPageSize);
    if (page == pages_.end() || index % kPageSize >= page->second.size()) return nullptr;
    return &page->second[index % kPageSize];
}

void Gallery::want(Count first, Count last) {
    const std::pair<Count, Count> wanted{first / kPageSize, last / kPageSize};
    if (!list_ || wanted == wantedPages_) return;
    wantedPages_ = wanted;
    std::vector<Count> missing;
    for (Count page = wanted.first; page <= wanted.second; ++page) {
        if (!pages_.contains(page)) missing.push_back(page);
    }
    pageJob_.start([this, missing, list = list_](const Job::Run& run) {
        for (const Count page : missing) {
            const auto entries = list->page(page * kPageSize, kPageSize, run.stop());
            if (!entries) return;
            run.post([this, page, entries] { keep(page, *entries); });
        }
    });
}

void Gallery::keep(Count page, std::vector<ListedSolution> entries) {
    if (pages_.size() >= kMostPages) {
        std::erase_if(pages_, [this](const auto& kept) {
            const bool inView =
                kept.first >= wantedPages_.first && kept.first <= wantedPages_.second;
            return !inView && !(selection_ && kept.first == *selection_ / kPageSize);
        });
    }
    pages_[page] = std::move(entries);
    emit changed();
}

void Gallery::select(std::optional<Count> index) {
    selection_ = index && *index < size_.value_or(0) ? index : std::nullopt;
    emit changed();
}

namespace {

constexpr Count kMostScrollSteps = 1'000'000;
constexpr int kWheelNotch = 120;

Count movedBy(Count from, long long by) {
    return by < 0 ? from - std::min(from, static_cast<Count>(-by)) : from + by;
}

}  // namespace

GalleryView::GalleryView(Gallery& gallery, Appearance& appearance)
    : Canvas(appearance, Tr::tr("Solutions")), gallery_(gallery), scrollBar_(new QScrollBar(this)) {
    setObjectName("gallery");
    setFocusPolicy(Qt::StrongFocus);
    scrollBar_->setAccessibleName(accessibleName());
    connect(scrollBar_, &QScrollBar::valueChanged, this, [this](int value) {
        const double share = static_cast<double>(value) / std::max(scrollBar_->maximum(), 1);
        scrollTo(static_cast<Count>(std::round(share * static_cast<double>(lastTopRow()))));
    });
    connect(&gallery, &Gallery::restarted, this, [this] { topRow_ = 0; });
    connect(&gallery, &Gallery::changed, this, [this] { scrollTo(topRow_); });
}

int GalleryView::columns() const {
    const double tile = (gallery_.board().size() > 16 ? 150 : 104) * theme().unit;
    return std::max(1, static_cast<int>(width() / tile));
}

QSizeF GalleryView::tileSize() const {
    const double wide =
        std::max(20.0, static_cast<double>(width() - scrollBar_->width()) / columns());
    return {wide, wide + 16 * theme().unit};
}

Count GalleryView::wholeRows() const {
    return std::max<Count>(1, static_cast<Count>(height() / tileSize().height()));
}

Count GalleryView::lastTopRow() const {
    const Count rows = (gallery_.size().value_or(0) + columns() - 1) / columns();
    return rows - std::min(rows, wholeRows());
}

Count GalleryView::endOfView() const {
    return std::min((topRow_ + wholeRows() + 1) * columns(), gallery_.size().value_or(0));
}

QRectF GalleryView::tileOf(Count index) const {
    const QSizeF tile = tileSize();
    const Count row = index / columns() - topRow_;
    return {{static_cast<double>(index % columns()) * tile.width(),
             static_cast<double>(row) * tile.height()},
            tile};
}

void GalleryView::scrollTo(Count row) {
    const Count last = lastTopRow();
    topRow_ = std::min(row, last);
    const QSignalBlocker quiet(scrollBar_);
    scrollBar_->setRange(0, static_cast<int>(std::min(last, kMostScrollSteps)));
    scrollBar_->setPageStep(static_cast<int>(wholeRows()));
    scrollBar_->setValue(
        qRound(static_cast<double>(topRow_) / static_cast<double>(std::max<Count>(last, 1)) *
               scrollBar_->maximum()));
    scrollBar_->setVisible(last > 0);
    if (endOfView() > 0) gallery_.want(topRow_ * columns(), endOfView() - 1);
    update();
}

void GalleryView::goTo(Count index) {
    if (gallery_.size().value_or(0) == 0) return;
    index = std::min(index, *gallery_.size() - 1);
    const Count row = index / columns();
    topRow_ = std::clamp(topRow_, row - std::min(row, wholeRows() - 1), row);
    gallery_.select(index);
}

void GalleryView::paint(QPainter& painter) {
    for (Count index = topRow_ * columns(); index < endOfView(); ++index) {
        paintThumbnail(painter, tileOf(index),
                       {gallery_.board(), gallery_.entry(index), gallery_.grouped(),
                        gallery_.selection() == index},
                       theme());
    }
}

void GalleryView::resizeEvent(QResizeEvent* /*event*/) {
    const int wide = qRound(14 * theme().unit);
    scrollBar_->setGeometry(width() - wide, 0, wide, height());
    scrollTo(topRow_);
}

void GalleryView::mousePressEvent(QMouseEvent* event) {
    for (Count index = topRow_ * columns(); index < endOfView(); ++index) {
        if (!tileOf(index).contains(event->position())) continue;
        return gallery_.select(gallery_.selection() == index ? std::nullopt : std::optional(index));
    }
}

void GalleryView::wheelEvent(QWheelEvent* event) {
    wheel_ -= event->angleDelta().y();
    scrollTo(movedBy(topRow_, wheel_ / kWheelNotch));
    wheel_ %= kWheelNotch;
}

void GalleryView::keyPressEvent(QKeyEvent* event) {
    const auto moveBy = [this](long long entries) {
        goTo(gallery_.selection() ? movedBy(*gallery_.selection(), entries) : topRow_ * columns());
    };
    const auto page = static_cast<long long>(wholeRows()) * columns();
    switch (event->key()) {
        case Qt::Key_Left: return moveBy(-1);
        case Qt::Key_Right: return moveBy(+1);
        case Qt::Key_Up: return moveBy(-columns());
        case Qt::Key_Down: return moveBy(+columns());
        case Qt::Key_PageUp: return moveBy(-page);
        case Qt::Key_PageDown: return moveBy(+page);
        case Qt::Key_Home: return goTo(0);
        case Qt::Key_End: return goTo(gallery_.size().value_or(0));
        default: Canvas::keyPressEvent(event);
    }
}

}  // namespace bitqueens
