#include "gui/documents/documents.h"

#include <bitqueens/count.h>

#include "analysis/estimate.h"

namespace bitqueens {

void BoardList::take(const Source& source, std::vector<SourceBoard> boards) {
    countJob_.cancel();
    source_ = source;
    boards_ = std::make_shared<std::vector<SourceBoard>>(std::move(boards));
    counts_.assign(boards_->size(), std::nullopt);
    suggestedReadings_ = {};
    counting_ = false;
    emit replaced();
    if (boards_->size() > 1) emit opened();
}

void BoardList::noteSaved(const SourceBoard& saved) {
    const File& file = saved.origin.file;
    const auto isInFile = [&](const SourceBoard& entry) { return entry.origin.file == file; };
    const auto first = std::ranges::find_if(boards(), isInFile);
    if (first == boards().end()) return;
    const auto end = std::ranges::find_if_not(first, boards().end(), isInFile);
    const std::ptrdiff_t from = first - boards().begin();
    const std::ptrdiff_t to = end - boards().begin();
    auto all = std::make_shared<std::vector<SourceBoard>>(boards());
    all->insert(all->erase(all->begin() + from, all->begin() + to), saved);
    counts_.insert(counts_.erase(counts_.begin() + from, counts_.begin() + to), std::nullopt);
    boards_ = std::move(all);
    source_.readings.erase(file);
    suggestedReadings_.erase(file);
    if (to - from > 1) emit replaced();
    if (boards_->size() > 1 || counting_) startCounting();
}

std::vector<Origin> BoardList::origins() const {
    std::vector<Origin> all;
    for (const SourceBoard& entry : boards()) {
        if (all.empty() || all.back().file != entry.origin.file) all.push_back(entry.origin);
    }
    return all;
}

void BoardList::stopCounting() {
    countJob_.cancel();
    record({}, true);
}

void BoardList::startCounting() {
    countJob_.start([this, boards = boards_, known = counts_](const Job::Run& run) {
        // Results go out in batches, as there may be a hundred thousand.
        constexpr double kBatchSeconds = 0.05;
        Results results;
        Stopwatch clock;
        const auto send = [&](bool done) {
            run.post([this, batch = std::exchange(results, {}), done] { record(batch, done); });
            clock = {};
        };
        for (std::size_t i = 0; i < boards->size(); ++i) {
            const Board& board = (*boards)[i].board;
            const double seconds = known[i] ? 0 : expectedCountSeconds(board);
            if (clock.seconds() + seconds > kBatchSeconds) send(false);
            if (*run.stop()) return;
            if (known[i] || seconds > kLongSeconds) continue;
            if (const auto count = countSolutions(board, {.stop = run.stop()}))
                results.emplace_back(i, *count);
        }
        send(true);
    });
    record({}, false);
}

void BoardList::record(const Results& results, bool done) {
    for (const auto& [index, count] : results) {
        counts_[index] = count;
        if (count == 0) suggestOtherReading(suggestedReadings_, boards()[index]);
    }
    counting_ = !done;
    emit counted();
}

}  // namespace bitqueens
