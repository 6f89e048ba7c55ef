#include "gallery.h"

namespace bitqueens {
namespace {

constexpr int kPageSize = 32;
constexpr std::size_t kMostPages = 256;

}  // namespace

Gallery::Gallery(const OnShow& onShow, const Explorer& explorer)
    : onShow_(onShow), explorer_(explorer) {
    connect(&explorer, &Explorer::changed, this, &Gallery::follow);
}

void Gallery::follow() {
    // Out of sight it stays as it is, so that a visit to Watch loses nothing.
    if (!explorer_.active()) return;
    const Key key{explorer_.subject(), onShow_->rules.bit0, explorer_.solutionsOfSubject()};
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

}  // namespace bitqueens
